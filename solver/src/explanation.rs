//! What a player should look at to see why a position wins or loses. It is data, for a page to word.

use crate::{Analysis, KaylesFamily, Nimber, Position, Reason, Ruleset};

/// A verdict, and the figures that it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// The verdict.
    pub analysis: Analysis,
    /// What decides it.
    pub guide: Guide,
    /// The position in its game's misère quotient, where that decides.
    pub product: Option<Product>,
}

/// What decides a position. A player who follows it is never led into a losing move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Guide {
    /// A nim-sum of 0 loses, and every move that leaves one wins.
    Balance,
    /// A misère ending: leave an odd number of piles worth 1, and none worth more.
    Singles,
    /// Only one pile has a move.
    OnePile {
        /// Its index.
        pile: usize,
        /// The sizes near its own, and up to it, that lose for the player to move.
        losing: Vec<u32>,
        /// The one of them that a winning move leaves, where no move splits.
        target: Option<u32>,
    },
    /// Misère Kayles, inside this exception.
    Family(KaylesFamily),
    /// Misère Kayles, where a move that leaves a nim-sum of 0 falls into this exception, and loses.
    NearFamily(KaylesFamily),
    /// Some elements of the misère quotient lose, and every move that leaves one wins.
    Quotient,
    /// A theorem of the game's own.
    Theorem(Facts<Position>),
    /// Nothing but trying the moves.
    Search,
}

impl Guide {
    /// The guide of a position that Bouton's theorem decides from its values.
    pub(crate) fn of_values(analysis: &Analysis) -> Self {
        let large = analysis.values.iter().filter(|&&value| value > Nimber(1)).count();
        let is_misere = matches!(analysis.reason, Reason::BoutonSmall | Reason::BoutonLarge);
        if is_misere && large < 2 { Self::Singles } else { Self::Balance }
    }
}

/// The figures behind one game's theorem. Each game says what its own mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Facts<P> {
    /// Positions that lose, for a sentence to name.
    pub losing: Vec<P>,
    /// Numbers that the theorem works out, such as the parts of a sum.
    pub numbers: Vec<u32>,
    /// Whether misère play has parted from normal play here.
    pub is_misere_ending: bool,
}

impl<P> Default for Facts<P> {
    fn default() -> Self {
        Self { losing: Vec::new(), numbers: Vec::new(), is_misere_ending: false }
    }
}

impl<P> Facts<P> {
    pub(crate) fn map<Q>(self, change: impl FnMut(P) -> Q) -> Facts<Q> {
        let Self { losing, numbers, is_misere_ending } = self;
        Facts { losing: losing.into_iter().map(change).collect(), numbers, is_misere_ending }
    }
}

/// A position in its game's misère quotient. Elements go by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Product {
    /// The game whose quotient it is.
    pub ruleset: Ruleset,
    /// The element of each pile.
    pub factors: Vec<String>,
    /// Their product.
    pub element: String,
    /// The elements that lose.
    pub losing: Vec<String>,
    /// How many elements the quotient has.
    pub order: u32,
    /// The largest pile that it covers, unless it covers all.
    pub reach: Option<u32>,
}
