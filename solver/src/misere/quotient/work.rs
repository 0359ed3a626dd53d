//! Counts a quotient's work, which stands in for time because the crate has no clock.

/// One step may take no more, so that it stays short and a caller can stop between steps.
const MOST_IN_A_STEP: u64 = 200_000_000;

/// A step would pass a limit on memory or on time. No more work helps.
pub(super) struct OverLimit;

/// A unit is about one look into a table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WorkMeter {
    pub(super) done: u64,
    step_began: u64,
}

impl WorkMeter {
    pub(super) fn begin_step(&mut self) {
        self.step_began = self.done;
    }

    pub(super) fn add(&mut self, units: usize) -> Result<(), OverLimit> {
        self.done += units as u64;
        if self.done - self.step_began > MOST_IN_A_STEP { Err(OverLimit) } else { Ok(()) }
    }
}
