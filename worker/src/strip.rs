//! The strip: who wins a single pile of each size, or each two small piles.

use nim_solver::{AnyMove, Outcome, Position, Rules, Solver, Unsolved};
use serde::{Deserialize, Serialize};

use crate::{Engine, Question, SliceResult};

/// The largest size that a strip can end at.
pub const LONGEST: u32 = 100;

/// The largest size that a grid can end at. Its tiles always stand in lines of one more than this, so
/// that a tile keeps its number when the grid grows.
pub const LARGEST_GRID: u32 = 12;

/// The sizes from 0 to `last`, for one pile or for two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveStrip {
    pub rules: Rules,
    pub last: u32,
    pub is_grid: bool,
}

impl SolveStrip {
    /// The piles of the tile with this number.
    pub fn piles_of(&self, tile: u32) -> Vec<u32> {
        if self.is_grid {
            vec![tile % (LARGEST_GRID + 1), tile / (LARGEST_GRID + 1)]
        } else {
            vec![tile]
        }
    }

    /// The number of the tile at this square. A strip is the lowest line of a grid.
    pub fn tile_at([x, y]: [u32; 2]) -> u32 {
        y * (LARGEST_GRID + 1) + x
    }

    /// The numbers of the tiles in reading order. A grid has its corner at the bottom left.
    pub fn shown_tiles(&self) -> Vec<u32> {
        let lines = (0..=if self.is_grid { self.last } else { 0 }).rev();
        lines.flat_map(|y| (0..=self.last).map(move |x| Self::tile_at([x, y]))).collect()
    }

    pub fn position_of(&self, tile: u32) -> Position {
        Position::new(self.rules.clone(), self.piles_of(tile))
    }

    fn solve(&self, tile: u32, solver: &mut Solver) -> Result<SolvedTile, Unsolved> {
        let position = self.position_of(tile);
        Ok(SolvedTile {
            outcome: position.outcome(solver)?,
            winning: position.winning_moves(solver, 1)?.pop(),
            has_move: !position.is_over(solver)?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedTile {
    pub outcome: Outcome,
    /// A winning move. There is none in a loss, or in a misère win that has no move left.
    pub winning: Option<AnyMove>,
    pub has_move: bool,
}

impl Question for SolveStrip {
    type Answer = Result<Vec<SolvedTile>, Unsolved>;

    fn is_quick(&self) -> bool {
        self.rules.solve_instantly()
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let last = self.last.min(LONGEST);
        engine.solve(self, &self.rules, &[last], |solver| {
            solver.within_one_budget(("strip", last), |solver| {
                let count = if self.is_grid { (LARGEST_GRID + 1).pow(2) } else { last + 1 };
                (0..count).map(|tile| self.solve(tile, solver)).collect()
            })
        })
    }
}
