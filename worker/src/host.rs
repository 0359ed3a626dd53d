//! Serves requests. Long runs of values are computed a slice a request, so the page cancels one
//! by not asking again, and keeps what was computed.

use nim_solver::study::{self, Finding, Spaces, SpacesError};
use nim_solver::{Ruleset, Sequence, Solver, Unsolved};

use crate::advice::{Desk, Question};
use crate::lab::{self, Workbench};
use crate::{AdviceReply, JobReply, LabReply, LabRequest, Reply, Request};

const SLICE_MILLISECONDS: f64 = 200.0;

pub struct Host {
    /// The time in milliseconds.
    clock: fn() -> f64,
    on_search: fn(u32),
    desk: Desk,
    workbench: Option<Workbench>,
}

impl Host {
    pub fn new(clock: fn() -> f64, on_search: fn(u32)) -> Self {
        Self { clock, on_search, desk: Desk::default(), workbench: None }
    }

    /// # Errors
    /// If the request's spaces are not valid, which the page has checked.
    pub fn serve(
        &mut self,
        request: Request,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), SpacesError> {
        let mut report = |reply: JobReply| send(Reply::Job(reply));
        match request {
            Request::Advise { question, may_extend } => {
                send(Reply::Advice(self.advise(&question, may_extend)))
            }
            Request::Study { spaces } => {
                study::run(&spaces.parse()?, &mut |finding| match finding {
                    Finding::Progress(done) => report(JobReply::Progress { done, total: 100 }),
                    part => report(JobReply::Found(part)),
                });
                report(JobReply::Done);
            }
            Request::Claim { claim, ruleset, convention, spaces } => {
                let (spaces, mut solver): (Spaces, _) =
                    (spaces.parse()?, Solver::new(ruleset, convention));
                let mut progress =
                    |done: u32| report(JobReply::Progress { done, total: spaces.positions() });
                let score = study::test_claim(&claim, &mut solver, &spaces, &mut progress);
                report(JobReply::Claimed(score));
                report(JobReply::Done);
            }
            Request::MisereHeaps(ruleset) => {
                lab::misere_heaps(ruleset, self.clock, &mut |losing, done| {
                    report(JobReply::MisereHeaps(losing.clone()));
                    report(JobReply::Progress { done, total: 100 });
                });
                report(JobReply::Done);
            }
            Request::Lab(ruleset, request) => send(Reply::Lab(self.lab(ruleset, request))),
        }
        Ok(())
    }

    fn lab(&mut self, ruleset: Ruleset, request: LabRequest) -> LabReply {
        self.workbench.take_if(|bench| *bench.sequence.ruleset() != ruleset);
        let bench = self.workbench.get_or_insert_with(|| Workbench::new(ruleset));
        match request {
            LabRequest::Explore(goal) => {
                extend_slice(&mut bench.sequence, goal, self.clock);
                LabReply::Explored(bench.survey())
            }
            LabRequest::Table(window) => LabReply::Table(window, bench.table(window)),
            LabRequest::Plot { first, last } => LabReply::Plot(bench.plot(first, last)),
            LabRequest::Value(size) => LabReply::Value { size, value: bench.look_up(size) },
            LabRequest::Csv { first, last } => {
                let (text, next) = bench.csv(first, last);
                LabReply::Csv { first, text, next }
            }
        }
    }

    fn advise(&mut self, question: &Question, may_extend: bool) -> AdviceReply {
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
                    AdviceReply::Extended { range, goal: goal.min(nim_solver::MAX_RANGE) }
                } else {
                    AdviceReply::Advised(Err(Unsolved::BeyondRange(range)))
                };
            }
        }
        AdviceReply::Advised(self.desk.answer(question))
    }
}

/// Extends toward `goal` for about one slice of time.
fn extend_slice(sequence: &mut Sequence, goal: u32, clock: fn() -> f64) {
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
