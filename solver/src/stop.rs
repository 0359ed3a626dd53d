//! Lets the caller interrupt long work, since the crate has no clock.

use crate::unsolved::{STOPPED, Unsolved};

/// The caller is asked once in this many units of work. A unit is about one look at one move.
const ASK_EVERY: u32 = 1 << 16;

type ShouldStop = Box<dyn FnMut() -> bool + Send + Sync>;

/// Tells long work when the caller of [`crate::Solver::until`] wants it to stop.
#[derive(Default)]
pub struct Stop {
    callback: Option<ShouldStop>,
    work_since_asking: u32,
    has_stopped: bool,
}

impl Stop {
    pub(crate) fn when(should_stop: ShouldStop) -> Self {
        Self { callback: Some(should_stop), ..Self::default() }
    }

    /// Whether to stop before `work` more units. Count only work whose result is kept: then every
    /// call makes progress, even if the caller always says to stop.
    pub(crate) fn is_due_before(&mut self, work: u32) -> bool {
        if self.work_since_asking >= ASK_EVERY && !self.has_stopped {
            self.work_since_asking = 0;
            self.has_stopped = self.callback.as_mut().is_some_and(|should_stop| should_stop());
        }
        self.work_since_asking = self.work_since_asking.saturating_add(work);
        self.has_stopped
    }

    /// Runs a short `step` that returns how much work it did, unless it is time to stop. A unit is
    /// about one look at one move.
    ///
    /// # Errors
    /// [`Unsolved::Stopped`] if it is time to stop.
    pub fn run(&mut self, step: impl FnOnce() -> u32) -> Result<(), Unsolved> {
        if self.is_due_before(0) {
            return Err(STOPPED);
        }
        self.work_since_asking = self.work_since_asking.saturating_add(step());
        Ok(())
    }

    pub(crate) fn is_armed(&self) -> bool {
        self.callback.is_some()
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.has_stopped
    }
}
