//! Verdicts from a game's misère quotient, and how much work to spend on it for one position.

use super::HeapSolver;
use crate::heap_sum::HeapSum;
use crate::misere::quotient::Factors;
use crate::{Outcome, Quotient, SEARCH_TOKENS, Unsolved};

/// A small position gets the budget halved up to this many times, since it is soon searched.
const MOST_HALVINGS: u64 = 10;
/// Every quotient gets at least this much work. Most that can be solved need less, and so the names
/// of their elements do not change during a game.
const HEAD_START: u64 = Quotient::BUDGET / 256;
/// Where rows split, the search takes about twice as long with this many more tokens.
const TOKENS_PER_DOUBLING: u64 = 6;

impl HeapSolver {
    /// The game of all the heaps that have a move, if they share one.
    pub(super) fn only_game(&mut self, position: &HeapSum) -> Result<Option<usize>, Unsolved> {
        if self.sequences.len() == 1 {
            return Ok(Some(0));
        }
        let mut games = self.playable_heaps(position)?.into_iter().map(|heap| heap.game);
        Ok(games.next().filter(|&first| games.all(|game| game == first)))
    }

    /// Works on the quotient until it covers the position, or has used the position's budget.
    pub(super) fn extend_quotient(&mut self, position: &HeapSum) -> Result<(), Unsolved> {
        let Some(game) = self.only_game(position)? else { return Ok(()) };
        let quotient = &mut self.quotients[game];
        let (largest, budget) =
            (position.sizes_of(game).max().unwrap_or(0), budget_for(quotient, position, game));
        while quotient.needs_work(u32::MAX, HEAD_START) || quotient.needs_work(largest, budget) {
            self.stop.run(|| quotient.step())?;
        }
        Ok(())
    }

    /// The quotient of `game` must cover the position.
    pub(crate) fn factors(&self, game: usize, position: &HeapSum) -> Factors {
        let mut factors = Factors::default();
        position.sizes_of(game).for_each(|size| factors.add(&self.quotients[game], size));
        factors
    }

    pub(crate) fn outcome_of(&self, game: usize, factors: &Factors) -> Outcome {
        let quotient = &self.quotients[game];
        Outcome::from_mover_wins(!quotient.is_losing(factors.product(quotient)))
    }
}

/// The quotient gets about as much work as searching the position would take, up to the whole
/// budget.
fn budget_for(quotient: &Quotient, position: &HeapSum, game: usize) -> u64 {
    let tokens: u64 = position.sizes_of(game).map(u64::from).sum();
    let doublings = if tokens > SEARCH_TOKENS.into() {
        MOST_HALVINGS
    } else if quotient.ruleset().can_split() {
        tokens / TOKENS_PER_DOUBLING
    } else {
        position.sizes_of(game).map(|size| u64::from((size + 1).ilog2())).sum::<u64>() / 2
    };
    Quotient::BUDGET >> MOST_HALVINGS.saturating_sub(doublings)
}
