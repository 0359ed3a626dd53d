//! Remembers the moves of the positions that were listed lately.

use std::collections::HashMap;

use nim_solver::{AnyMove, Position};
use serde::{Deserialize, Serialize};

/// The recent answers are forgotten once they hold this many moves, which take about 12 MB.
const MOST_MOVES_KEPT: usize = 250_000;
/// An entry's own memory, with the name of its game, counted in moves.
const WEIGHT_OF_A_POSITION: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedMoves {
    pub has_move: bool,
    /// This is `None` if a heap is too large to draw, or there are too many moves.
    pub moves: Option<Vec<AnyMove>>,
}

/// A position's game and its text, and whether its moves are listed.
type ListKey = (String, String, bool);

/// A move changes one pile, so the next question asks mostly about the same ones.
#[derive(Default)]
pub(crate) struct RecentMoves {
    lists: HashMap<ListKey, ListedMoves>,
    weight: usize,
}

fn key(position: &Position, is_in_full: bool) -> ListKey {
    (position.rules.ruleset.short_text(), position.to_string(), is_in_full)
}

impl RecentMoves {
    pub(crate) fn get(&self, position: &Position, is_in_full: bool) -> Option<&ListedMoves> {
        self.lists.get(&key(position, is_in_full))
    }

    pub(crate) fn insert(&mut self, position: &Position, is_in_full: bool, listed: ListedMoves) {
        if self.weight > MOST_MOVES_KEPT {
            *self = Self::default();
        }
        self.weight += WEIGHT_OF_A_POSITION + listed.moves.as_ref().map_or(0, Vec::len);
        self.lists.insert(key(position, is_in_full), listed);
    }
}
