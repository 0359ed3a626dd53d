//! Misère play: two theorems, quotients for other games, and a bounded search for what is left.

pub(crate) mod bouton;
mod budget;
mod heap_ids;
pub(crate) mod quotient;
mod search;
pub(crate) mod sibert_conway;

pub(crate) use budget::{Budget, Budgeted, within_one_budget};
pub use search::{SEARCH_BYTES, SEARCH_POSITIONS, SEARCH_TOKENS};
pub(crate) use search::{Search, is_searchable};
