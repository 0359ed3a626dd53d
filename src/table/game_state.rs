//! The signals that hold one game's state machine, and the ways to change it.

use std::sync::Arc;

use leptos::prelude::*;
use nim_solver::Position;

use super::active_game::{ActiveGame, RecentGames};
use super::announcements;
use crate::components::LiveText;
use crate::game::link::Origin;
use crate::game::{Action, Game, Phase, Setup, Tallied};
use crate::platform::browser;
use crate::platform::language::on_language_change;
use crate::platform::messages::ToMessage;
use crate::platform::reactive::{ResettingSignal, SharedMemo, SharedSignal, Version};
use crate::platform::worker::Task;
use crate::tally::GameResult;

/// What an error is about, and so where on the page it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ErrorPlace {
    #[default]
    Move,
    Opening,
    /// The settings that a game or its picture has of its own.
    Settings,
    Link,
}

#[derive(Clone, Copy)]
pub struct GameState {
    pub active: SharedSignal<ActiveGame>,
    /// Goes up with every change of position.
    pub version: Version,
    /// Counts the replaced games that Back should return to.
    pub games_left: RwSignal<u32>,
    recent: StoredValue<RecentGames>,
    pub key: SharedMemo<u32>,
    pub setup: SharedMemo<Arc<Setup>>,
    /// The position on the board.
    pub position: SharedMemo<Arc<Position>>,
    pub phase: SharedMemo<Phase>,
    /// All the questions about this game, which share one Cancel.
    pub task: Task,
    pub announcement: LiveText,
    pub error: LiveText,
    pub error_place: ResettingSignal<ErrorPlace>,
    /// Counts a result. It returns false if a copy of the game was counted before.
    count_result: Callback<GameResult, bool>,
}

impl GameState {
    pub fn new(task: Task, count_result: Callback<GameResult, bool>) -> Self {
        let (active, version) = (SharedSignal::new(ActiveGame::default()), Version::default());
        let (announcement, error) = (LiveText::default(), LiveText::default());
        on_language_change(move || {
            announcement.clear();
            error.clear();
        });
        Self {
            active,
            version,
            games_left: RwSignal::new(0),
            recent: StoredValue::default(),
            key: SharedMemo::new(move |_| active.read().key),
            setup: SharedMemo::new(move |_| active.read().game.setup().clone()),
            position: SharedMemo::new(move |_| active.read().game.position().clone()),
            phase: SharedMemo::new(move |_| active.read().game.phase()),
            task,
            announcement,
            error,
            error_place: ResettingSignal::new(version),
            count_result,
        }
    }

    pub fn with<T>(&self, read: impl FnOnce(&Game) -> T) -> T {
        read(&self.active.read().game)
    }

    /// A copy of the position on the board, for a question.
    pub fn position(&self) -> Position {
        Position::clone(&self.position.read())
    }

    pub fn opening(&self) -> Position {
        Position::clone(&self.setup.read().opening)
    }

    pub fn allows_help(&self) -> bool {
        !self.active.read().hides_help
    }

    /// Applies an action. If it is refused, this shows why and returns false.
    pub fn send(&self, action: Action) -> bool {
        let mut active = self.active.get_untracked();
        if let Err(error) = active.apply(action.clone(), browser::random_id()) {
            self.show_error(ErrorPlace::Move, error);
            return false;
        }
        match announcements::of_action(&active.game, &action) {
            Some(text) => {
                self.announcement.set(text);
                self.show_position(active);
            }
            None => self.active.set(active),
        }
        true
    }

    pub fn show_error(&self, place: ErrorPlace, error: impl ToMessage) {
        self.error_place.set(place);
        self.error.set(error.to_message());
    }

    pub fn set_lens(&self, on: bool) {
        self.active.write().lens = on;
    }

    /// Starts the next game, at the player's request.
    pub fn start(&self, game: Game, origin: Origin) {
        let last = self.active.get_untracked();
        if last.would_be_missed(&game) {
            *self.games_left.write() += 1;
        }
        self.announcement.set(announcements::of_opening(&game));
        self.open(last.followed_by(game, origin, browser::random_id()));
    }

    pub fn reset(&self) {
        let ActiveGame { game, origin, .. } = self.active.get_untracked();
        self.start(game.again(), origin);
    }

    /// Puts another game on the table.
    pub fn open(&self, active: ActiveGame) {
        self.recent.write_value().put(&self.active.read_untracked());
        self.show_position(active);
        self.task.restart();
    }

    /// The address of an earlier game, as it was left.
    pub fn recent_address(&self, key: u32) -> Option<String> {
        self.recent.read_value().address_of(key).map(str::to_owned)
    }

    fn show_position(&self, mut active: ActiveGame) {
        if let Some(result) = active.uncounted_result() {
            let tallied = match (result.won, self.count_result.run(result)) {
                (_, false) => Tallied::Elsewhere,
                (true, true) => Tallied::Win,
                (false, true) => Tallied::Loss,
            };
            active.game = active.game.apply(Action::MarkTallied(tallied)).unwrap_or(active.game);
        }
        self.error.clear();
        self.active.set(active);
        *self.version.write() += 1;
    }
}
