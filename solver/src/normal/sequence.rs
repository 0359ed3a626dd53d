//! The Grundy values of one game's heaps.

use super::algorithm::Algorithm;
use super::period::{self, Period};
use super::sparse::SparseSummary;
use super::values::Values;
use crate::{HeapRuleset, MAX_RANGE, Nimber};

/// The Grundy values of single heaps, computed from the move rule and extended by a proved period.
#[derive(Clone, Debug)]
pub struct Sequence {
    ruleset: HeapRuleset,
    closed_form: Option<fn(u32) -> Nimber>,
    largest_heap: u32,
    values: Values,
    period: Option<Period>,
    /// The next check for a period is made when there are this many values.
    next_period_check: usize,
    algorithm: Algorithm,
}

impl Sequence {
    /// A sequence that knows only the empty heap. (Those of Nim and of Lasker's Nim know every
    /// heap, by a closed form.)
    pub fn new(ruleset: HeapRuleset) -> Self {
        Self {
            closed_form: ruleset.rules().closed_form().map(|form| form.value),
            largest_heap: ruleset.largest_heap(),
            algorithm: Algorithm::first(&ruleset),
            ruleset,
            values: Values::Narrow(vec![0]),
            period: None,
            next_period_check: 8,
        }
    }

    /// Computes until heap `size` has a value, or the sequence [is finished](Self::is_finished).
    pub fn extend_to(&mut self, size: u32) {
        while !self.is_finished() && self.range() < size {
            if let Some(faster) = Algorithm::starting_at(self.values.len(), &self.ruleset) {
                self.algorithm = faster;
            }
            let value = self.algorithm.next_value(&self.ruleset, &self.values);
            self.values.push(value);
            if self.values.len() == self.next_period_check {
                self.look_for_period();
            }
        }
    }

    /// Does one short step of [`Self::extend_to`] for a heap beyond the range, and returns its work.
    pub(crate) fn step_toward(&mut self, size: u32) -> u32 {
        if let Some(work) = self.algorithm.start_next_value(&self.values) {
            return work;
        }
        let (heaps, work) = self.algorithm.plan_step(&self.ruleset, self.range() + 1);
        self.extend_to(size.min(self.range() + heaps));
        heaps * work
    }

    #[inline(never)]
    fn look_for_period(&mut self) {
        let Some(theorem) = self.ruleset.rules().period_theorem() else { return };
        let count = self.values.len();
        self.next_period_check =
            period::next_period_check(theorem, count).min(MAX_RANGE as usize + 1);
        let candidate = match &self.values {
            Values::Narrow(values) => period::candidate(theorem, values, 0),
            Values::Wide(values) => period::candidate(theorem, values, 0),
        };
        match candidate {
            Some(period) if period.values_needed() <= count => self.period = Some(period),
            Some(period) => {
                self.next_period_check = self.next_period_check.min(period.values_needed())
            }
            None => {}
        }
    }

    /// Whether there is nothing more to compute: every heap has a value, or [`MAX_RANGE`] or the
    /// game's [largest heap](HeapRuleset::largest_heap) is reached.
    pub fn is_finished(&self) -> bool {
        self.closed_form.is_some()
            || self.period.is_some()
            || self.range() == MAX_RANGE.min(self.largest_heap)
    }

    /// The value of a heap, if it is within the range, or a period or a closed form gives it.
    pub fn get(&self, size: u32) -> Option<Nimber> {
        let index = match (self.closed_form, self.period) {
            (Some(value), _) => return (size <= self.largest_heap).then(|| value(size)),
            (_, Some(Period { length, start, .. })) if size > self.range() => {
                start + (size - start) % length
            }
            _ => size,
        };
        self.values.get(index as usize).map(Nimber)
    }

    pub(crate) fn covers(&self, size: u32) -> bool {
        self.closed_form.is_some() || self.period.is_some() || size <= self.range()
    }

    pub(crate) fn largest_heap(&self) -> u32 {
        self.largest_heap
    }

    /// The mask and the rare heaps of the sparse-space method, if it runs and has found a useful
    /// mask.
    pub fn sparse_summary(&self) -> Option<SparseSummary> {
        let Algorithm::Sparse(sparse) = &self.algorithm else { return None };
        sparse.sparse_summary()
    }

    /// Whether a heap's value differs from the one that the proved period would give it.
    pub fn is_exception(&self, size: u32) -> bool {
        self.period.is_some_and(|Period { length, start, .. }| {
            size < start
                && self.get(size) != self.get(size + (start - size).next_multiple_of(length))
        })
    }

    /// The largest heap whose value was computed from its options.
    pub fn range(&self) -> u32 {
        self.values.len() as u32 - 1
    }

    /// The period, once it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The game whose values these are.
    pub fn ruleset(&self) -> &HeapRuleset {
        &self.ruleset
    }
}
