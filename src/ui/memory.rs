//! The settings and the tally as signals. What cannot be saved lasts until the page closes.

use leptos::prelude::*;

use super::kit::{button, group, live, nothing, paragraph, status_region};
use crate::game::{Game, Player};
use crate::storage::{self, Document, Matchup, Score, Settings, Tally, Trouble};

/// How many finished games Back is guarded against.
const RECENT_GAMES: usize = 16;

#[derive(Default)]
struct Kept {
    settings: Settings,
    saved: Tally,
    unsaved: Tally,
    settings_trouble: Option<Trouble>,
    tally_trouble: Option<Trouble>,
    recently_tallied: Vec<Game>,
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
        memory.reread_tally();
        window_event_listener_untyped("storage", move |_| memory.reread_tally());
        memory
    }

    fn reread_tally(self) {
        self.0.update(|kept| take(storage::load(), &mut kept.saved, &mut kept.tally_trouble));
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
            tally.merge(&kept.unsaved);
            tally.score(matchup, assisted)
        })
    }

    pub fn record(self, game: &Game) {
        let Some(matchup) = Matchup::of(&game.setup().terms) else { return };
        let won = game.winner() == Some(Player::You);
        let score = Score {
            matchup,
            assisted: game.is_assisted(),
            wins: won.into(),
            losses: (!won).into(),
        };
        self.0.update(|kept| {
            kept.unsaved.add(&score);
            let result = storage::amend(|tally: &mut Tally| tally.merge(&kept.unsaved));
            take(result, &mut kept.saved, &mut kept.tally_trouble);
            if kept.tally_trouble.is_none() {
                kept.unsaved.clear(None);
            }
            kept.recently_tallied.insert(0, game.clone());
            kept.recently_tallied.truncate(RECENT_GAMES);
        });
    }

    /// Whether this is an earlier moment of a game that has counted, as Back can bring up.
    pub fn has_counted(self, game: &Game) -> bool {
        let continues = |finished: &Game| {
            finished.setup() == game.setup()
                && finished.log().zip(game.log()).all(|(a, b)| a.play == b.play)
        };
        game.undo_target().is_some()
            && self.0.with_untracked(|kept| kept.recently_tallied.iter().any(continues))
    }

    pub fn clear_tally(self, only: Option<&Matchup>) {
        self.0.update(|kept| {
            kept.unsaved.clear(only);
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
        let mut parts = vec![paragraph("", trouble.to_string())];
        if matches!(trouble, Trouble::Unreadable(_)) {
            parts.push(button(label, "quiet", move || {
                discard();
                self.reread_tally();
                self.0.update(|kept| kept.settings_trouble = storage::load::<Settings>().err());
            }));
        }
        group("notice", parts)
    }
}
