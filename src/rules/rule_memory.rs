//! Which rule a newly chosen game is played under.

use leptos::prelude::*;
use nim_solver::{Convention, Rules, Ruleset};

use crate::games::openings::usual_rules;
use crate::games::presentation;

/// A game with a usual rule brings that rule along. This remembers the player's own for the next game
/// that has none.
#[derive(Clone, Copy)]
pub struct RuleMemory(StoredValue<Convention>);

impl RuleMemory {
    pub fn new(at_first: Convention) -> Self {
        Self(StoredValue::new(at_first))
    }

    pub fn rules_for(self, game: Ruleset, before: &Rules) -> Rules {
        if presentation(&before.ruleset).usual_convention().is_none() {
            self.0.set_value(before.convention);
        }
        usual_rules(game, self.0.get_value())
    }
}
