//! The two bounds on a question: the caller can stop it, and the misère search has a budget.

use std::hash::Hash;
use std::mem;

use super::HeapSolver;
use crate::Unsolved;
use crate::misere::{Budgeted, within_one_budget};
use crate::stop::Stop;

impl HeapSolver {
    /// Does the same as [`Solver::until`](crate::Solver::until).
    ///
    /// # Errors
    /// [`Unsolved::Stopped`] if the question was broken off, and otherwise its own error.
    pub fn until<T>(
        &mut self,
        should_stop: impl FnMut() -> bool + Send + Sync + 'static,
        question: impl FnOnce(&mut Self) -> Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        let mut stop = Stop::when(Box::new(should_stop));
        let answer = self.stopped_by(&mut stop, question);
        self.conclude(&stop, answer)
    }

    pub(crate) fn stopped_by<T>(&mut self, stop: &mut Stop, ask: impl FnOnce(&mut Self) -> T) -> T {
        mem::swap(&mut self.stop, stop);
        let answer = ask(self);
        mem::swap(&mut self.stop, stop);
        answer
    }

    /// Ends a question that `stop` could break off.
    pub(crate) fn conclude<T>(
        &mut self,
        stop: &Stop,
        answer: Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        // A review or a deal cannot report that it was stopped, and its partial answer would look
        // complete.
        if stop.has_stopped() {
            return Err(Unsolved::Stopped { searched: self.search.remembered() });
        }
        self.scans.forget_if_many();
        self.move_cache.forget_if_large();
        answer
    }

    /// Does the same as [`Solver::within_one_budget`](crate::Solver::within_one_budget).
    pub fn within_one_budget<T>(
        &mut self,
        question: impl Hash,
        ask: impl FnMut(&mut Self) -> T,
    ) -> T {
        within_one_budget(self, question, ask)
    }
}

impl Budgeted for HeapSolver {
    fn begin(&mut self, question: impl Hash) -> bool {
        self.searches() && self.search.begin(question)
    }

    fn make_room(&mut self) -> bool {
        self.search.make_room()
    }

    fn end(&mut self) {
        self.search.end();
    }
}
