//! Everything that Play keeps, and how it opens an address.

use leptos::prelude::*;

use super::dealer::Dealer;
use super::mix_state::MixState;
use super::saved_settings::SavedSettings;
use crate::game::link::{PlayLink, ReadyLink};
use crate::platform::link::LinkError;
use crate::platform::messages::{ToMessage, t};
use crate::platform::worker::Connection;
use crate::table::active_game::ActiveGame;
use crate::table::{Computer, ErrorPlace, GameState, TableState};
use crate::tally::SavedTally;

#[derive(Clone, Copy)]
pub struct PlayState {
    pub table: TableState,
    settings: SavedSettings,
    dealer: StoredValue<Dealer>,
}

impl PlayState {
    /// This also provides the contexts that Play's own components read.
    pub fn new(
        connection: Connection,
        settings: SavedSettings,
        tally: SavedTally,
        was_opened: Signal<bool>,
    ) -> Self {
        let game =
            GameState::new(connection.task(), Callback::new(move |result| tally.count(result)));
        let dealer = Dealer::new(&game, settings);
        provide_context(dealer);
        provide_context(MixState::new(&game, &dealer));
        // The computer does not start a game that the visitor has yet to see.
        let computer_waits = Signal::derive(move || dealer.is_dealing() || !was_opened.get());
        Self {
            table: TableState::new(&game, Computer::at_its_level(&game, computer_waits)),
            settings,
            dealer: StoredValue::new(dealer),
        }
    }

    pub fn address(self) -> String {
        self.table.game().active.read().address()
    }

    pub fn open(self, link: PlayLink, key: u32) {
        self.table.game().open(ActiveGame::of_link(link, key, self.settings.get().lens));
    }

    pub fn open_from_settings(self, key: u32) {
        self.dealer.get_value().open_from_settings(key);
    }

    pub fn open_ready(self, ready: ReadyLink, key: u32) {
        self.dealer.get_value().open_ready(ready, key);
    }

    /// Shows the default game under a message, and leaves the bad address for the reader to mend.
    pub fn open_bad_link(self, address: &str, error: &LinkError, key: u32) {
        let (game, lens) = (self.table.game(), self.settings.get().lens);
        let kept_address = Some(address.to_owned());
        game.open(ActiveGame { key, lens, kept_address, ..ActiveGame::default() });
        game.show_error(ErrorPlace::Link, t!("play-bad-link", cause = error.to_message()));
    }
}
