//! Tracks whether the search's memory is full of this question's work or of earlier questions'.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// A solver whose searches share a [`Budget`].
pub(crate) trait Budgeted {
    /// Opens a question's budget. Returns false if there is none to open.
    fn begin(&mut self, question: impl Hash) -> bool;
    /// Clears the memory if the question ran out of room because of earlier ones. Returns whether it did.
    fn make_room(&mut self) -> bool;
    fn end(&mut self);
}

pub(crate) fn within_one_budget<S: Budgeted, T>(
    solver: &mut S,
    question: impl Hash,
    mut ask: impl FnMut(&mut S) -> T,
) -> T {
    if !solver.begin(question) {
        return ask(solver);
    }
    let mut answer = ask(solver);
    if solver.make_room() {
        answer = ask(solver);
    }
    solver.end();
    answer
}

/// Each question may fill the whole memory once. If it runs out because of what earlier questions
/// left there, the memory is cleared and it runs again.
#[derive(Default)]
pub(crate) struct Budget {
    /// The hash of the latest question.
    question: Option<u64>,
    is_open: bool,
    /// Whether the memory also holds the work of earlier questions.
    is_shared: bool,
    has_run_out: bool,
}

impl Budget {
    /// Opens a question. Returns false if one is already open, of which this is then a part.
    pub(crate) fn open(&mut self, question: impl Hash, memory_is_empty: bool) -> bool {
        if self.is_open {
            return false;
        }
        let question = FxBuildHasher.hash_one(question);
        if self.question.replace(question) != Some(question) {
            self.is_shared = !memory_is_empty;
        }
        (self.is_open, self.has_run_out) = (true, false);
        true
    }

    pub(crate) fn run_out(&mut self) {
        self.has_run_out = true;
    }

    /// Whether the question ran out of a memory that it shared, and so gets an empty one.
    pub(crate) fn renew(&mut self) -> bool {
        self.has_run_out && std::mem::take(&mut self.is_shared)
    }

    pub(crate) fn close(&mut self) {
        self.is_open = false;
    }
}
