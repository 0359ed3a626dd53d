//! The moves of one heap: listing them, counting them, and finding the one at an index.

use super::families::MoveTable;
use super::number_list::NumberList;
use super::{HeapRuleset, Move};

/// A hundred heaps of this cost are listed in about ten milliseconds.
const QUICK_LISTING_COST: u64 = 60_000;

impl HeapRuleset {
    /// The quantities that can be taken from a heap of `size`, in increasing order.
    pub fn quantities(&self, size: u32) -> impl DoubleEndedIterator<Item = u32> {
        MoveList::new(self, size).quantities_from(0).map(|(take, _)| take)
    }

    /// Every move of a heap of `size`, by quantity and then place, as moves on this `pile`.
    /// They are made lazily, since a huge heap has billions.
    pub fn moves(&self, pile: usize, size: u32) -> impl Iterator<Item = Move> {
        MoveList::new(self, size).moves(pile)
    }

    /// Whether any move can be made from a heap of `size`. With a formula this can take seconds,
    /// and [`HeapSolver::has_move`](crate::HeapSolver::has_move) can be stopped meanwhile.
    pub fn has_move(&self, size: u32) -> bool {
        size <= self.largest_heap() && self.rules().has_move(size)
    }

    /// [`Self::has_move`] within some tens of microseconds, or `None` if that is too little to tell.
    /// The answer is the same on every machine, and is never `None` for a game without a formula.
    pub fn has_move_quickly(&self, size: u32) -> Option<bool> {
        if size > self.largest_heap() { Some(false) } else { self.rules().has_move_quickly(size) }
    }

    /// Whether a hundred heaps of `size` are sure to have their [quantities](Self::quantities)
    /// listed within a frame or two. Each of their [moves](Self::moves) then costs little more.
    pub fn lists_quickly(&self, size: u32) -> bool {
        self.listing_cost(size) <= QUICK_LISTING_COST
    }

    /// An estimate of the work of listing a heap's quantities, in units of about two nanoseconds.
    /// It weighs a formula at its worst, and is the same on every machine.
    pub fn listing_cost(&self, size: u32) -> u64 {
        if size > self.largest_heap() { 0 } else { self.rules().listing_cost(size) }
    }
}

/// The moves of one heap. They come from the table if there is one, and otherwise from the rules.
#[derive(Clone, Copy)]
pub(crate) struct MoveList<'a> {
    ruleset: &'a HeapRuleset,
    size: u32,
    table: Option<&'a MoveTable>,
}

impl<'a> MoveList<'a> {
    pub(crate) fn new(ruleset: &'a HeapRuleset, size: u32) -> Self {
        Self { ruleset, size, table: None }
    }

    /// The table must be complete.
    pub(crate) fn with_table(self, table: Option<&'a MoveTable>) -> Self {
        Self { table, ..self }
    }

    pub(crate) fn size(self) -> u32 {
        self.size
    }

    /// The legal quantities from `least` on, each with its placements.
    pub(crate) fn quantities_from(
        self,
        least: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, NumberList<'static>)> {
        let rules = self.ruleset.rules();
        let takes = match self.table {
            _ if self.size > rules.largest_heap() => NumberList::NONE,
            Some(table) => table.takes(),
            None => rules.takes(self.size),
        };
        let placed = takes.starting_at(least).map(move |take| (take, self.placements(take)));
        placed.filter(|(_, places)| places.count() > 0)
    }

    /// The legal values of `left` for one quantity.
    pub(crate) fn placements(self, take: u32) -> NumberList<'static> {
        match self.table {
            Some(table) => table.placements(take),
            None => self.ruleset.rules().placements(self.size, take),
        }
    }

    pub(crate) fn moves(self, pile: usize) -> impl Iterator<Item = Move> {
        self.quantities_from(0).flat_map(move |(take, places)| {
            places.starting_at(0).map(move |left| Move { pile, take, left })
        })
    }

    /// How many moves there are. `parity` keeps only the odd (1) or the even (0) quantities.
    #[inline]
    pub(crate) fn count(self, parity: Option<u32>) -> u64 {
        if let Some(splits) = self.splits_beside_nim(parity) {
            let size = self.size.into();
            return splits + parity.map_or(size, |odd| u64::midpoint(size, odd.into()));
        }
        self.count_by_quantity(parity)
    }

    /// This is a separate function so that the playouts inline only the small part of [`Self::count`].
    #[inline(never)]
    fn count_by_quantity(self, parity: Option<u32>) -> u64 {
        let known = self.table.map(MoveTable::counts_by_parity);
        match known.or_else(|| self.ruleset.rules().counts_by_parity(self.size)) {
            Some(counts) => count_of_parity(counts, parity),
            None => self.of_parity(parity).map(|(_, places)| u64::from(places.count())).sum(),
        }
    }

    /// The move at `index` among those that [`Self::count`] counts.
    pub(crate) fn nth(self, pile: usize, parity: Option<u32>, mut index: u64) -> Option<Move> {
        if let Some(splits) = self.splits_beside_nim(parity) {
            let Some(index) = index.checked_sub(splits) else {
                return Some(Move { pile, take: 0, left: index as u32 + 1 });
            };
            let take = parity.map_or(index as u32 + 1, |odd| 2 * index as u32 + 2 - odd);
            return Some(Move { pile, take, left: self.size.checked_sub(take)? });
        }
        for (take, places) in self.of_parity(parity) {
            match index.checked_sub(places.count().into()) {
                Some(later) => index = later,
                None => return Some(Move { pile, take, left: places.nth(index as u32) }),
            }
        }
        None
    }

    /// A game with a closed form has Nim's moves, and this many more that only split.
    fn splits_beside_nim(self, parity: Option<u32>) -> Option<u64> {
        // The article's playouts ask millions of times, so Nim is spared the dynamic calls.
        if matches!(self.ruleset, HeapRuleset::Nim) {
            return Some(0);
        }
        let rules = self.ruleset.rules();
        rules.closed_form()?;
        let splits = rules.splits_without_taking() && parity != Some(1);
        Some(if splits { self.size.saturating_sub(1).into() } else { 0 })
    }

    fn of_parity(self, parity: Option<u32>) -> impl Iterator<Item = (u32, NumberList<'static>)> {
        self.quantities_from(0).filter(move |(take, _)| parity.is_none_or(|odd| take % 2 == odd))
    }
}

/// Picks the count of the even (0) or the odd (1) quantities, or adds the two for `None`.
pub(crate) fn count_of_parity(counts: [u64; 2], parity: Option<u32>) -> u64 {
    parity.map_or(counts[0] + counts[1], |parity| counts[parity as usize])
}
