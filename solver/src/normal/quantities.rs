//! The values of a game that takes listed quantities: a set, or a formula in `k` alone.
//!
//! A quantity as large as a block of heaps reaches back past the whole block. So its options are
//! marked for all of those heaps in one pass, which reads the values in order.

use super::plain::mex;
use super::values::Value;
use crate::HeapRuleset;

const BLOCK: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Quantities {
    takes: Vec<u32>,
    /// `takes` has every quantity up to this.
    listed_to: usize,
    /// The work for each heap that the last block spent on evaluating a formula.
    formula_cost: u32,
    /// The first heap of the block, and the one after its last.
    block: (usize, usize),
    largest_value: usize,
    /// A row for each heap of the block, with a flag for each value.
    seen: Vec<bool>,
}

impl Quantities {
    pub(super) fn next_value<V: Value>(&mut self, ruleset: &HeapRuleset, values: &[V]) -> usize {
        let size = values.len();
        if size >= self.block.1 {
            self.start_block(ruleset, values);
        }
        let width = self.seen.len() / BLOCK;
        let row = &mut self.seen[(size - self.block.0) * width..][..width];
        for &take in self.takes.iter().take_while(|&&take| (take as usize) < BLOCK.min(size + 1)) {
            row[values[size - take as usize].index()] = true;
        }
        let value = mex(row);
        self.largest_value = self.largest_value.max(value);
        value
    }

    fn start_block<V: Value>(&mut self, ruleset: &HeapRuleset, values: &[V]) {
        let (first, end) = (values.len(), values.len() + BLOCK);
        if end > self.listed_to {
            self.list_takes(ruleset, end);
        }
        self.block = (first, end);
        // A heap's value is at most one more than any before it, and no more than it has moves.
        let width = 1 + self.takes.len().min(self.largest_value + BLOCK);
        self.seen.clear();
        self.seen.resize(BLOCK * width, false);
        let takes = self.takes.iter().map(|&take| take as usize);
        for take in takes.skip_while(|&take| take < BLOCK).take_while(|&take| take < end) {
            let too_small = take.saturating_sub(first);
            let rows = self.seen[too_small * width..].chunks_exact_mut(width);
            for (row, value) in rows.zip(&values[first + too_small - take..]) {
                row[value.index()] = true;
            }
        }
    }

    fn list_takes(&mut self, ruleset: &HeapRuleset, needed: usize) {
        let within_limit = |most: usize| ruleset.largest_heap().min(most as u32);
        if let HeapRuleset::Formula(formula) = ruleset {
            // A formula can be costly, so it is evaluated only as far as this block needs.
            let batches = formula.batches(within_limit(needed));
            self.formula_cost = 0;
            for batch in batches.only_takes_from(self.listed_to as u32 + 1) {
                self.takes.extend(batch.numbers);
                self.formula_cost += batch.work / BLOCK as u32;
            }
            self.listed_to = needed;
        } else {
            self.listed_to = 2 * needed;
            self.takes =
                ruleset.rules().takes(within_limit(self.listed_to)).starting_at(0).collect();
        }
    }

    pub(super) fn work(&self) -> u32 {
        16 + self.takes.len() as u32 + self.formula_cost
    }
}
