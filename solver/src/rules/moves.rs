//! Moves: which are legal, how many there are, and the one at a given index.

use super::{OctalCode, Ruleset};

/// Taking adjacent tokens from one heap. Where no move splits a row, they are its rightmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The heap's index in the position.
    pub pile: usize,
    /// How many tokens go.
    pub take: u32,
    /// How many tokens stay to the left of them.
    pub left: u32,
}

impl Move {
    /// What stays of a heap of `size`, to the left and to the right.
    pub fn parts(self, size: u32) -> (u32, u32) {
        (self.left, size.saturating_sub(self.left).saturating_sub(self.take))
    }

    /// Makes a legal move. After a split the left part keeps the index, and the right is appended.
    pub(crate) fn apply(self, heaps: &mut Vec<u32>) {
        match self.parts(heaps[self.pile]) {
            (0, only) | (only, 0) => heaps[self.pile] = only,
            (left, right) => {
                heaps[self.pile] = left;
                heaps.push(right);
            }
        }
    }
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("There is no such pile.")]
    NoSuchPile,
    #[error("That pile is empty.")]
    EmptyPile,
    #[error("Zero is not a move. Take at least one.")]
    Nothing,
    #[error("That is too many: the pile holds only {0}.")]
    TooMany(u32),
    #[error("This game does not allow taking {0}.")]
    Quantity(u32),
    #[error("That runs past the end of the row, which holds {0}.")]
    PastTheEnd(u32),
    #[error("Taking {0} may not empty a pile in this game.")]
    Empties(u32),
    #[error("Taking {0} may not just shorten a pile in this game.")]
    Shortens(u32),
    #[error("Taking {0} may not split a row in this game.")]
    Splits(u32),
    #[error("This game takes from the right-hand end of a pile.")]
    WrongEnd,
}

/// The legal values of `left` for one quantity: `first`, `first + step`, and so on.
#[derive(Clone, Copy)]
pub(crate) struct Placements {
    pub(crate) first: u32,
    pub(crate) step: u32,
    pub(crate) count: u32,
}

impl Placements {
    pub(crate) fn nth(self, index: u32) -> u32 {
        self.first + index * self.step
    }
}

impl Ruleset {
    /// Checks a move on a heap of `size`.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    pub fn check(&self, size: u32, play: Move) -> Result<(), IllegalMove> {
        let Move { take, left, .. } = play;
        let digit = self.digit(take);
        let (needed, refusal) = match play.parts(size) {
            _ if size == 0 => return Err(IllegalMove::EmptyPile),
            _ if take == 0 => return Err(IllegalMove::Nothing),
            _ if take > size => return Err(IllegalMove::TooMany(size)),
            _ if digit == 0 => return Err(IllegalMove::Quantity(take)),
            _ if left > size - take => return Err(IllegalMove::PastTheEnd(size)),
            (_, 1..) if !self.can_split() => return Err(IllegalMove::WrongEnd),
            (0, 0) => (OctalCode::EMPTIES, IllegalMove::Empties(take)),
            (0, _) | (_, 0) => (OctalCode::SHORTENS, IllegalMove::Shortens(take)),
            _ => (OctalCode::SPLITS, IllegalMove::Splits(take)),
        };
        if digit & needed == 0 { Err(refusal) } else { Ok(()) }
    }

    /// The quantities that can be taken from a heap of `size`, in increasing order.
    pub fn quantities(&self, size: u32) -> impl DoubleEndedIterator<Item = u32> {
        let members = match self {
            Self::Subtraction(set) => Some(set.members()),
            _ => None,
        };
        let candidates = members.map_or(self.largest_take().unwrap_or(size), |m| m.len() as u32);
        (0..candidates)
            .map(move |index| members.map_or(index + 1, |m| m[index as usize]))
            .filter(move |&take| self.placements(size, take).count > 0)
    }

    /// Whether any move can be made from a heap of `size`.
    pub fn has_move(&self, size: u32) -> bool {
        self.quantities(size).next().is_some()
    }

    pub(crate) fn placements(&self, size: u32, take: u32) -> Placements {
        let digit = self.digit(take);
        let allows = |bit: u8| digit & bit != 0;
        let (first, step, count) = match size.checked_sub(take) {
            None => (0, 1, 0),
            Some(0) => (0, 1, u32::from(allows(OctalCode::EMPTIES))),
            Some(rest) => match (allows(OctalCode::SHORTENS), allows(OctalCode::SPLITS)) {
                (true, true) => (0, 1, rest + 1),
                (false, true) => (1, 1, rest - 1),
                (true, false) if self.can_split() => (0, rest, 2),
                (true, false) => (rest, 1, 1),
                (false, false) => (0, 1, 0),
            },
        };
        Placements { first, step, count }
    }

    /// Every move of one heap, made lazily.
    pub(crate) fn moves(&self, pile: usize, size: u32) -> impl Iterator<Item = Move> {
        self.quantities(size).flat_map(move |take| {
            let places = self.placements(size, take);
            (0..places.count).map(move |index| Move { pile, take, left: places.nth(index) })
        })
    }

    /// How many moves a heap has. `parity` keeps only the odd (1) or the even (0) quantities.
    pub(crate) fn count_moves(&self, size: u32, parity: Option<u32>) -> u64 {
        match (self, parity) {
            (Self::Nim, None) => size.into(),
            (Self::Nim, Some(odd)) => u64::midpoint(size.into(), odd.into()),
            _ => self
                .quantities(size)
                .filter(|take| parity.is_none_or(|odd| take % 2 == odd))
                .map(|take| u64::from(self.placements(size, take).count))
                .sum(),
        }
    }

    /// The move at `index` among those that [`Self::count_moves`] counts.
    pub(crate) fn nth_move(
        &self,
        pile: usize,
        size: u32,
        parity: Option<u32>,
        mut index: u64,
    ) -> Option<Move> {
        if *self == Self::Nim {
            let take = parity.map_or(index as u32 + 1, |odd| 2 * index as u32 + 2 - odd);
            return Some(Move { pile, take, left: size.checked_sub(take)? });
        }
        let quantities = self.quantities(size);
        for take in quantities.filter(|take| parity.is_none_or(|odd| take % 2 == odd)) {
            let places = self.placements(size, take);
            match index.checked_sub(places.count.into()) {
                Some(later) => index = later,
                None => return Some(Move { pile, take, left: places.nth(index as u32) }),
            }
        }
        None
    }
}
