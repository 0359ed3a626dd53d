//! After the game: who held the win, where it changed hands, and a second try.

use leptos::prelude::*;
use nim_solver::{Outcome, Review, Unsolved};
use nim_worker::advice::Topic;

use super::history::passing_button;
use super::{Coach, Told, strip};
use crate::game::{Action, Game, Player};
use crate::ui::kit::{
    button, group, live, live_text, nothing, paragraph, prose, section, status_region, when,
};
use crate::ui::play::adviser::Answer;
use crate::ui::play::table::Table;
use crate::ui::{browser, words};

const MISTAKES_AT_A_TIME: usize = 4;

pub fn view(table: Table, coach: Coach) -> AnyView {
    when(
        move || table.game.read().winner().is_some(),
        move || {
            let listed = RwSignal::new(MISTAKES_AT_A_TIME);
            let body = live(move || {
                let drawn = coach.with_review(|review| findings(table, review, listed));
                drawn.unwrap_or_else(|| match coach.review.get() {
                    Answer::Unknown(obstacle) => paragraph("help", obstacle.to_string()),
                    _ => paragraph("help", "Working it out…"),
                })
            });
            section("review-title", "card review", "Review", vec![body])
        },
    )
}

fn findings(table: Table, review: &Review, listed: RwSignal<usize>) -> AnyView {
    let game = table.game.read_untracked();
    let mistakes: Vec<usize> =
        (0..review.outcomes.len()).filter(|&index| review.is_mistake(index)).collect();
    let unknown = review.outcomes.iter().filter(|outcome| outcome.is_none()).count();
    let mut summary = match mistakes.len() {
        0 if unknown > 0 => "No move that could be judged gave the win away.".to_owned(),
        0 => {
            "No move gave the win away: the opening, and who started, decided this game.".to_owned()
        }
        count => format!("{} gave the win away.", words::counted(count as u32, "move")),
    };
    if unknown > 0 {
        summary = format!(
            "{summary} There is no verdict before move {unknown}. {}",
            Unsolved::TooLargeToSearch
        );
    }
    let mut parts =
        vec![strip::view(review, game.first().unwrap_or(Player::A)), paragraph("", summary)];
    parts.extend(mistakes.iter().take(listed.get()).map(|&index| mistake(table, &game, index)));
    if mistakes.len() > listed.get() {
        parts.push(button("Show more", "quiet", move || *listed.write() += 5 * MISTAKES_AT_A_TIME));
    }
    parts.into_any()
}

fn mistake(table: Table, game: &Game, index: usize) -> AnyView {
    let Some(entry) = game.entry(index) else { return nothing() };
    let show = move |label: &str, moves: usize| {
        button(label, "", move || {
            table.send(Action::Visit(moves));
            table.told.set(Told::Move);
            browser::focus(".status");
        })
    };
    let retry = move |label: &str, index: usize| {
        button(label, "", move || {
            table.send(Action::Retry(index));
            browser::focus(".status");
        })
    };
    let has_reply = index + 1 < game.played();
    let buttons = vec![
        match entry.actor {
            Player::Computer if has_reply => retry("Punish it", index + 1),
            Player::Computer => nothing(),
            _ => retry("Retry", index),
        },
        if has_reply { show("See the reply", index + 1) } else { nothing() },
        show("See the win", index),
    ];
    let cost = if has_reply { "" } else { " That lost on the spot." };
    let told = format!("Move {}: {}.{cost}", index + 1, words::entry(game.ruleset(), entry));
    group("mistake", vec![paragraph("", told), group("buttons", buttons)])
}

/// While a move is being retried: the task, and then whether the new try keeps the win.
pub fn retry(table: Table) -> AnyView {
    let index = move || table.game.read().retrying();
    when(
        move || index().is_some(),
        move || {
            let tried = table.adviser.watch(move || {
                let heaps = table.game.read().entry(index()?)?.after.heaps();
                Some(table.question(heaps, Topic::Verdict))
            });
            let verdict = live_text(move || {
                match (tried.get(), tried.read().analysis().map(|analysis| analysis.outcome)) {
                    (_, Some(Outcome::Loss)) => "Yes: your new move keeps the win.".into(),
                    (_, Some(Outcome::Win)) => "No: your new move gives the win away.".into(),
                    (Answer::Unknown(obstacle), _) => obstacle.to_string(),
                    (Answer::Pending, _) => "Working it out…".into(),
                    _ => "There is a winning move here. Can you find it?".into(),
                }
            });
            let again = move || {
                passing_button(table, "Try again", "", move || Action::Retry(index().unwrap_or(0)))
            };
            let buttons = vec![
                when(move || tried.get() != Answer::Unasked, again),
                passing_button(table, "Back to the review", "", || Action::EndRetry),
            ];
            group(
                "notice",
                vec![status_region(prose("{}", vec![verdict])), group("buttons", buttons)],
            )
        },
    )
}
