//! The Grundy value of a heap straight from its definition: the mex over every option.

use crate::{HeapRuleset, Move};

/// The three steps of the definition. The audit swaps them, one at a time, for wrong ones.
#[derive(Clone, Copy)]
pub(crate) struct ValueRule {
    pub(crate) counts: fn(Move, u32) -> bool,
    pub(crate) combine: fn(u32, u32) -> u32,
    pub(crate) select: fn(&[bool]) -> usize,
}

impl ValueRule {
    pub(crate) const GRUNDY: Self =
        Self { counts: |_, _| true, combine: |left, right| left ^ right, select: mex };

    /// The value of the heap that follows those in `values`.
    pub(crate) fn next_value<V: Copy + Into<u32>>(
        self,
        ruleset: &HeapRuleset,
        values: &[V],
    ) -> usize {
        let size = values.len() as u32;
        let mut seen = Vec::new();
        for play in ruleset.moves(0, size).filter(|&play| (self.counts)(play, size)) {
            let (left, right) = play.parts(size);
            let value = (self.combine)(values[left as usize].into(), values[right as usize].into())
                as usize;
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
