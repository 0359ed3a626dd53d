//! The Lab's address: `#/lab?game=octal:0.137`.

use nim_solver::Ruleset;

use super::LinkError;
use super::query::{Address, Query};

/// Dawson's Chess: small enough to prove at once, with every kind of digit in it.
const FIRST_GAME: &str = "octal:0.137";

pub(super) fn read(query: &Query) -> Result<Ruleset, LinkError> {
    match query.get("game")?.unwrap_or(FIRST_GAME).parse() {
        Ok(Ruleset::Nim) => {
            Err(LinkError::part("game", &"Nim needs no Lab: each heap is its own value."))
        }
        parsed => parsed.map_err(|cause| LinkError::part("game", &cause)),
    }
}

pub fn lab_address(ruleset: &Ruleset) -> String {
    let mut address = Address::of_view("lab");
    address.add("game", ruleset);
    address.finish()
}
