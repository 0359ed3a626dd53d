//! How a second try at a move has fared. It speaks only of the line as it now stands.

use std::sync::Arc;

use nim_solver::{Outcome, Position};

use crate::game::Game;
use crate::platform::messages::{ToMessage, t};
use crate::platform::worker::{Answer, NoAnswer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondTry {
    Awaited,
    /// The player pressed Redo, or made the same move again.
    AsPlayed,
    Pending,
    Unknown(NoAnswer),
    Judged {
        holds_the_win: bool,
        has_moved_again: bool,
    },
}

impl SecondTry {
    /// The position to judge: the one that the retrying player's latest move left.
    pub fn position(game: &Game) -> Option<Arc<Position>> {
        let index = game.cursor().retry?;
        let since = game.played().checked_sub(index + 1)?;
        Some(game.position_after(index + since / 2 * 2 + 1))
    }

    /// `outcome` is the verdict on [`Self::position`].
    pub fn of(game: &Game, outcome: Answer<Outcome>) -> Option<Self> {
        let index = game.cursor().retry?;
        let original = game.cursor().home.and_then(|home| game.lines()[home].get(index));
        let has_moved_again = game.played() > index + 2;
        Some(match outcome {
            Answer::Unasked => Self::Awaited,
            _ if game.entry(index) == original && !has_moved_again => Self::AsPlayed,
            Answer::Pending => Self::Pending,
            Answer::Unknown(why) => Self::Unknown(why),
            Answer::Known(outcome) => {
                Self::Judged { holds_the_win: outcome == Outcome::Loss, has_moved_again }
            }
        })
    }

    pub fn text(self) -> String {
        match self {
            Self::Awaited => t!("retry-awaited"),
            Self::AsPlayed => t!("retry-as-played"),
            Self::Pending => t!("working-it-out"),
            Self::Unknown(why) => why.to_message(),
            Self::Judged { holds_the_win: true, has_moved_again: false } => {
                t!("retry-keeps-the-win")
            }
            Self::Judged { holds_the_win: false, has_moved_again: false } => {
                t!("retry-gives-it-away")
            }
            Self::Judged { holds_the_win: true, .. } => t!("retry-line-is-won"),
            Self::Judged { .. } => t!("retry-line-is-lost"),
        }
    }
}
