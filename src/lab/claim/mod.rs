//! A claim about the Lab's game, with its first counterexample, the range on which it holds, or its proof.

mod state;
pub mod text;
mod view;

pub(super) use state::{CLAIM_SECTION, ClaimState};
pub(super) use view::ClaimFold;
