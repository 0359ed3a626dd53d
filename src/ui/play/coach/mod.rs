//! The coach. It says nothing until it is asked, or the game is over.

pub mod hint;
pub mod history;
pub mod practice;
pub mod review;
mod strip;

use leptos::prelude::*;
use nim_solver::{Hint, Move, Review};
use nim_worker::advice::{Advice, Topic};

use super::adviser::Answer;
use super::table::Table;
use crate::game::{Action, LARGEST_DRAWN, Phase};
use crate::ui::kit::effect;

/// How much of the best move has been told, for the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Told {
    Nothing,
    Whether,
    Pile,
    Move,
}

/// What the coach knows. The board, the lens and the log all show parts of it.
#[derive(Clone, Copy)]
pub struct Coach {
    pub hint: Memo<Answer>,
    pub shows_winning: RwSignal<bool>,
    pub winning: Memo<Answer>,
    pub review: Memo<Answer>,
    told: RwSignal<Told>,
}

impl Coach {
    pub fn new(table: Table) -> Self {
        let shows_winning = RwSignal::new(false);
        let marks_wanted = move || {
            shows_winning.get()
                && table.lens.get()
                && matches!(table.phase.get(), Phase::Turn(_) | Phase::Choosing)
        };
        effect(move || {
            if marks_wanted() && !table.game.read().is_assisted() {
                table.send(Action::MarkAssisted);
            }
        });
        let review = table.adviser.watch(move || {
            let game = table.game.read();
            game.winner()?;
            let moves = game.log().map(|entry| entry.play).collect();
            Some(table.question(game.setup().opening.heaps().to_vec(), Topic::Review { moves }))
        });
        Self {
            hint: table.adviser.watch(move || {
                (table.told.get() > Told::Nothing).then(|| table.question_here(Topic::Hint))
            }),
            shows_winning,
            winning: table.adviser.watch(move || {
                marks_wanted().then(|| {
                    table.question_here(Topic::WinningMoves { in_full_up_to: LARGEST_DRAWN })
                })
            }),
            review,
            told: table.told,
        }
    }

    /// The hint, once at least this much of it has been told.
    pub fn hint_at(self, least: Told) -> Option<Hint> {
        match self.hint.read().advice()? {
            Advice::Hint(hint) if self.told.get() >= least => hint.clone(),
            _ => None,
        }
    }

    pub fn winning_moves(self) -> Vec<Move> {
        match self.winning.read().advice() {
            Some(Advice::WinningMoves { moves, .. }) => moves.clone(),
            _ => Vec::new(),
        }
    }

    pub fn with_review<T>(self, read: impl FnOnce(&Review) -> T) -> Option<T> {
        match self.review.read().advice()? {
            Advice::Review(review) => Some(read(review)),
            _ => None,
        }
    }
}
