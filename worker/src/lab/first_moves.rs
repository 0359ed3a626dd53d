//! The first heaps that have a move, which show a reader what a game's rule means.

use nim_solver::{Convention, HeapRuleset, HeapSolver, Unsolved};
use serde::{Deserialize, Serialize};

use crate::{Engine, Question, SliceResult};

/// The search ends after this much [listing](HeapRuleset::listing_cost), which is about a second's.
const BUDGET: u64 = 500_000_000;
/// Every heap counts as at least this much, so that a game whose heaps are cheap also ends.
const LEAST_COST_OF_A_HEAP: u64 = 25_000;

/// Looks for the first heaps that have a move, within a fixed amount of work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstMoves {
    pub ruleset: HeapRuleset,
}

impl FirstMoves {
    pub const HEAPS: usize = 6;
    pub const OPTIONS_PER_HEAP: usize = 8;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstHeaps {
    pub heaps: Vec<HeapOptions>,
    /// No other heap up to this size has a move.
    pub searched_to: u32,
}

/// What one heap can become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeapOptions {
    pub size: u32,
    /// The first distinct options in order, each as its smaller part (0 for none) and its larger part.
    pub options: Vec<(u32, u32)>,
    /// How many distinct options there are in all.
    pub count: u32,
}

struct HeapSearch {
    solver: HeapSolver,
    found: FirstHeaps,
    spent: u64,
}

impl Question for FirstMoves {
    type Answer = FirstHeaps;

    fn work(&self, engine: &mut Engine) -> SliceResult<FirstHeaps> {
        let slice = engine.start_slice();
        let mut search =
            engine.saved_work.take(self).unwrap_or_else(|| HeapSearch::new(&self.ruleset));
        while !search.is_finished() {
            let size = search.found.searched_to + 1;
            let result =
                search.solver.until(move || slice.is_over(), |solver| options(solver, size));
            if let Ok(heap) = result {
                search.found.heaps.extend(heap);
                search.found.searched_to = size;
                search.spent += self.ruleset.listing_cost(size).max(LEAST_COST_OF_A_HEAP);
            }
            if !search.is_finished() && slice.is_over() {
                let step = SliceResult::unfinished_share(search.spent, BUDGET);
                engine.saved_work.keep(self, search);
                return step;
            }
        }
        SliceResult::Done(search.found)
    }
}

impl HeapSearch {
    fn new(ruleset: &HeapRuleset) -> Self {
        let searched_to =
            if let HeapRuleset::Subtraction(set) = ruleset { set.members()[0] - 1 } else { 0 };
        let solver = HeapSolver::new(ruleset.clone(), Convention::Normal);
        Self { solver, found: FirstHeaps { heaps: Vec::new(), searched_to }, spent: 0 }
    }

    fn is_finished(&self) -> bool {
        self.found.heaps.len() == FirstMoves::HEAPS
            || self.found.searched_to == self.solver.ruleset().largest_heap()
            || self.spent >= BUDGET
    }
}

/// Lists a heap's options, or returns `None` if it has no move.
fn options(solver: &mut HeapSolver, size: u32) -> Result<Option<HeapOptions>, Unsolved> {
    let parts = solver.moves(0, size)?.map(|play| play.parts(size));
    let mut options: Vec<_> =
        parts.map(|(left, right)| (left.min(right), left.max(right))).collect();
    options.sort_unstable();
    options.dedup();
    let count = options.len() as u32;
    options.truncate(FirstMoves::OPTIONS_PER_HEAP);
    Ok((count > 0).then_some(HeapOptions { size, options, count }))
}
