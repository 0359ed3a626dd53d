//! The one door: who wins, by which moves, for what reason.

mod explain;
mod winning;

pub use explain::{Hint, Options};

use crate::misere::{Search, bouton, sibert_conway::Census};
use crate::rules::text::grouped;
use crate::{Convention, Nimber, Ruleset, Sequence};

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
    pub(crate) fn from_mover_wins(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// The rule that decided an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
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
}

/// Why there is no verdict. The solver never guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Unsolved {
    /// The misère search passed its budget.
    #[error("This position is too large to search.")]
    TooLargeToSearch,
    /// A heap is larger than this, the last one computed, and no period is proved.
    #[error("No period is proved for this game, so its values are known only for heaps up to {}.", grouped(u64::from(*.0)))]
    BeyondRange(u32),
}

/// A verdict, and what it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// For the player to move.
    pub outcome: Outcome,
    /// The rule that decided it.
    pub reason: Reason,
    /// Each heap's Grundy value in normal play.
    pub values: Vec<Nimber>,
    /// The XOR of those values.
    pub nim_sum: Nimber,
}

enum Method {
    NimSum,
    Bouton,
    SibertConway,
    Search(Box<Search>),
}

/// Answers questions about one game under one convention, and keeps what it computes on the way.
/// A position is a slice of heap sizes.
pub struct Solver {
    sequence: Sequence,
    method: Method,
}

impl Solver {
    /// Costs nothing until the first question.
    pub fn new(ruleset: Ruleset, convention: Convention) -> Self {
        Self::with_sequence(Sequence::new(ruleset), convention)
    }

    /// Starts from values that are already computed.
    pub fn with_sequence(sequence: Sequence, convention: Convention) -> Self {
        let method = match convention {
            Convention::Normal => Method::NimSum,
            Convention::Misere if bouton::applies_to(sequence.ruleset()) => Method::Bouton,
            Convention::Misere if sequence.ruleset().is_kayles() => Method::SibertConway,
            Convention::Misere => Method::Search(Box::default()),
        };
        Self { sequence, method }
    }

    /// The game being solved.
    pub fn ruleset(&self) -> &Ruleset {
        self.sequence.ruleset()
    }

    /// The Grundy values, for a caller that wants to extend them in steps of its own.
    pub fn sequence_mut(&mut self) -> &mut Sequence {
        &mut self.sequence
    }

    /// Whether verdicts come from the bounded search, and not from Grundy values.
    pub fn searches(&self) -> bool {
        matches!(self.method, Method::Search(_))
    }

    /// Has the search call `observer` now and then with the number of positions that it remembers.
    pub fn observe_search(&mut self, observer: fn(u32)) {
        if let Method::Search(search) = &mut self.method {
            search.observer = Some(observer);
        }
    }

    /// Who wins.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn outcome(&mut self, heaps: &[u32]) -> Result<Outcome, Unsolved> {
        Ok(self.judge(heaps)?.0)
    }

    /// Who wins, and why.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn analyse(&mut self, heaps: &[u32]) -> Result<Analysis, Unsolved> {
        let (outcome, reason) = self.judge(heaps)?;
        let values: Vec<Nimber> = heaps.iter().map(|&size| self.value(size)).collect();
        Ok(Analysis { outcome, reason, nim_sum: values.iter().copied().sum(), values })
    }

    fn judge(&mut self, heaps: &[u32]) -> Result<(Outcome, Reason), Unsolved> {
        if let Method::Search(search) = &mut self.method {
            return Ok((search.outcome(&mut self.sequence, heaps)?, Reason::Search));
        }
        self.cover(heaps)?;
        let (nim_sum, large) = self.sum_and_large_values(heaps);
        let balanced = nim_sum == Nimber(0);
        let (loses, reason) = match self.method {
            Method::Bouton if large == 0 => (nim_sum == bouton::losing_sum(0), Reason::BoutonSmall),
            Method::Bouton => (balanced, Reason::BoutonLarge),
            Method::SibertConway if Census::of(heaps).is_exception() => {
                (!balanced, Reason::KaylesException)
            }
            Method::SibertConway => (balanced, Reason::KaylesRegular),
            Method::NimSum | Method::Search(_) => (balanced, Reason::NimSum),
        };
        Ok((Outcome::from_mover_wins(!loses), reason))
    }

    /// Makes sure that every one of these heaps, and so every smaller one, has a value.
    fn cover(&mut self, heaps: &[u32]) -> Result<(), Unsolved> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        self.sequence.extend_to(largest);
        match self.sequence.get(largest) {
            Some(_) => Ok(()),
            None => Err(Unsolved::BeyondRange(self.sequence.range())),
        }
    }

    /// For heaps that are covered. The search leaves out heaps that have no move, which are worth 0.
    fn value(&self, size: u32) -> Nimber {
        self.sequence.get(size).unwrap_or_default()
    }

    fn sum_and_large_values(&self, heaps: &[u32]) -> (Nimber, usize) {
        heaps.iter().fold((Nimber(0), 0), |(sum, large), &size| {
            let value = self.value(size);
            (sum ^ value, large + usize::from(bouton::is_large(value)))
        })
    }
}
