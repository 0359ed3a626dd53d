//! Evaluates a formula on every candidate move of one heap, in batches of bounded cost. A caller can
//! stop between any two batches, however costly the formula is.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::condition::Condition;

/// Longer columns no longer fit in the processor's nearest cache.
const LONGEST_BATCH: u32 = 512;
/// This is about two milliseconds of work.
const MOST_WORK_PER_BATCH: u32 = 1 << 20;
/// The cost of allocating a batch's columns.
const WORK_TO_START_A_BATCH: u32 = 150;

/// The legal moves among some consecutive candidates.
pub(crate) struct Batch {
    /// What the moves take if they split the heap, and `None` if they only take.
    pub(crate) split_take: Option<u32>,
    /// The smaller part of each split, or else each quantity taken, in increasing order.
    pub(crate) numbers: Vec<u32>,
    pub(crate) work: u32,
}

/// Yields the moves that only take, and then the splits by increasing quantity.
#[derive(Clone, Debug)]
pub(crate) struct Batches {
    size: u32,
    /// Each condition comes with the cost of one evaluation.
    take: Option<(Arc<Condition>, u32)>,
    split: Option<(Arc<Condition>, u32)>,
    /// The quantities that are still to be tried without a split.
    takes: RangeInclusive<u32>,
    /// The quantity and the smaller part of the next split to try.
    next_split: (u32, u32),
    /// No split takes this many.
    split_takes_end: u32,
    longest_batch: u32,
}

impl Batches {
    pub(super) fn new(
        take: Option<&Arc<Condition>>,
        split: Option<&Arc<Condition>>,
        size: u32,
    ) -> Self {
        let with_cost =
            |condition: &Arc<Condition>| (condition.clone(), condition.expression.cost(size));
        let split_takes_end = split.map_or(0, |split| split.most_taken.saturating_add(1));
        Self {
            size,
            take: take.map(with_cost),
            split: split.map(with_cost),
            takes: 1..=take.map_or(0, |take| take.most_taken.min(size)),
            next_split: (0, 1),
            split_takes_end: split_takes_end.min(size.saturating_sub(1)),
            longest_batch: LONGEST_BATCH,
        }
    }

    /// Keeps only the moves that take `least` or more and do not split.
    pub(crate) fn only_takes_from(self, least: u32) -> Self {
        Self { takes: least..=*self.takes.end(), split_takes_end: 0, ..self }
    }

    /// Keeps only the splits that take exactly `take`.
    pub(super) fn only_splits_by(self, take: u32) -> Self {
        let split_takes_end = self.split_takes_end.min(take.saturating_add(1));
        Self { take: None, next_split: (take, 1), split_takes_end, ..self }
    }

    /// Keeps only the splits.
    pub(super) fn only_splits(self) -> Self {
        Self { take: None, ..self }
    }

    /// An upper bound on the work of the batches that are left, with `extra` added for each candidate.
    pub(super) fn work_left(&self, extra: u32) -> u64 {
        let work = |condition: &Option<(Arc<Condition>, u32)>, rows: u32, candidates: u64| {
            condition.as_ref().map_or(0, |(_, cost)| {
                u64::from(rows * WORK_TO_START_A_BATCH) + candidates * u64::from(cost + extra)
            })
        };
        let takes = (self.takes.end() + 1).saturating_sub(*self.takes.start());
        let rows = self.split_takes_end.saturating_sub(self.next_split.0);
        let mean_rest = self.size.saturating_sub(self.next_split.0 + rows.saturating_sub(1) / 2);
        work(&self.take, takes.min(1), takes.into())
            + work(&self.split, rows, u64::from(rows) * u64::from(mean_rest) / 2)
    }

    /// Whether there is any move, or `None` if finding out would take more work than `budget`.
    pub(super) fn any_within(mut self, mut budget: u32) -> Option<bool> {
        let costs = self.take.iter().chain(&self.split).map(|&(_, cost)| cost);
        let cost = costs.max().unwrap_or(1);
        while !self.is_finished() {
            let affordable = budget.checked_sub(WORK_TO_START_A_BATCH)? / cost;
            // Short batches find an early move sooner, and most heaps have one.
            self.longest_batch = Some(affordable.min(64)).filter(|&length| length > 0)?;
            let batch = self.next()?;
            if !batch.numbers.is_empty() {
                return Some(true);
            }
            budget -= batch.work;
        }
        Some(false)
    }

    pub(crate) fn is_finished(&self) -> bool {
        (self.take.is_none() || self.takes.is_empty()) && self.next_split.0 >= self.split_takes_end
    }

    /// The last number of the batch that starts at `first`, and the batch's work.
    fn plan(&self, first: u32, last: u32, cost: u32) -> (u32, u32) {
        let length =
            (MOST_WORK_PER_BATCH / cost).clamp(1, self.longest_batch).min(last - first + 1);
        (first + length - 1, WORK_TO_START_A_BATCH + length * cost)
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        if let Some((condition, cost)) = self.take.as_ref().filter(|_| !self.takes.is_empty()) {
            let (first, last) = (*self.takes.start(), *self.takes.end());
            let (batch_last, work) = self.plan(first, last, *cost);
            let numbers = condition.select_takes(self.size, first..=batch_last);
            self.takes = batch_last + 1..=last;
            return Some(Batch { split_take: None, numbers, work });
        }
        let (take, first) = self.next_split;
        let (condition, cost) = self.split.as_ref().filter(|_| take < self.split_takes_end)?;
        let last = (self.size - take) / 2;
        let (batch_last, work) = self.plan(first, last, *cost);
        let numbers = condition.select_parts(self.size, take, first..=batch_last);
        self.next_split = if batch_last < last { (take, batch_last + 1) } else { (take + 1, 1) };
        Some(Batch { split_take: Some(take), numbers, work })
    }
}
