//! Why an action changed nothing.

use nim_solver::IllegalMove;

use crate::games::interface::MoveRefusal;
use crate::platform::messages::{ToMessage, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActionError {
    Move(MoveRefusal),
    OpeningHasNoMove,
    GameOver,
    MoveLimit,
    LineLimit,
    ComputersTurn,
    /// The computer chose its move for a position that is no longer on the board.
    StaleReply,
    StarterUndecided,
    StarterDecided,
    HelpIsOff,
    NothingToUndo,
    NothingToRedo,
    NoSuchMove,
}

impl From<IllegalMove> for ActionError {
    fn from(error: IllegalMove) -> Self {
        Self::Move(error.into())
    }
}

impl From<MoveRefusal> for ActionError {
    fn from(refusal: MoveRefusal) -> Self {
        Self::Move(refusal)
    }
}

impl ToMessage for ActionError {
    fn to_message(&self) -> String {
        match self {
            Self::Move(refusal) => refusal.to_message(),
            Self::OpeningHasNoMove => t!("action-opening-has-no-move"),
            Self::GameOver => t!("action-game-over"),
            Self::MoveLimit => t!("action-move-limit"),
            Self::LineLimit => t!("action-line-limit"),
            Self::ComputersTurn => t!("action-computers-turn"),
            Self::StaleReply => t!("action-stale-reply"),
            Self::StarterUndecided => t!("action-starter-undecided"),
            Self::StarterDecided => t!("action-starter-decided"),
            Self::HelpIsOff => t!("action-help-is-off"),
            Self::NothingToUndo => t!("action-nothing-to-undo"),
            Self::NothingToRedo => t!("action-nothing-to-redo"),
            Self::NoSuchMove => t!("action-no-such-move"),
        }
    }
}
