//! Who wins a position, and which rule says so.

use crate::misere::bouton;
use crate::{Convention, Nimber};

/// How a position ends for the player to move, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The player to move wins: an N-position.
    Win,
    /// The player to move loses: a P-position.
    Loss,
}

impl Outcome {
    /// Gives `Win` for true.
    pub fn from_mover_wins(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// The rule that decided an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// Normal play: a nim-sum of 0 loses.
    NimSum,
    /// Bouton's rule, with some value above 1: a nim-sum of 0 loses.
    BoutonLarge,
    /// Bouton's rule, with every value 0 or 1: a nim-sum of 1 loses.
    BoutonSmall,
    /// Misère Kayles outside Sibert and Conway's families: a nim-sum of 0 loses.
    KaylesRegular,
    /// Misère Kayles inside one of those families: the normal outcome is reversed.
    KaylesException,
    /// Exhaustive search.
    Search,
    /// The game's misère [`crate::Quotient`]: the product of the heaps' elements is a losing one, or not.
    Quotient,
    /// The game's own [theorem](crate::ImpartialGame::theorem).
    Theorem,
    /// The nim-sum of the values of its [parts](crate::ImpartialGame::parts).
    Parts,
    /// The game's own [table](crate::ImpartialGame::look_up).
    Table,
    /// No move is left.
    NoMove,
}

/// A verdict, and what it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The outcome for the player to move.
    pub outcome: Outcome,
    /// The rule that decided it.
    pub reason: Reason,
    /// The Grundy value of each heap or part, in normal play. It is empty where those have none.
    pub values: Vec<Nimber>,
    /// The XOR of those values.
    pub nim_sum: Nimber,
}

impl Analysis {
    pub(crate) fn without_values(outcome: Outcome, reason: Reason) -> Self {
        Self { outcome, reason, values: Vec::new(), nim_sum: Nimber(0) }
    }

    /// Bouton's verdict on Nim piles of these sizes.
    pub(crate) fn of_nim(values: Vec<Nimber>, convention: Convention) -> Self {
        let nim_sum: Nimber = values.iter().copied().sum();
        let large = values.iter().filter(|&&value| bouton::is_large(value)).count();
        let (losing_sum, reason) = match (convention, large) {
            (Convention::Normal, _) => (Nimber(0), Reason::NimSum),
            (Convention::Misere, 0) => (bouton::losing_sum(large), Reason::BoutonSmall),
            (Convention::Misere, _) => (bouton::losing_sum(large), Reason::BoutonLarge),
        };
        Self { outcome: Outcome::from_mover_wins(nim_sum != losing_sum), reason, values, nim_sum }
    }
}
