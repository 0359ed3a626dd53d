//! Serves requests. Long runs of values are computed a slice a request, so the page cancels one
//! by not asking again, and keeps what was computed.

use nim_solver::study::{self, ClaimError, ClaimScore, Finding, Spaces, SpacesError};
use nim_solver::{Convention, Ruleset, SEARCH_POSITIONS, Sequence, Solver, Unsolved};
use serde::{Deserialize, Serialize};

use crate::advice::{Advice, Desk, Question};

const SLICE_MILLISECONDS: f64 = 60.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Without `may_extend`, only the values computed so far are used.
    Advise {
        question: Question,
        may_extend: bool,
    },
    /// The spaces are in their text form.
    Study {
        spaces: String,
    },
    Claim {
        claim: String,
        ruleset: Ruleset,
        convention: Convention,
        spaces: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Advised(Result<Advice, Unsolved>),
    /// One slice of values is done. The request must be sent again.
    Extended {
        range: u32,
        goal: u32,
    },
    /// The misère search is still running, and its answer will follow.
    Searching {
        positions: u32,
        budget: u32,
    },
    Found(Finding),
    Claimed(Result<ClaimScore, ClaimError>),
    Progress {
        done: u32,
        total: u32,
    },
    /// The last reply to a study or a claim.
    Done,
}

impl Reply {
    pub fn searching(positions: u32) -> Self {
        Self::Searching { positions, budget: SEARCH_POSITIONS }
    }
}

pub struct Host {
    /// The time in milliseconds.
    clock: fn() -> f64,
    on_search: fn(u32),
    desk: Desk,
}

impl Host {
    pub fn new(clock: fn() -> f64, on_search: fn(u32)) -> Self {
        Self { clock, on_search, desk: Desk::default() }
    }

    /// # Errors
    /// If the request's spaces are not valid, which the page has checked.
    pub fn serve(
        &mut self,
        request: Request,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), SpacesError> {
        match request {
            Request::Advise { question, may_extend } => send(self.advise(&question, may_extend)),
            Request::Study { spaces } => {
                study::run(&spaces.parse()?, &mut |finding| match finding {
                    Finding::Progress(done) => send(Reply::Progress { done, total: 100 }),
                    part => send(Reply::Found(part)),
                });
                send(Reply::Done);
            }
            Request::Claim { claim, ruleset, convention, spaces } => {
                let (spaces, mut solver): (Spaces, _) =
                    (spaces.parse()?, Solver::new(ruleset, convention));
                let mut progress =
                    |done: u32| send(Reply::Progress { done, total: spaces.positions() });
                let score = study::test_claim(&claim, &mut solver, &spaces, &mut progress);
                send(Reply::Claimed(score));
                send(Reply::Done);
            }
        }
        Ok(())
    }

    fn advise(&mut self, question: &Question, may_extend: bool) -> Reply {
        let solver = self.desk.solver(question);
        solver.observe_search(self.on_search);
        if !solver.searches() {
            let (sequence, goal) = (solver.sequence_mut(), question.largest_heap());
            if may_extend {
                extend_slice(sequence, goal, self.clock);
            }
            let range = sequence.range();
            if range < goal && !sequence.is_finished() {
                return if may_extend {
                    Reply::Extended { range, goal: goal.min(nim_solver::MAX_RANGE) }
                } else {
                    Reply::Advised(Err(Unsolved::BeyondRange(range)))
                };
            }
        }
        Reply::Advised(self.desk.answer(question))
    }
}

/// Extends toward `goal` for about one slice of time.
pub(crate) fn extend_slice(sequence: &mut Sequence, goal: u32, clock: fn() -> f64) {
    let started = clock();
    // A heap costs between nanoseconds and milliseconds, so the stride adapts.
    let (mut stride, mut now) = (4, started);
    while sequence.range() < goal && !sequence.is_finished() && now - started < SLICE_MILLISECONDS {
        sequence.extend_to(goal.min(sequence.range() + stride));
        let before = std::mem::replace(&mut now, clock());
        if now - before < SLICE_MILLISECONDS / 16.0 {
            stride = (stride * 2).min(1 << 14);
        }
    }
}
