//! Hints in stages: whether a win exists, which pile, and the move with its reason.

use leptos::prelude::*;
use nim_solver::{Hint, Outcome, Reason};

use super::{Coach, Told};
use crate::game::{Action, Phase};
use crate::ui::kit::{button_if, effect, live, nothing, paragraph, status_region};
use crate::ui::play::adviser::Answer;
use crate::ui::play::table::{Aim, BY_THE_FORM, Table};
use crate::ui::{browser, words};

pub fn button(table: Table) -> AnyView {
    let press = move || {
        let mover = table.game.read().person_to_move();
        if let Err(refusal) = mover {
            return table.feedback.refuse(BY_THE_FORM, refusal.to_string());
        }
        table.send(Action::MarkAssisted);
        table.feedback.clear();
        table.aim.set(Aim::default());
        table.told.update(|told| {
            *told = match told {
                Told::Nothing => Told::Whether,
                Told::Whether => Told::Pile,
                Told::Pile | Told::Move => Told::Move,
            };
        });
    };
    button_if("Hint", "", move || table.game.read().person_to_move().is_ok(), press)
}

pub fn view(table: Table, coach: Coach) -> AnyView {
    effect(move || {
        if table.told.get() > Told::Nothing {
            browser::after_render(|| browser::reveal(".hint"));
        }
    });
    status_region(live(move || {
        let said = match (coach.hint.get(), coach.hint_at(Told::Whether)) {
            (_, Some(hint)) => advice(table, &hint),
            (Answer::Pending, _) => "Working it out…".into(),
            (Answer::Unknown(obstacle), _) => format!("No hint. {obstacle}"),
            _ => return nothing(),
        };
        paragraph("notice hint", said)
    }))
}

fn advice(table: Table, hint: &Hint) -> String {
    let play = words::play(&table.ruleset(), hint.play);
    let Phase::Turn(mover) = table.phase.get() else { return String::new() };
    match (table.told.get(), hint.after.outcome) {
        (Told::Whether, Outcome::Loss) => {
            "There is a winning move. Press Hint again for its pile.".into()
        }
        (Told::Pile, Outcome::Loss) => {
            format!("Look at pile {}. Press Hint again for the move.", hint.play.pile)
        }
        (_, Outcome::Loss) => {
            format!("{} by taking {play}. {}", words::player_does(mover, "win"), reason(hint))
        }
        (Told::Whether, Outcome::Win) => {
            "No move wins here against best play. Press Hint again for a way to play on.".into()
        }
        (Told::Pile, Outcome::Win) => {
            format!("Still lost, but try pile {}. Press Hint again for the move.", hint.play.pile)
        }
        (_, Outcome::Win) if hint.ends_game => {
            format!("Take {play}. It loses, but so does every move.")
        }
        (_, Outcome::Win) => format!(
            "Take {play}. It loses to best play, as every move does, but it keeps the game going."
        ),
    }
}

fn reason(hint: &Hint) -> &'static str {
    match hint.after.reason {
        _ if hint.ends_game => "That is the last move.",
        Reason::NimSum => "That leaves a nim-sum of 0, which any reply must upset.",
        Reason::BoutonLarge => {
            "That leaves a nim-sum of 0 and a value above 1, so the other side loses in misère play too."
        }
        Reason::BoutonSmall => {
            "That leaves an odd number of piles worth 1 and none worth more, so the last move falls to the other side."
        }
        Reason::KaylesRegular => {
            "That leaves a nim-sum of 0, in rows that are not among misère Kayles’s exceptions."
        }
        Reason::KaylesException => {
            "That leaves one of Sibert and Conway’s exceptions, so the other side loses in misère play although the nim-sum is not 0."
        }
        _ => "An exhaustive search finds that every reply to it loses.",
    }
}
