//! The Grundy value of a heap straight from its definition: the mex over every option.

use crate::{Move, Ruleset};

/// The three steps of the definition. The audit swaps them, one at a time, for wrong ones.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) counts: fn(Move, u32) -> bool,
    pub(crate) combine: fn(u16, u16) -> u16,
    pub(crate) select: fn(&[bool]) -> usize,
}

impl Recipe {
    pub(crate) const GRUNDY: Self =
        Self { counts: |_, _| true, combine: |left, right| left ^ right, select: mex };

    /// The value of the heap that follows those in `values`.
    pub(crate) fn next_value(self, ruleset: &Ruleset, values: &[u16]) -> usize {
        let size = values.len() as u32;
        let mut seen = Vec::new();
        for play in ruleset.moves(0, size).filter(|&play| (self.counts)(play, size)) {
            let (left, right) = play.parts(size);
            let value = usize::from((self.combine)(values[left as usize], values[right as usize]));
            if value >= seen.len() {
                seen.resize(value + 1, false);
            }
            seen[value] = true;
        }
        (self.select)(&seen)
    }
}

pub(crate) fn mex(seen: &[bool]) -> usize {
    seen.iter().position(|&seen| !seen).unwrap_or(seen.len())
}
