//! The ways of deciding who wins, and which of them a position gets.

use super::HeapSolver;
use super::scan::Goal;
use super::theorem::{Theorem, Totals};
use crate::heap_sum::{Heap, HeapSum};
use crate::misere::{bouton, quotient::Factors, sibert_conway::LengthCounts};
use crate::{Nimber, Outcome, Reason, Unsolved};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum VerdictMethod {
    Theorem(Theorem),
    /// The quotient of the game at this index. The heaps of every other game have no move.
    Quotient(usize),
    Search,
}

/// What is known of a whole position, from which each heap's goal follows.
pub(super) enum Goals {
    Theorem(Totals),
    Quotient(usize, Factors),
}

impl Goals {
    /// The heap's goal, or `None` if the heap is known to have no move.
    #[inline]
    pub(super) fn of(&mut self, solver: &HeapSolver, heap: Heap) -> Option<Goal> {
        match self {
            Self::Theorem(totals) => Some(solver.without(*totals, heap).goal()),
            Self::Quotient(game, factors) => (heap.game == *game).then(|| {
                let quotient = &solver.quotients[*game];
                factors.remove(quotient, heap.size);
                let others = factors.product(quotient);
                factors.add(quotient, heap.size);
                Goal::LosingBeside(others)
            }),
        }
    }
}

impl HeapSolver {
    /// Picks a theorem if one applies, or else a quotient that already covers the position, or else
    /// the search.
    #[inline]
    pub(crate) fn method_for(&mut self, position: &HeapSum) -> Result<VerdictMethod, Unsolved> {
        match self.theorem {
            Some(theorem) => Ok(VerdictMethod::Theorem(theorem)),
            None => self.method_for_playable_heaps(position),
        }
    }

    fn method_for_playable_heaps(&mut self, position: &HeapSum) -> Result<VerdictMethod, Unsolved> {
        // In a mixed sum, a game whose heaps have no move left does not rule out a theorem.
        if self.sequences.len() > 1 {
            let playable = self.playable_heaps(position)?;
            let games = playable.iter().map(|&heap| self.game(heap));
            if let Some(theorem) = Theorem::for_games(games, self.convention) {
                return Ok(VerdictMethod::Theorem(theorem));
            }
        }
        let game = self.only_game(position)?;
        let is_covered =
            |&game: &usize| position.sizes_of(game).all(|size| self.quotients[game].covers(size));
        Ok(game.filter(is_covered).map_or(VerdictMethod::Search, VerdictMethod::Quotient))
    }

    /// Like [`Self::method_for`], but extends the quotient before it falls back on the search.
    #[inline]
    pub(crate) fn best_method(&mut self, position: &HeapSum) -> Result<VerdictMethod, Unsolved> {
        match self.method_for(position)? {
            VerdictMethod::Search => {
                self.extend_quotient(position).and_then(|()| self.method_for(position))
            }
            ready => Ok(ready),
        }
    }

    pub(crate) fn decide(&mut self, position: &HeapSum) -> Result<(Outcome, Reason), Unsolved> {
        self.decide_with_goals(position).map(|(verdict, _)| verdict)
    }

    /// Returns the verdict and the heaps' goals. There are no goals if the moves must be searched
    /// one by one.
    #[inline]
    pub(super) fn decide_with_goals(
        &mut self,
        position: &HeapSum,
    ) -> Result<((Outcome, Reason), Option<Goals>), Unsolved> {
        position.heaps().try_for_each(|heap| self.check_size(heap))?;
        match self.best_method(position)? {
            VerdictMethod::Theorem(theorem) => {
                if self.sequences.len() > 1 {
                    position.heaps().try_for_each(|heap| self.check_reachable(heap))?;
                }
                position.heaps().try_for_each(|heap| self.ensure_value(heap))?;
                let totals = self.totals(theorem, position);
                Ok((totals.verdict(), Some(Goals::Theorem(totals))))
            }
            VerdictMethod::Quotient(game) => {
                let factors = self.factors(game, position);
                let verdict = (self.outcome_of(game, &factors), Reason::Quotient);
                Ok((verdict, Some(Goals::Quotient(game, factors))))
            }
            VerdictMethod::Search => self.within_one_budget(("verdict", position), |solver| {
                let heaps = solver.playable_heaps(position)?;
                let Self { search, sequences, move_cache, stop, .. } = solver;
                Ok(((search.outcome(&heaps, sequences, move_cache, stop)?, Reason::Search), None))
            }),
        }
    }

    /// Every heap of the position must have its value computed already.
    pub(crate) fn totals(&self, theorem: Theorem, position: &HeapSum) -> Totals {
        // The lengths are counted in a second pass, because carrying them through the first slows
        // every other game.
        let none = Totals { theorem, nim_sum: Nimber(0), large: 0, length_counts: None };
        let sums = position.heaps().fold(none, |totals, heap| self.with(totals, heap));
        let length_counts = (theorem == Theorem::SibertConway).then(|| {
            position
                .heaps()
                .fold(LengthCounts::default(), |rows, heap| rows.with(self.kayles_length(heap)))
        });
        Totals { length_counts, ..sums }
    }

    #[inline]
    pub(crate) fn with(&self, totals: Totals, heap: Heap) -> Totals {
        let value = self.value(heap);
        Totals {
            nim_sum: totals.nim_sum ^ value,
            large: totals.large + usize::from(bouton::is_large(value)),
            length_counts: totals
                .length_counts
                .map(|length_counts| length_counts.with(self.kayles_length(heap))),
            ..totals
        }
    }

    #[inline]
    pub(crate) fn without(&self, totals: Totals, heap: Heap) -> Totals {
        let value = self.value(heap);
        Totals {
            nim_sum: totals.nim_sum ^ value,
            large: totals.large - usize::from(bouton::is_large(value)),
            length_counts: totals
                .length_counts
                .map(|length_counts| length_counts.without(self.kayles_length(heap))),
            ..totals
        }
    }

    /// In a mixed sum, a finished heap of another game counts as an empty row.
    fn kayles_length(&self, heap: Heap) -> u32 {
        if self.game(heap).is_kayles() { heap.size } else { 0 }
    }
}
