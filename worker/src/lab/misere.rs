//! The single heaps that lose in misère play.

use nim_solver::Rules;
use nim_solver::{
    Convention, HeapRuleset, HeapSolver, Outcome, Period, Quotient, SEARCH_TOKENS, Solver, Unsolved,
};
use serde::{Deserialize, Serialize};

use super::{Losing, LosingRule};
use crate::engine::TimeSlice;
use crate::{Engine, Progress, Question, SliceResult, WorkKind};

/// The time that the question itself may use, not counting the slices of other questions.
const MILLISECONDS_ALLOWED: u32 = 2000;
/// Deriving a rule from more heaps than this would outlast a slice.
const MOST_HEAPS_OF_A_RULE: u32 = 200_000;

/// The single heaps that lose in misère play, from 1 up until the search's budget or the time runs
/// out. The answer so far has those found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MisereHeaps {
    pub ruleset: HeapRuleset,
    /// The reach of the quotient that the page shows. The list goes at least as far.
    pub reach: u32,
    /// With a last heap the list stops there, and like the files it uses no search.
    pub last: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MisereLosing {
    pub listed: Losing,
    pub rule: Option<LosingRule>,
}

#[derive(Default)]
struct LosingHeapSearch {
    losing: Losing,
    milliseconds: f64,
}

impl Question for MisereHeaps {
    type Answer = MisereLosing;

    fn work(&self, engine: &mut Engine) -> SliceResult<MisereLosing> {
        let slice = engine.start_slice();
        let searches = HeapSolver::new(self.ruleset.clone(), Convention::Misere).searches();
        if let Some(last) = self.last.filter(|_| searches) {
            return match engine.cited_quotient.work(&self.ruleset, last, slice) {
                (quotient, true) => SliceResult::Done(self.by_quotient(quotient)),
                (quotient, false) => {
                    SliceResult::unfinished(WorkKind::Quotient, quotient.reach(), 0)
                }
            };
        }
        let mut search: LosingHeapSearch = engine.saved_work.take(self).unwrap_or_default();
        let rules = Rules::new(self.ruleset.clone().into(), Convention::Misere);
        let step = engine.with_solver(self, &rules, |solver| {
            let has_more = search.judge_more_heaps(solver, self, slice);
            search.milliseconds += slice.milliseconds_spent();
            if has_more && search.milliseconds < MILLISECONDS_ALLOWED.into() {
                search.unfinished()
            } else {
                SliceResult::Done(MisereLosing {
                    listed: search.losing.clone(),
                    rule: solver.heap_solver().and_then(rule),
                })
            }
        });
        let step = step.unwrap_or_else(|| search.unfinished());
        if matches!(step, SliceResult::Unfinished { .. }) {
            engine.saved_work.keep(self, search);
        }
        step
    }
}

impl MisereHeaps {
    fn last_listed(&self) -> u32 {
        SEARCH_TOKENS
            .max(self.reach)
            .max(4 * self.ruleset.largest_take().unwrap_or(0))
            .min(self.last.unwrap_or(u32::MAX))
    }

    fn by_quotient(&self, quotient: &Quotient) -> MisereLosing {
        let loses = |size: u32| Some(quotient.element(&[size])?.outcome() == Outcome::Loss);
        let mut listed = Losing::default();
        for (size, loses) in (1..=self.last_listed()).map_while(|size| Some((size, loses(size)?))) {
            listed.record(size, loses);
        }
        let rule =
            quotient.period().and_then(|period| rule_of(period, |size| loses(size) == Some(true)));
        MisereLosing { listed, rule }
    }
}

impl LosingHeapSearch {
    /// Judges heaps until the slice ends. Returns false once no further heap can be judged.
    fn judge_more_heaps(
        &mut self,
        solver: &mut Solver,
        question: &MisereHeaps,
        slice: TimeSlice,
    ) -> bool {
        let last = question.last_listed();
        for size in self.losing.reach + 1..=last {
            match solver.until(move || slice.is_over(), |solver| solver.outcome(&[size])) {
                Ok(outcome) => self.losing.record(size, outcome == Outcome::Loss),
                Err(why) => return matches!(why, Unsolved::Stopped { .. }),
            }
            if slice.is_over() {
                return size < last;
            }
        }
        false
    }

    fn unfinished(&self) -> SliceResult<MisereLosing> {
        // The limit is a time, so there is no count of positions to work towards.
        let done = 100 * self.milliseconds as u32 / MILLISECONDS_ALLOWED;
        let progress = Progress { kind: WorkKind::Share, done, total: 100 };
        SliceResult::Unfinished {
            progress,
            so_far: Some(MisereLosing { listed: self.losing.clone(), rule: None }),
        }
    }
}

/// The misère theorems read only the values, and so repeat with them. A quotient has its own period.
fn rule(solver: &mut HeapSolver) -> Option<LosingRule> {
    let period = if solver.searches() {
        solver.quotient_mut().period()
    } else {
        solver.sequence_mut().period()
    }?;
    rule_of(period, |size| solver.outcome(&[size]) == Ok(Outcome::Loss))
}

fn rule_of(period: Period, loses: impl FnMut(u32) -> bool) -> Option<LosingRule> {
    (period.start + period.length <= MOST_HEAPS_OF_A_RULE).then(|| LosingRule::of(period, loses))
}
