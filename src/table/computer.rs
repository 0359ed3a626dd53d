//! The turn of an opponent that is no person. It highlights its move, and then plays it.

use leptos::prelude::*;
use nim_solver::{AnyMove, Unsolved};
use nim_worker::play::ChooseMove;

use super::game_state::GameState;
use crate::game::{Action, Game};
use crate::platform::browser;
use crate::platform::reactive::{ResettingSignal, SharedMemo};
use crate::platform::worker::{Answer, NoAnswer};

/// How long after choosing a move it shows that move, and makes it.
#[derive(Clone, Copy)]
pub struct Pace {
    pub highlight_milliseconds: u64,
    pub move_milliseconds: u64,
}

const PACE_OF_A_LEVEL: Pace = Pace { highlight_milliseconds: 120, move_milliseconds: 590 };

/// The move that an opponent has chosen. With `None` it has no move, and the machine then gives up.
pub type Decision = SharedMemo<Answer<Option<AnyMove>>>;

#[derive(Clone, Copy)]
pub struct Computer {
    /// The move that it is about to make.
    pub marked: ResettingSignal<Option<AnyMove>>,
    decision: Decision,
}

impl Computer {
    /// It holds its move back while `waits` is true. `decide` is given its dice, which it has only
    /// while it is due to move.
    pub fn new(
        &game: &GameState,
        waits: Signal<bool>,
        pace: Pace,
        decide: impl FnOnce(Memo<Option<u64>>) -> Decision,
    ) -> Self {
        let dice = Memo::new(move |_| game.with(Game::computers_dice).filter(|_| !waits.get()));
        let (decision, marked) = (decide(dice), ResettingSignal::new(game.version));
        let reply =
            Memo::new(move |_| Some((game.version.get(), dice.get()?, decision.get().known()?)));
        Effect::new(move || {
            let Some((_, dice, play)) = reply.get() else { return };
            let action = play.clone().map_or(Action::Resign, |play| Action::Reply { play, dice });
            if game.active.read_untracked().game.apply(action.clone()).is_ok() {
                browser::after(pace.highlight_milliseconds, move || marked.set(play));
                browser::after(pace.move_milliseconds, move || _ = game.send(action));
            }
        });
        Self { marked, decision }
    }

    /// It plays at the level that the game's options name.
    pub fn at_its_level(&game: &GameState, waits: Signal<bool>) -> Self {
        Self::new(&game, waits, PACE_OF_A_LEVEL, |dice| {
            game.task.solve(move || {
                let (seed, level) = (dice.get()?, game.setup.get().options.opponent.level()?);
                Some(ChooseMove { position: game.position(), level, seed })
            })
        })
    }

    /// Why the computer cannot move: its level needs a verdict, and this position has none.
    pub fn declines(&self) -> Option<Unsolved> {
        match self.decision.get() {
            Answer::Unknown(NoAnswer::Unsolved(why)) => Some(why),
            _ => None,
        }
    }
}
