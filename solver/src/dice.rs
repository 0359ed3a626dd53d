//! The dice of the computer and of random openings.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Seeded draws that are the same on every platform.
pub struct Dice(Pcg32);

impl Dice {
    /// The same seed always gives the same draws.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Draws a `u64`, because `usize` is narrower in the browser and would give other numbers.
    /// `bound` must not be 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.random_range(0..bound)
    }

    /// Draws a number from `low` to `high`, with both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(u64::from(high - low) + 1) as u32
    }

    /// Draws one of the items, if there is any.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u64) as usize].clone())
    }
}
