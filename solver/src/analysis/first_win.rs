//! Picks the one winning move that a hint shows.

use std::cmp::Reverse;

use super::HeapSolver;
use super::method::VerdictMethod;
use super::scan::Goal;
use super::theorem::Theorem;
use super::winning::{WinningMoves, start_of, starts_from};
use crate::heap_sum::HeapSum;
use crate::misere::is_searchable;
use crate::{Move, Nimber, Outcome, Unsolved};

impl HeapSolver {
    /// The choice depends only on the position, and never on what the solver computed earlier.
    pub(crate) fn first_win(&mut self, position: &HeapSum) -> Result<Option<Move>, Unsolved> {
        if self.decide(position)?.0 == Outcome::Loss {
            return Ok(None);
        }
        // A quotient's verdict needs no values, so this analysis may be the first to compute them.
        let nim_sum = self.analysis_of(position)?.nim_sum;
        let method = self.method_for(position)?;
        // A small position passes from the search to the quotient as that grows, so both must try
        // its moves in the same order.
        if !matches!(method, VerdictMethod::Theorem(_))
            && is_searchable(&self.playable_heaps(position)?)
        {
            let (moves, mut found) =
                (self.in_search_order(position, nim_sum)?, WinningMoves::default());
            self.search_among(position, moves, 1, &mut found)?;
            return Ok(found.moves.pop());
        }
        // The nim-sum lowers exactly the values that hold its highest bit.
        let is_lowered = |value: Nimber| value ^ nim_sum < value;
        let first = position.heaps().position(|heap| is_lowered(self.value(heap))).unwrap_or(0);
        // Misère Kayles can also be won by moving into an exception, which is harder to explain.
        if method == VerdictMethod::Theorem(Theorem::SibertConway)
            && let Some(play) = self.balancing_move(position, first, nim_sum)?
            && self.decide(&position.after(play))?.0 == Outcome::Loss
        {
            return Ok(Some(play));
        }
        Ok(self.collect_winning(position, starts_from(first, position), 1, 1)?.moves.pop())
    }

    /// The first move in `pile` that leaves a nim-sum of 0.
    fn balancing_move(
        &mut self,
        position: &HeapSum,
        pile: usize,
        nim_sum: Nimber,
    ) -> Result<Option<Move>, Unsolved> {
        let (Some(heap), mut found) = (position.heaps().nth(pile), Vec::new()) else {
            return Ok(None);
        };
        let goal = Goal::Value { value: self.value(heap) ^ nim_sum, others: None };
        self.scan_heap(heap, start_of(pile), goal, 1, &mut found)?;
        Ok(found.pop())
    }

    /// Every move, in the order that the verdict's search tries them, so that little is searched anew.
    fn in_search_order(
        &mut self,
        position: &HeapSum,
        nim_sum: Nimber,
    ) -> Result<Vec<Move>, Unsolved> {
        let mut moves = Vec::new();
        for (pile, heap) in position.heaps().enumerate() {
            if self.is_playable(heap)? {
                moves.extend(self.move_list(heap)?.moves(pile));
            }
        }
        moves.sort_by_key(|&play| {
            let heap = position.heap(play.pile);
            let [left, right] = heap.parts(play);
            let balances = self.value(heap) ^ self.value(left) ^ self.value(right) == nim_sum;
            let (smaller, larger) = (left.size.min(right.size), left.size.max(right.size));
            Reverse((balances, heap.game, heap.size, smaller, larger))
        });
        Ok(moves)
    }
}
