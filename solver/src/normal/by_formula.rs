//! The values of a game by formula, whose moves are evaluated a batch at a time.

use super::plain::mex;
use super::values::Value;
use crate::Formula;
use crate::rules::families::Batches;

#[derive(Clone, Debug)]
pub(super) struct ByFormula {
    formula: Formula,
    /// The moves of the next heap that are not yet marked in `seen`.
    batches: Batches,
    /// Its length is a power of two above every value so far, and so above every option.
    seen: Vec<bool>,
}

impl ByFormula {
    /// It starts at heap 1.
    pub(super) fn new(formula: Formula) -> Self {
        Self { batches: formula.batches(1), formula, seen: vec![false] }
    }

    /// Marks one more batch of the next heap's options and returns its work, unless all are marked.
    pub(super) fn mark_batch<V: Value>(&mut self, values: &[V]) -> Option<u32> {
        let (batch, seen) = (self.batches.next()?, &mut self.seen[..]);
        let (size, value) = (values.len() as u32, |size: u32| values[size as usize].index());
        if let Some(take) = batch.split_take {
            for smaller in batch.numbers {
                seen[value(smaller) ^ value(size - take - smaller)] = true;
            }
        } else {
            for take in batch.numbers {
                seen[value(size - take)] = true;
            }
        }
        Some(batch.work)
    }

    pub(super) fn next_value<V: Value>(&mut self, values: &[V]) -> usize {
        while self.mark_batch(values).is_some() {}
        self.batches = self.formula.batches(values.len() as u32 + 1);
        let least = mex(&self.seen);
        self.seen.fill(false);
        self.seen.resize(self.seen.len().max((least + 1).next_power_of_two()), false);
        least
    }

    /// The work of a heap whose options are all marked.
    pub(super) fn work_to_finish(&self) -> u32 {
        16 + self.seen.len() as u32 / 8
    }
}
