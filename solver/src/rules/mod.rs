//! Rulesets, openings, moves, and their text forms.

mod convention;
mod moves;
mod octal;
mod opening;
mod ruleset;
mod subtraction;
pub mod text;

pub use convention::Convention;
pub use moves::{IllegalMove, Move};
pub use octal::OctalCode;
pub use opening::Opening;
pub use ruleset::Ruleset;
pub use subtraction::SubtractionSet;
