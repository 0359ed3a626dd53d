//! The quotient behind a link that names its last heap. It starts afresh and has a fixed budget, so it is the
//! same whatever else the worker has computed.

use nim_solver::{HeapRuleset, Quotient};

use crate::engine::TimeSlice;

const WORK_BETWEEN_CLOCK_READS: u64 = Quotient::BUDGET / 1000;

#[derive(Default)]
pub(crate) struct CitedQuotient(Option<(u32, Quotient)>);

impl CitedQuotient {
    pub(super) fn latest(&self) -> Option<&Quotient> {
        self.0.as_ref().map(|(_, quotient)| quotient)
    }

    /// Works on the quotient as far as heap `last`. It also says whether that work is finished.
    pub(super) fn work(
        &mut self,
        ruleset: &HeapRuleset,
        last: u32,
        slice: TimeSlice,
    ) -> (&Quotient, bool) {
        self.0
            .take_if(|(cited_last, quotient)| (*cited_last, quotient.ruleset()) != (last, ruleset));
        let (_, quotient) = self.0.get_or_insert_with(|| (last, Quotient::new(ruleset.clone())));
        let is_finished = |quotient: &Quotient| {
            quotient.is_finished()
                || quotient.reach() >= last
                || quotient.work() >= Quotient::BUDGET
        };
        while !is_finished(quotient) && !slice.is_over() {
            quotient
                .extend_to(last, Quotient::BUDGET.min(quotient.work() + WORK_BETWEEN_CLOCK_READS));
        }
        (quotient, is_finished(quotient))
    }
}
