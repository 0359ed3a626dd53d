//! The moves of one heap in each family of heap games, and their text forms.

mod convention;
pub(crate) mod families;
mod heap_ruleset;
mod move_list;
mod moves;
pub(crate) mod number_list;
mod opening;

pub use convention::Convention;
pub use families::{Formula, OctalCode, SubtractionSet};
pub use heap_ruleset::HeapRuleset;
pub(crate) use move_list::{MoveList, count_of_parity};
pub use moves::{IllegalMove, Move};
pub use opening::Opening;
