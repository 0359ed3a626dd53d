//! Finds winning moves from the values and the period, without listing a large heap's moves.

use super::{Method, Outcome, Solver, Unsolved};
use crate::misere::{bouton, sibert_conway::Census};
use crate::{Move, Nimber, Ruleset};

/// What a move must leave of its heap in order to win.
#[derive(Clone, Copy)]
struct Goal {
    value: Nimber,
    /// In misère Kayles, the other rows.
    others: Option<Census>,
}

impl Solver {
    /// The winning moves, by pile, then quantity, then place. A huge row can have millions, so
    /// only the first `per_heap` of each heap are given.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn winning_moves(&mut self, heaps: &[u32], per_heap: usize) -> Result<Vec<Move>, Unsolved> {
        self.collect_winning(heaps, 0, per_heap, usize::MAX)
    }

    /// Goes round the heaps from `first_pile`, and stops at the heap that brings `enough` moves.
    pub(crate) fn collect_winning(
        &mut self,
        heaps: &[u32],
        first_pile: usize,
        per_heap: usize,
        enough: usize,
    ) -> Result<Vec<Move>, Unsolved> {
        let mut found = Vec::new();
        if self.outcome(heaps)? == Outcome::Loss {
            return Ok(found);
        }
        let (nim_sum, large) = self.sum_and_large_values(heaps);
        let census = matches!(self.method, Method::SibertConway).then(|| Census::of(heaps));
        for pile in (first_pile..heaps.len()).chain(0..first_pile) {
            let (size, limit) = (heaps[pile], found.len().saturating_add(per_heap));
            let own = self.value(size);
            let wanted_sum = match self.method {
                Method::Bouton => bouton::losing_sum(large - usize::from(bouton::is_large(own))),
                _ => Nimber(0),
            };
            let goal = Goal {
                value: nim_sum ^ own ^ wanted_sum,
                others: census.map(|census| census.without(size)),
            };
            if self.searches() {
                self.search_heap(heaps, pile, limit, &mut found)?;
            } else {
                self.scan_heap(pile, size, goal, limit, &mut found);
            }
            if found.len() >= enough {
                break;
            }
        }
        Ok(found)
    }

    fn scan_heap(&self, pile: usize, size: u32, goal: Goal, limit: usize, found: &mut Vec<Move>) {
        if *self.ruleset() == Ruleset::Nim {
            let left = goal.value.0;
            if left < size && found.len() < limit {
                found.push(Move { pile, take: size - left, left });
            }
            return;
        }
        for take in self.ruleset().quantities(size) {
            let places = self.ruleset().placements(size, take);
            let rest = size - take;
            let (mut index, mut misses) = (0, 0);
            while index < places.count && found.len() < limit {
                let left = places.nth(index);
                index += 1;
                if self.meets(goal, left, rest - left) {
                    found.push(Move { pile, take, left });
                    misses = 0;
                } else if let Some(period) = self.sequence.period() {
                    // While both parts are past the preperiod the options repeat, so a whole
                    // period of misses rules out that whole stretch.
                    let start = period.start.max(1);
                    misses += u32::from(left >= start && rest - left >= start);
                    if misses == period.length {
                        index = rest - start + 1 - places.first;
                        misses = 0;
                    }
                }
            }
        }
    }

    fn meets(&self, goal: Goal, left: u32, right: u32) -> bool {
        let balances = self.value(left) ^ self.value(right) == goal.value;
        balances != goal.others.is_some_and(|rows| rows.with(left).with(right).is_exception())
    }

    fn search_heap(
        &mut self,
        heaps: &[u32],
        pile: usize,
        limit: usize,
        found: &mut Vec<Move>,
    ) -> Result<(), Unsolved> {
        let ruleset = self.ruleset().clone();
        for play in ruleset.moves(pile, heaps[pile]) {
            let mut after = heaps.to_vec();
            play.apply(&mut after);
            if found.len() < limit && self.outcome(&after)? == Outcome::Loss {
                found.push(play);
            }
        }
        Ok(())
    }
}
