//! Who held the win after each move of a game.

use crate::{IllegalMove, Move, Outcome, Solver};

/// The verdict on every position of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// For the player to move, from the opening on. `None` where a position is too large to solve.
    pub outcomes: Vec<Option<Outcome>>,
}

impl Review {
    /// # Errors
    /// If one of the moves is illegal.
    pub fn new(solver: &mut Solver, opening: &[u32], moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut heaps = opening.to_vec();
        let mut undo = Vec::with_capacity(moves.len());
        for &play in moves {
            let size = *heaps.get(play.pile).ok_or(IllegalMove::NoSuchPile)?;
            solver.ruleset().check(size, play)?;
            undo.push((play.pile, size, heaps.len()));
            play.apply(&mut heaps);
        }
        // Backwards, from small to large: once one position is too large, so are those before it.
        let mut outcomes = vec![None; moves.len() + 1];
        while let Ok(outcome) = solver.outcome(&heaps) {
            outcomes[undo.len()] = Some(outcome);
            let Some((pile, size, count)) = undo.pop() else { break };
            heaps.truncate(count);
            heaps[pile] = size;
        }
        Ok(Self { outcomes })
    }

    /// Whether the move at `index` was made from a won position, and left one.
    pub fn is_mistake(&self, index: usize) -> bool {
        matches!(self.outcomes.get(index..), Some([Some(Outcome::Win), Some(Outcome::Win), ..]))
    }
}
