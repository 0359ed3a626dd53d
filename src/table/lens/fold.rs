//! Whether the lens gives its reasons, or only says who can win.

use leptos::prelude::*;

use crate::game::Setup;
use crate::games::describe::picker_choice;
use crate::platform::reactive::SharedSignal;

#[derive(Clone, Copy)]
pub struct LensFold {
    /// This is `None` until the reader has pressed "Why?" once.
    choice: SharedSignal<Option<bool>>,
    save: Callback<bool>,
}

impl LensFold {
    pub fn new(saved: Option<bool>, save: Callback<bool>) -> Self {
        Self { choice: SharedSignal::new(saved), save }
    }

    /// A newcomer meets only the three main games, so any other game starts with its reasons shown.
    pub fn is_open(self, setup: &Setup) -> bool {
        self.choice.get().unwrap_or_else(|| picker_choice(&setup.options.rules.ruleset).is_none())
    }

    pub fn set(self, is_open: bool) {
        self.choice.set(Some(is_open));
        self.save.run(is_open);
    }
}
