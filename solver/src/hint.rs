//! The move to recommend to a player.

use crate::{Analysis, HeapSolver, Level, Move, Unsolved};

/// The move to recommend: a winning one if there is any, else one that leaves room for error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move, which is always legal.
    pub play: Move,
    /// The position that it leaves. The move wins if that is a loss.
    pub after: Analysis,
    /// Whether no move is left after it.
    pub ends_game: bool,
}

impl HeapSolver {
    /// Recommends a move, or returns `None` if there is no move. The same position always gets the
    /// same hint. Where the textbook method wins, the hint follows it: the move is in the first heap
    /// whose value holds the nim-sum's highest bit, and leaves a nim-sum of 0.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn hint(&mut self, heaps: &[u32]) -> Result<Option<Hint>, Unsolved> {
        self.within_one_budget(("hint", heaps), |solver| {
            let play = match solver.first_win(&solver.position(heaps))? {
                None => solver.choose(Level::Perfect, heaps, 0)?,
                winning => winning,
            };
            play.map(|play| solver.describe(heaps, play)).transpose()
        })
    }

    fn describe(&mut self, heaps: &[u32], play: Move) -> Result<Hint, Unsolved> {
        let after = self.position(heaps).after(play);
        let mut ends_game = true;
        for heap in after.heaps() {
            ends_game = ends_game && !self.is_playable(heap)?;
        }
        Ok(Hint { play, after: self.analysis_of(&after)?, ends_game })
    }
}
