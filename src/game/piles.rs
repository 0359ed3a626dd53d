//! The piles, and where on the table each one lies.

use std::sync::Arc;

use nim_solver::{Move, Ruleset};

use super::shared_vec::SharedVec;

/// A larger heap is shown by its number, and played through the form.
pub const LARGEST_DRAWN: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub count: u32,
    /// The line of the table that it lies on, named by the ID of the pile that first lay there.
    pub lane: usize,
    /// How many places that line has.
    pub lane_width: u32,
    /// The place of its leftmost token.
    pub offset: u32,
}

impl Pile {
    fn alone(id: usize, count: u32) -> Self {
        Self { count, lane: id, lane_width: count, offset: 0 }
    }

    pub fn is_drawn(self) -> bool {
        self.lane_width <= LARGEST_DRAWN
    }
}

/// An immutable snapshot. A pile's ID is its index, and no pile is ever removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles(Arc<SharedVec<Pile>>);

impl Piles {
    pub fn new(heaps: &[u32]) -> Self {
        let mut piles = SharedVec::default();
        for (id, &count) in heaps.iter().enumerate() {
            piles.push(Pile::alone(id, count));
        }
        Self(Arc::new(piles))
    }

    pub fn get(&self, id: usize) -> Option<Pile> {
        self.0.get(id).copied()
    }

    /// 0 for a pile that does not exist.
    pub fn count(&self, id: usize) -> u32 {
        self.get(id).map_or(0, |pile| pile.count)
    }

    /// The ID that the next split will use.
    pub fn next_id(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Pile> {
        self.0.iter().copied()
    }

    pub fn heaps(&self) -> Vec<u32> {
        self.iter().map(|pile| pile.count).collect()
    }

    pub fn has_move(&self, ruleset: &Ruleset) -> bool {
        self.0.iter().rev().any(|pile| ruleset.has_move(pile.count))
    }

    /// The piles after a legal move. Drawn tokens stay where they stood.
    pub fn after(&self, play: Move) -> Self {
        let mut piles = SharedVec::clone(&self.0);
        let next_id = piles.len();
        let Some(slot) = piles.get_mut(play.pile) else { return self.clone() };
        let whole = *slot;
        let part = |id: usize, count: u32, from: u32| {
            if whole.is_drawn() {
                Pile { count, offset: whole.offset + from, ..whole }
            } else {
                Pile::alone(id, count)
            }
        };
        let (left, right) = play.parts(whole.count);
        if left == 0 && right > 0 {
            *slot = part(play.pile, right, play.take);
        } else {
            *slot = part(play.pile, left, 0);
            if right > 0 {
                piles.push(part(next_id, right, left + play.take));
            }
        }
        Self(Arc::new(piles))
    }
}
