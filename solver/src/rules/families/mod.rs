//! One file for each family of heap games, with its moves and what is proved about it.

mod formula;
mod grundy;
mod heap_rules;
mod lasker;
mod nim;
mod octal;
mod octal_text;
mod subtraction;

pub use formula::Formula;
pub(crate) use formula::{Batches, MoveTable};
pub(super) use grundy::Grundy;
pub(super) use lasker::Lasker;
pub(super) use nim::Nim;
pub use octal::OctalCode;
pub use subtraction::SubtractionSet;

pub(crate) use heap_rules::{FiniteRule, HeapRules, PeriodTheorem, Structure};
