//! Why typed text names no single game.

use nim_solver::Ruleset;

use crate::platform::input::{InputError, Readings};
use crate::platform::messages::ToMessage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameProblem {
    Invalid(InputError),
    Ambiguous(Readings<Ruleset>),
}

impl GameProblem {
    /// Gives the one game that a parser found, or why there is not exactly one.
    pub fn check(parsed: Result<Readings<Ruleset>, InputError>) -> Result<Ruleset, Self> {
        let readings = parsed.map_err(Self::Invalid)?;
        readings.only().cloned().ok_or(Self::Ambiguous(readings))
    }

    /// The games to offer a choice between.
    pub fn readings(&self) -> Option<Vec<Ruleset>> {
        match self {
            Self::Invalid(_) => None,
            Self::Ambiguous(readings) => Some(readings.usable.clone()),
        }
    }
}

impl ToMessage for GameProblem {
    fn to_message(&self) -> String {
        match self {
            Self::Invalid(error) => error.to_message(),
            Self::Ambiguous(readings) => readings.question(),
        }
    }
}
