//! Scores the guess that an even total loses.

use super::Rate;
use super::smallest::SmallestPosition;
use super::spaces::is_zero_one;
use crate::{Convention, HeapRuleset, HeapSolver, Outcome};

/// The guess "an even total loses for the player to move", scored on Nim in normal play.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counting {
    /// How often the guess is right.
    pub right: Rate,
    /// How often it is right on even totals, and on odd ones.
    pub right_by_parity: [Rate; 2],
    /// How often it is right on each total, from 0 up.
    pub right_by_total: Vec<Rate>,
    /// How often it is right where every heap is 0 or 1.
    pub right_on_zero_one: Rate,
    /// How often the player to move wins.
    pub won: Rate,
    /// The smallest position on which the guess is wrong.
    pub counterexample: Option<Vec<u32>>,
}

/// Scores the guess, one position at a time.
pub(super) struct CountingRun {
    solver: HeapSolver,
    found: Counting,
    smallest: SmallestPosition,
}

impl CountingRun {
    pub(super) fn new() -> Self {
        let solver = HeapSolver::new(HeapRuleset::Nim, Convention::Normal);
        Self { solver, found: Counting::default(), smallest: SmallestPosition::default() }
    }

    pub(super) fn visit(&mut self, heaps: &[u32]) {
        let Self { solver, found, smallest } = self;
        let total = heaps.iter().sum::<u32>() as usize;
        let won = solver.outcome(heaps) == Ok(Outcome::Win);
        let right = won != total.is_multiple_of(2);
        if total >= found.right_by_total.len() {
            found.right_by_total.resize(total + 1, Rate::default());
        }
        found.won.count(won);
        found.right.count(right);
        found.right_by_parity[total % 2].count(right);
        found.right_by_total[total].count(right);
        if is_zero_one(heaps) {
            found.right_on_zero_one.count(right);
        }
        if !right {
            smallest.offer(heaps);
        }
    }

    pub(super) fn finish(self) -> Counting {
        Counting { counterexample: self.smallest.heaps(), ..self.found }
    }
}
