//! The Grundy value of a heap without trying every split.
//!
//! The splits that have a rare part are all tried, which settles every common value (see
//! `sparse_space`). So are a few of the others, the head start, which turn up most of the rare
//! values. Each rare value still missing is then looked for on its own, up to its first hit.
//!
//! The hot functions are kept apart with `#[inline(never)]`. A browser runs slow baseline code until
//! it has optimised a whole function, and that takes it a tenth of a second for one that holds them all.

mod byte_block;
mod in_blocks;
mod one_by_one;
mod planes;
mod ranks;
mod search;
mod sparse_space;

pub use sparse_space::SparseSummary;

use crate::rules::families::FiniteRule;
use in_blocks::InBlocks;
use one_by_one::OneByOne;
use search::has_split;
use sparse_space::SparseSpace;

#[derive(Clone, Debug)]
pub(super) struct SparseSolver {
    rule: FiniteRule,
    /// A power of two above every value so far, and so above every option.
    bound: usize,
    space: SparseSpace,
    /// The heap at which the mask is chosen again.
    refit_at: usize,
    /// This is used instead of `one_by_one` wherever it is faster.
    in_blocks: Option<InBlocks>,
    one_by_one: OneByOne,
}

/// The length of a ring that can hold an entry for each number of tokens that a heap may split.
fn ring_length(rule: &FiniteRule) -> usize {
    rule.splitting.last().map_or(0, |last| (last - rule.splitting[0] + 1).next_power_of_two())
}

impl SparseSolver {
    #[inline(never)]
    pub(super) fn new(rule: FiniteRule) -> Self {
        let one_by_one = OneByOne::new(ring_length(&rule));
        Self {
            rule,
            bound: 1,
            space: SparseSpace::default(),
            refit_at: 0,
            in_blocks: None,
            one_by_one,
        }
    }

    /// The value of the heap that follows those in `values`, which must be longer than any octal
    /// code, and must have grown by exactly the last answer.
    #[inline(never)]
    pub(super) fn next_value(&mut self, values: &[u16]) -> usize {
        let size = values.len();
        if size >= self.refit_at {
            self.refit(values);
        }
        // An equal split is worth 0. So where it is barred, no other value needs a second look.
        let value = if self.rule.is_unequal && !has_split(values, 1, (size - 1) / 2, 0) {
            0
        } else if let Some(in_blocks) = &mut self.in_blocks {
            in_blocks.next_value(&self.rule, &self.space, values)
        } else {
            self.one_by_one.next_value(&self.rule, &self.space, values)
        };
        self.space.add_heap(size, value as u16);
        if value == self.bound {
            self.refit_at = 0;
        }
        value
    }

    pub(super) fn sparse_summary(&self) -> Option<SparseSummary> {
        self.space.summary()
    }

    #[inline(never)]
    fn refit(&mut self, values: &[u16]) {
        self.bound =
            (usize::from(values.iter().copied().max().unwrap_or(0)) + 1).next_power_of_two();
        if !self.rule.splitting.is_empty() {
            self.space = SparseSpace::fit(values, self.bound, &self.rule.splitting);
        }
        self.refit_at = values.len() + values.len() / if values.len() < 1 << 16 { 4 } else { 1 };
        self.in_blocks = InBlocks::new(&self.rule, &self.space, self.bound, values);
        self.one_by_one.reset(self.bound);
    }
}
