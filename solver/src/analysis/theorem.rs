//! The theorems that decide a position from its heaps' values.

use super::scan::Goal;
use crate::misere::{bouton, sibert_conway::LengthCounts};
use crate::{Convention, HeapRuleset, Nimber, Outcome, Reason};

/// A theorem that needs only a few [`Totals`] over the heaps' values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Theorem {
    NimSum,
    Bouton,
    SibertConway,
}

impl Theorem {
    pub(super) fn for_games<'a>(
        mut games: impl Iterator<Item = &'a HeapRuleset> + Clone,
        convention: Convention,
    ) -> Option<Self> {
        if convention == Convention::Normal {
            Some(Self::NimSum)
        } else if games.clone().all(|game| game.rules().only_subtracts()) {
            Some(Self::Bouton)
        } else {
            games.all(HeapRuleset::is_kayles).then_some(Self::SibertConway)
        }
    }
}

/// All that a theorem needs to know of a position. It can be updated move by move.
#[derive(Clone, Copy)]
pub(crate) struct Totals {
    pub(super) theorem: Theorem,
    pub(super) nim_sum: Nimber,
    /// How many values are above 1.
    pub(super) large: usize,
    /// The rows are counted by length only in misère Kayles.
    pub(super) length_counts: Option<LengthCounts>,
}

impl Totals {
    pub(crate) fn verdict(self) -> (Outcome, Reason) {
        let balanced = self.nim_sum == Nimber(0);
        let (loses, reason) = match self.theorem {
            Theorem::NimSum => (balanced, Reason::NimSum),
            Theorem::Bouton if self.large > 0 => (balanced, Reason::BoutonLarge),
            Theorem::Bouton => (self.nim_sum == bouton::losing_sum(0), Reason::BoutonSmall),
            Theorem::SibertConway if self.length_counts.is_some_and(|rows| rows.is_exception()) => {
                (!balanced, Reason::KaylesException)
            }
            Theorem::SibertConway => (balanced, Reason::KaylesRegular),
        };
        (Outcome::from_mover_wins(!loses), reason)
    }

    /// What a move must leave of a heap, when these are the totals of all the others.
    pub(super) fn goal(self) -> Goal {
        let wanted_sum = match self.theorem {
            Theorem::Bouton => bouton::losing_sum(self.large),
            Theorem::NimSum | Theorem::SibertConway => Nimber(0),
        };
        Goal::Value { value: self.nim_sum ^ wanted_sum, others: self.length_counts }
    }
}
