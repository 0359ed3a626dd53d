//! Links from the table to other features. The app provides them, since the table may not import those.

use nim_solver::{Position, Ruleset};

pub struct LessonLink {
    pub address: String,
    pub label: String,
}

#[derive(Clone, Copy)]
pub struct TableLinks {
    /// Gives the address of a game's misère quotient in the Lab.
    pub quotient_in_lab: fn(&Ruleset) -> String,
    /// Finds the lesson that teaches the winning move in this position.
    pub lesson_for: fn(&Position) -> Option<LessonLink>,
}
