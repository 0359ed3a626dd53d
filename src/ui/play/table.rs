//! The signals that hold the state machine, and the one way to change it.

use std::sync::Arc;

use leptos::prelude::*;
use nim_solver::{Move, Opening, Outcome, Ruleset};
use nim_worker::advice::{Advice, Question, Topic};

use super::adviser::{Adviser, Answer};
use super::coach::Told;
use super::news::News;
use crate::game::{Action, Game, Phase, Piles, Setup, Spot, Starter, Terms};
use crate::ui::browser;
use crate::ui::kit::{Feedback, Voice, effect, memo};
use crate::ui::shell::App;

/// Where a refusal is shown, unless its cause is elsewhere.
pub const BY_THE_FORM: &str = "move";

/// What the pointer or the focus is about to do on the board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Aim {
    pub play: Option<Move>,
    /// The first of two presses: a first tap, or the first token of a span.
    pub anchor: Option<Spot>,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub app: App,
    pub game: ReadSignal<Game>,
    write_game: WriteSignal<Game>,
    pub setup: Memo<Arc<Setup>>,
    pub piles: Memo<Piles>,
    pub phase: Memo<Phase>,
    pub aim: RwSignal<Aim>,
    /// The legal move that is pointed at or typed.
    pub preview: Memo<Option<Move>>,
    pub lens: RwSignal<bool>,
    /// Whether the player typed this opening, in which case a change of game keeps it.
    pub opening_is_typed: RwSignal<bool>,
    /// A practice position is neither tallied nor a source of settings.
    pub is_practice: bool,
    /// Any change of position starts the hints again.
    pub told: RwSignal<Told>,
    pub adviser: Adviser,
    pub announcer: Voice,
    pub feedback: Feedback,
    dealing: RwSignal<Option<Setup>>,
}

impl Table {
    pub fn new(app: App, game: Game, lens: Option<bool>, is_practice: bool) -> Self {
        let (game, write_game) = signal(game);
        let aim = RwSignal::new(Aim::default());
        let table = Self {
            app,
            game,
            write_game,
            setup: memo(move || game.read().setup().clone()),
            piles: memo(move || game.read().piles().clone()),
            phase: memo(move || game.read().phase()),
            aim,
            preview: memo(move || aim.get().play.or_else(|| game.read().drafted().ok())),
            lens: RwSignal::new(lens.unwrap_or(app.memory.settings().lens)),
            opening_is_typed: RwSignal::new(false),
            is_practice,
            told: RwSignal::new(Told::Nothing),
            adviser: Adviser::new(),
            announcer: Voice::default(),
            feedback: Feedback::new(BY_THE_FORM),
            dealing: RwSignal::new(None),
        };
        table.start_dealt_games();
        table
    }

    pub fn terms(self) -> Terms {
        self.setup.read().terms.clone()
    }

    pub fn ruleset(self) -> Ruleset {
        self.terms().ruleset
    }

    /// Whether the action was accepted.
    pub fn send(self, action: Action) -> bool {
        self.send_from(BY_THE_FORM, action)
    }

    pub fn send_from(self, place: &'static str, action: Action) -> bool {
        let (news, is_mark) = (News::of(&action), action == Action::MarkAssisted);
        let result = self.game.read_untracked().apply(action);
        let game = match result {
            Ok(game) if self.is_practice => game,
            Ok(game) => self.app.memory.follow(game),
            Err(refusal) => {
                self.feedback.refuse(place, refusal.to_string());
                return false;
            }
        };
        if let Some(news) = news {
            self.announcer.say(news.spoken(&game));
            self.dealing.set(None);
            self.told.set(Told::Nothing);
        }
        if !is_mark {
            self.feedback.clear();
            self.aim.set(Aim::default());
        }
        self.write_game.set(game);
        if matches!(news, Some(News::Start)) {
            self.adviser.resume();
        }
        true
    }

    /// A question about these heaps, in the game on the table.
    pub fn question(self, heaps: Vec<u32>, topic: Topic) -> Question {
        let Terms { ruleset, convention, .. } = self.terms();
        Question { ruleset, convention, heaps, topic }
    }

    pub fn question_here(self, topic: Topic) -> Question {
        self.question(self.piles.read().heaps(), topic)
    }

    /// Starts a game on these terms from a random opening.
    pub fn deal(self, terms: Terms) {
        self.dealing.set(Some(Setup {
            terms,
            opening: Opening::default(),
            seed: browser::fresh_seed(),
        }));
    }

    fn start_dealt_games(self) {
        let dealt = self.adviser.watch(move || {
            let Setup { terms, seed, .. } = self.dealing.get()?;
            let wanted = terms.opponent.map(|_| match terms.starter {
                Starter::You => Outcome::Win,
                Starter::Ask if seed % 2 == 0 => Outcome::Win,
                Starter::Ask | Starter::Computer => Outcome::Loss,
            });
            let Terms { ruleset, convention, .. } = terms;
            Some(Question {
                ruleset,
                convention,
                heaps: Vec::new(),
                topic: Topic::Deal { wanted, seed },
            })
        });
        effect(move || {
            let (answer, Some(setup)) = (dealt.get(), self.dealing.get_untracked()) else { return };
            if let Some(Advice::Deal(heaps)) = answer.advice()
                && let Ok(opening) = Opening::new(heaps.clone())
            {
                self.opening_is_typed.set(false);
                self.send(Action::Start(Setup { opening, ..setup }));
            } else if let Answer::Unknown(obstacle) = answer {
                self.feedback.refuse(BY_THE_FORM, format!("No opening was dealt. {obstacle}"));
                self.dealing.set(None);
            }
        });
    }
}
