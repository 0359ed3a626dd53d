//! The computer's seat at the table.

use leptos::prelude::*;
use nim_worker::advice::{Advice, Topic};

use super::adviser::Answer;
use super::table::Table;
use crate::game::Action;
use crate::ui::browser;
use crate::ui::kit::{effect, live, memo, nothing, offer, status_region};

const PAUSE_MILLISECONDS: u64 = 420;

/// Makes the computer's moves, and shows why it declines when it does.
pub fn view(table: Table) -> AnyView {
    let choice = table.adviser.watch(move || {
        let seed = table.game.read().computers_dice()?;
        Some(table.question_here(Topic::Choice { level: table.terms().opponent?, seed }))
    });
    let turn = memo(move || (table.setup.get(), table.game.read().computers_dice()));
    effect(move || {
        let (answer, (_, dice)) = (choice.get(), turn.get());
        if let (Some(&Advice::Choice(Some(play))), Some(dice)) = (answer.advice(), dice) {
            browser::while_current(PAUSE_MILLISECONDS, move || {
                table.send(Action::Reply { play, dice });
            });
        }
    });
    let declined = live(move || {
        let Answer::Unknown(obstacle) = choice.get() else { return nothing() };
        let message = format!(
            "{obstacle} This level needs a verdict and will not guess, so it declines to play."
        );
        offer(&message, "Deal a smaller opening", move || table.deal(table.terms()))
    });
    status_region(declined)
}
