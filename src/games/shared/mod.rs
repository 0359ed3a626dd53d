//! Pictures and words that several games use.

pub mod counters;
pub mod golden_lines;
pub mod grid;
pub mod nim_values;
pub mod search;
