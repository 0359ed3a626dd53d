//! The options of one heap, which show why it has its value.

use super::HeapSolver;
use super::listing::OptionListing;
use crate::heap_sum::Heap;
use crate::unsolved::{STOPPED, Unsolved};
use crate::{Move, Nimber};

/// Up to this many options are listed one by one.
const LISTED_IN_FULL: u64 = 24;
/// How many stopped listings a solver keeps.
const LISTINGS_KEPT: usize = 8;

/// What one heap can become. Its value is the least that none of these has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Options {
    /// The heap's own value.
    pub value: Nimber,
    /// The two parts that a move leaves, 0 for none, and their value together, in order of value.
    /// It is empty for a large heap of Nim or Lasker's Nim, which can become every smaller one.
    pub examples: Vec<((u32, u32), Nimber)>,
    /// Whether those are all of the options, and not just one for each value.
    pub is_complete: bool,
}

impl HeapSolver {
    /// The options of one heap of the solver's own game, with their normal-play values.
    ///
    /// # Errors
    /// If the heap is beyond the values that can be computed.
    pub fn options(&mut self, size: u32) -> Result<Options, Unsolved> {
        let heap = Heap { game: 0, size };
        self.check_size(heap)?;
        self.ensure_value(heap)?;
        let is_complete = self.count_moves(heap, None)? <= LISTED_IN_FULL;
        let mut listing = match self.listings.iter().position(|listing| listing.size == size) {
            Some(place) => self.listings.remove(place),
            None => OptionListing::new(size),
        };
        if let Err(stopped) = self.list_options(&mut listing, is_complete) {
            if self.listings.len() == LISTINGS_KEPT {
                self.listings.remove(0);
            }
            self.listings.push(listing);
            return Err(stopped);
        }
        Ok(Options { value: self.value(heap), examples: listing.in_order(), is_complete })
    }

    fn list_options(
        &mut self,
        listing: &mut OptionListing,
        lists_all: bool,
    ) -> Result<(), Unsolved> {
        let (sequence, size) = (&self.sequences[0], listing.size);
        let value = |size: u32| sequence.get(size).unwrap_or_default();
        if !lists_all && sequence.ruleset().rules().closed_form().is_some() {
            return Ok(());
        }
        // The first preperiod and period of places already show every value that a quantity gives.
        let period = sequence.period().filter(|_| !lists_all);
        let enough = period.map_or(u32::MAX, |period| period.start + period.length + 1);
        let moves =
            self.move_cache.list(sequence.ruleset(), Heap { game: 0, size }, &mut self.stop)?;
        for (take, places) in moves.quantities_from(listing.take) {
            while listing.index < places.count().min(enough) {
                if self.stop.is_due_before(1) {
                    return Err(STOPPED);
                }
                let (left, right) =
                    Move { pile: 0, take, left: places.nth(listing.index) }.parts(size);
                let parts = (left.min(right), left.max(right));
                listing.offer(parts, value(left) ^ value(right), lists_all);
                listing.index += 1;
            }
            (listing.take, listing.index) = (take + 1, 0);
        }
        Ok(())
    }
}
