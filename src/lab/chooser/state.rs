//! The chooser's fields as a signal. Whenever they name a game, that is the Lab's game.

use leptos::prelude::*;
use nim_solver::Ruleset;

use super::fields::GameFields;
use crate::games::input::GameProblem;
use crate::lab::current_game::CurrentGame;
use crate::platform::browser;
use crate::platform::navigation::Navigation;
use crate::platform::reactive::{SharedMemo, SharedSignal};

/// Half-typed text is often wrong, so an error waits for a pause in the typing.
const ERROR_DELAY_MILLISECONDS: u64 = 600;
/// A browser keeps about this many steps of history.
const MOST_REPLACED: usize = 50;

#[derive(Clone, Copy)]
pub struct ChooserState {
    pub game: CurrentGame,
    navigation: Navigation,
    pub fields: SharedSignal<GameFields>,
    names_a_game: SharedMemo<bool>,
    /// The fields as they were when the typing last paused on something that names no game.
    paused_on: SharedSignal<Option<GameFields>>,
    /// What was typed before each press of a named game, with the game in the address at the time.
    replaced: StoredValue<Vec<(Ruleset, GameFields)>>,
}

impl ChooserState {
    pub fn new(game: CurrentGame, navigation: Navigation) -> Self {
        let fields = SharedSignal::new(GameFields::default().showing(&untrack(|| game.get())));
        let names_a_game = SharedMemo::new(move |_| fields.read().read().is_ok());
        let paused_on = SharedSignal::new(None);
        Effect::new(move || {
            let typed = fields.get();
            if !names_a_game.get() {
                browser::after(ERROR_DELAY_MILLISECONDS, move || paused_on.set(Some(typed)));
            }
        });
        Self { game, navigation, fields, names_a_game, paused_on, replaced: StoredValue::default() }
    }

    /// While the text names no game, no result is shown.
    pub fn names_a_game(self) -> bool {
        self.names_a_game.get()
    }

    /// Why the text names no game, once the typing has paused.
    pub fn problem(self) -> Option<GameProblem> {
        self.paused_on.get().filter(|fields| *fields == *self.fields.read())?.read().err()
    }

    pub fn edit(self, change: impl FnOnce(GameFields) -> GameFields) {
        let fields = change(self.fields.get_untracked());
        if let Ok(game) = fields.read() {
            self.game.set(game);
        }
        self.fields.set(fields);
    }

    /// Does the same as [`Self::edit`] for a button that writes over a field. Back undoes it.
    pub fn replace(self, change: impl FnOnce(GameFields) -> GameFields) {
        let before = (untrack(|| self.game.get()), self.fields.get_untracked());
        self.edit(change);
        if before.1 != self.fields.get_untracked() {
            self.navigation.add_back_step();
            self.replaced.update_value(|replaced| {
                replaced.insert(0, before);
                replaced.truncate(MOST_REPLACED);
            });
        }
    }

    /// Puts back what was typed when this game was last left by a button. It returns false if it never was.
    pub fn restore(self, game: &Ruleset) -> bool {
        let found = self.replaced.read_value().iter().position(|(replaced, _)| replaced == game);
        let Some((game, fields)) = found.map(|index| self.replaced.write_value().remove(index))
        else {
            return false;
        };
        self.game.set(game);
        self.fields.set(fields);
        true
    }

    pub fn show(self, game: &Ruleset) {
        self.edit(|_| GameFields::default().showing(game));
    }
}
