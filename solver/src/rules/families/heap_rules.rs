//! The trait that every family of heap games implements.

use crate::Nimber;
use crate::rules::number_list::NumberList;

// An octal digit is a sum of these, and says how many heaps a move may leave: none, one or two.
pub(super) const EMPTIES: u8 = 1;
pub(super) const SHORTENS: u8 = 2;
pub(super) const SPLITS: u8 = 4;
/// The octal digit of a quantity that is simply taken away.
pub(super) const FROM_THE_END: u8 = EMPTIES | SHORTENS;
/// The work of finding the placements of one quantity.
const WORK_PER_QUANTITY: u64 = 16;

/// The moves of a game, and what is proved about it. Only `takes` and `digit` are required. The
/// defaults assume nothing, and so are right for every game.
pub(crate) trait HeapRules: Sync {
    /// The quantities worth trying on a heap of `size`. None is above it, but some may be illegal.
    fn takes(&self, size: u32) -> NumberList<'_>;

    /// What taking `take` from a heap of `size` may leave, as an octal digit.
    fn digit(&self, size: u32, take: u32) -> u8;

    /// Whether some move takes nothing, and only splits.
    fn splits_without_taking(&self) -> bool {
        false
    }

    /// Whether some move takes from inside a row. Otherwise tokens go from its right-hand end.
    fn splits_by_taking(&self) -> bool {
        false
    }

    /// How many tokens may stay to the left of those taken.
    fn placements(&self, size: u32, take: u32) -> NumberList<'static> {
        let Some(rest) = size.checked_sub(take) else { return NumberList::NONE };
        let digit = self.digit(size, take);
        let allows = |bit: u8| digit & bit != 0;
        match (allows(SHORTENS), allows(SPLITS)) {
            _ if rest == 0 => NumberList::run(0, allows(EMPTIES).into()),
            (true, true) => NumberList::run(0, rest + 1),
            (false, true) => NumberList::run(1, rest - 1),
            (true, false) if self.splits_by_taking() => {
                NumberList::Stepped { first: 0, step: rest, count: 2 }
            }
            (true, false) => NumberList::run(rest, 1),
            (false, false) => NumberList::NONE,
        }
    }

    /// Whether a move that the digit lets split the heap may leave `left` tokens on its left.
    fn allows_split(&self, size: u32, take: u32, left: u32) -> bool {
        self.placements(size, take).contains(left)
    }

    fn has_move(&self, size: u32) -> bool {
        self.takes(size).starting_at(0).any(|take| self.placements(size, take).count() > 0)
    }

    /// Only a game whose [`Self::has_move`] can be slow needs its own.
    fn has_move_quickly(&self, size: u32) -> Option<bool> {
        Some(self.has_move(size))
    }

    /// How many moves take an even quantity and how many an odd one, for a game that has a faster
    /// way to count them than by quantity.
    fn counts_by_parity(&self, _size: u32) -> Option<[u64; 2]> {
        None
    }

    /// About how many moves are looked at to list those of a heap. A quotient's budget counts this,
    /// so changing it changes which positions get a verdict.
    fn candidate_count(&self, size: u32) -> usize {
        self.takes(size).count() as usize + 1
    }

    /// About how much work it takes to list a heap's quantities with their placements.
    fn listing_cost(&self, size: u32) -> u64 {
        WORK_PER_QUANTITY * u64::from(self.takes(size).count())
    }

    fn largest_take(&self) -> Option<u32> {
        None
    }

    /// Listing the moves of a larger heap would take too long.
    fn largest_heap(&self) -> u32 {
        1_000_000
    }

    fn closed_form(&self) -> Option<&'static ClosedForm> {
        None
    }

    fn period_theorem(&self) -> Option<PeriodTheorem> {
        None
    }

    fn structure(&self) -> Structure {
        Structure::Unknown
    }

    /// Whether it is a subtraction game, endless or not. Bouton's misère rule then holds for it.
    fn only_subtracts(&self) -> bool {
        false
    }
}

/// Solves any heap without computing the smaller ones. The game must have Nim's moves, and may also
/// allow every split that takes nothing.
pub(crate) struct ClosedForm {
    pub(crate) value: fn(u32) -> Nimber,
    pub(crate) moves_to: MovesTo,
}

/// Offers the quantity and the place of each move that gives a heap a value, in order, until the
/// closure declines more.
type MovesTo = fn(u32, Nimber, &mut dyn FnMut(u32, u32) -> bool);

/// The theorem that says how many repeated values prove a period. Each variant holds the largest
/// take.
#[derive(Clone, Copy)]
pub(crate) enum PeriodTheorem {
    /// A value depends only on this many values before it.
    Window(u32),
    GuySmith(u32),
}

/// What a faster method than the plain mex can rely on.
pub(crate) enum Structure {
    Unknown,
    /// Exactly the quantities that [`HeapRules::takes`] lists are taken, whatever the heap.
    Quantities,
    Finite(FiniteRule),
    Endless,
    Formula,
}

/// Every quantity that a game allows, grouped by what taking it may leave, in increasing order.
/// Only a game that can list them all may make one, which the private field enforces.
#[derive(Clone, Debug, Default)]
pub(crate) struct FiniteRule {
    pub(crate) emptying: Vec<usize>,
    pub(crate) shortening: Vec<usize>,
    pub(crate) splitting: Vec<usize>,
    /// Whether the two parts of a split must differ.
    pub(crate) is_unequal: bool,
    pub(super) _listed_in_full: (),
}
