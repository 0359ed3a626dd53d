//! The settings and the tally as signals. What cannot be saved lasts until the page closes.

use leptos::prelude::*;

use super::browser;
use super::kit::{group, live, nothing, offer, paragraph, status_region};
use crate::game::{Action, Game};
use crate::storage::{self, Document, GameResult, Matchup, Settings, Tally, Trouble};

/// A browser passes a write on to its other tabs a moment later, so one of them can overwrite a
/// result that it has not heard of. For this long, a result that goes missing is written again.
const WATCH_MILLISECONDS: u64 = 2000;

#[derive(Default)]
struct Kept {
    settings: Settings,
    saved: Tally,
    /// This tab's results that could not be saved, or are still being watched.
    unsettled: Vec<GameResult>,
    settings_trouble: Option<Trouble>,
    tally_trouble: Option<Trouble>,
}

#[derive(Clone, Copy)]
pub struct Memory(RwSignal<Kept>);

/// Takes a document that was read, or notes why it was not.
fn take<D: Document>(result: Result<D, Trouble>, document: &mut D, trouble: &mut Option<Trouble>) {
    *trouble = result.map(|read| *document = read).err();
}

impl Memory {
    pub fn load() -> Self {
        let mut kept = Kept::default();
        take(storage::load(), &mut kept.settings, &mut kept.settings_trouble);
        let memory = Self(RwSignal::new(kept));
        memory.sync_tally();
        window_event_listener_untyped("storage", move |_| memory.sync_tally());
        memory
    }

    /// Reads the stored tally, and adds whatever it lacks of this tab's results.
    fn sync_tally(self) {
        self.0.update(|kept| {
            let result = match storage::load::<Tally>() {
                Ok(tally) if !kept.unsettled.iter().all(|own| tally.has_counted(own)) => {
                    storage::amend(|tally: &mut Tally| tally.count(&kept.unsettled))
                }
                read => read,
            };
            take(result, &mut kept.saved, &mut kept.tally_trouble);
        });
    }

    pub fn settings(self) -> Settings {
        self.0.with_untracked(|kept| kept.settings.clone())
    }

    /// Saves this one change, so that the rest of an opened link does not become a setting.
    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        self.0.update(|kept| {
            change(&mut kept.settings);
            take(storage::amend(change), &mut kept.settings, &mut kept.settings_trouble);
        });
    }

    pub fn score(self, matchup: &Matchup, assisted: bool) -> (u32, u32) {
        self.0.with(|kept| {
            let mut tally = kept.saved.clone();
            tally.count(&kept.unsettled);
            tally.score(matchup, assisted)
        })
    }

    /// Gives a game against the computer its ID once the player has moved, and counts it at its end.
    pub fn follow(self, mut game: Game) -> Game {
        if game.setup().terms.opponent.is_none() || game.is_tallied() {
            return game;
        }
        if game.id().is_none() && (game.undo_target().is_some() || game.winner().is_some()) {
            game = game.apply(Action::Identify(browser::fresh_number())).unwrap_or(game);
        }
        let Some(result) = GameResult::of(&game) else { return game };
        self.0.write().unsettled.push(result);
        self.sync_tally();
        browser::later(WATCH_MILLISECONDS, Box::new(move || self.settle()));
        game.apply(Action::MarkTallied).unwrap_or(game)
    }

    fn settle(self) {
        self.0.update(|kept| kept.unsettled.retain(|own| !kept.saved.has_counted(own)));
    }

    pub fn clear_tally(self, only: Option<&Matchup>) {
        self.0.update(|kept| {
            kept.unsettled.retain(|own| only.is_some_and(|only| own.matchup() != only));
            let result = storage::amend(|tally: &mut Tally| tally.clear(only));
            take(result, &mut kept.saved, &mut kept.tally_trouble);
        });
    }

    /// Says what could not be read or saved.
    pub fn notices(self) -> AnyView {
        let notices = live(move || {
            let (settings, tally) = self.0.with(|kept| (kept.settings_trouble, kept.tally_trouble));
            vec![
                self.notice(settings, "Discard the saved settings", storage::discard::<Settings>),
                self.notice(
                    tally.filter(|_| tally != settings),
                    "Discard the saved results",
                    storage::discard::<Tally>,
                ),
            ]
            .into_any()
        });
        status_region(notices)
    }

    fn notice(self, trouble: Option<Trouble>, label: &str, discard: fn()) -> AnyView {
        let Some(trouble) = trouble else { return nothing() };
        if !matches!(trouble, Trouble::Unreadable(_)) {
            return group("notice", vec![paragraph("", trouble.to_string())]);
        }
        offer(&trouble.to_string(), label, move || {
            discard();
            self.sync_tally();
            self.0.update(|kept| kept.settings_trouble = storage::load::<Settings>().err());
        })
    }
}
