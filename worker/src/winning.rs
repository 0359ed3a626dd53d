//! The winning moves of a position: to mark on the board, and to list page by page.

use nim_solver::{AnyMove, Position, Unsolved};
use serde::{Deserialize, Serialize};

use crate::play::scans_quickly;
use crate::{Engine, Question, SliceResult};

/// The winning moves for a board that draws the piles up to a size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkWinning {
    pub position: Position,
    pub largest_drawn: u32,
}

impl Question for MarkWinning {
    type Answer = Result<Vec<AnyMove>, Unsolved>;

    fn is_quick(&self) -> bool {
        scans_quickly(&self.position)
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.position, |solver| {
            self.position.winning_moves_to_mark(solver, self.largest_drawn)
        })
    }
}

/// One page of the winning moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListWinning {
    pub position: Position,
    /// The last move of each page before it.
    pub page_ends: Vec<AnyMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningPage {
    pub moves: Vec<AnyMove>,
    pub has_more: bool,
}

impl ListWinning {
    pub const PER_PAGE: usize = 6;
}

impl Question for ListWinning {
    type Answer = Result<WinningPage, Unsolved>;

    fn is_quick(&self) -> bool {
        scans_quickly(&self.position)
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.position, |solver| {
            let earlier = (self.page_ends.len() * Self::PER_PAGE, self.page_ends.last());
            let mut moves =
                self.position.more_winning_moves(solver, earlier, Self::PER_PAGE + 1)?;
            let has_more = moves.len() > Self::PER_PAGE;
            moves.truncate(Self::PER_PAGE);
            Ok(WinningPage { moves, has_more })
        })
    }
}
