//! The legal moves of a heap, in a form that [`HeapSolver::until`] can stop.

use super::HeapSolver;
use crate::heap_sum::{Heap, HeapSum};
use crate::rules::MoveList;
use crate::{Move, Unsolved};

impl HeapSolver {
    /// Whether a heap of `size` has a move, in the game that this `pile` plays.
    ///
    /// # Errors
    /// If the heap is above the game's [largest](crate::HeapRuleset::largest_heap).
    pub fn has_move(&mut self, pile: usize, size: u32) -> Result<bool, Unsolved> {
        self.is_playable(self.checked_heap(pile, size)?)
    }

    /// Whether none of the heaps has a move.
    ///
    /// # Errors
    /// If a heap is above its game's [largest](crate::HeapRuleset::largest_heap).
    pub fn is_game_over(&mut self, heaps: &[u32]) -> Result<bool, Unsolved> {
        for (pile, &size) in heaps.iter().enumerate() {
            if self.has_move(pile, size)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// How many moves a heap of `size` has, in the game that this `pile` plays.
    ///
    /// # Errors
    /// If the heap is above the game's [largest](crate::HeapRuleset::largest_heap).
    pub fn move_count(&mut self, pile: usize, size: u32) -> Result<u64, Unsolved> {
        self.count_moves(self.checked_heap(pile, size)?, None)
    }

    /// Every move of a heap of `size`, in the game that this `pile` plays, by quantity and then place.
    ///
    /// # Errors
    /// If the heap is above the game's [largest](crate::HeapRuleset::largest_heap).
    pub fn moves(
        &mut self,
        pile: usize,
        size: u32,
    ) -> Result<impl Iterator<Item = Move>, Unsolved> {
        Ok(self.move_list(self.checked_heap(pile, size)?)?.moves(pile))
    }

    fn checked_heap(&self, pile: usize, size: u32) -> Result<Heap, Unsolved> {
        let heap = Heap { game: self.mix.get(pile).copied().unwrap_or(0), size };
        self.check_size(heap).map(|()| heap)
    }

    pub(crate) fn is_playable(&mut self, heap: Heap) -> Result<bool, Unsolved> {
        self.move_cache.has_move(self.sequences[heap.game].ruleset(), heap, &mut self.stop)
    }

    /// The heaps that have a move.
    pub(super) fn playable_heaps(&mut self, position: &HeapSum) -> Result<Vec<Heap>, Unsolved> {
        let mut playable = Vec::with_capacity(position.len());
        for heap in position.heaps() {
            if self.is_playable(heap)? {
                playable.push(heap);
            }
        }
        Ok(playable)
    }

    #[inline]
    pub(crate) fn count_moves(&mut self, heap: Heap, parity: Option<u32>) -> Result<u64, Unsolved> {
        self.move_cache.count(self.sequences[heap.game].ruleset(), heap, parity, &mut self.stop)
    }

    #[inline]
    pub(crate) fn move_list(&mut self, heap: Heap) -> Result<MoveList<'_>, Unsolved> {
        self.move_cache.list(self.sequences[heap.game].ruleset(), heap, &mut self.stop)
    }
}
