//! Above the board: whose turn it is or who won, and the rule. Below it: the last move.

use leptos::prelude::*;
use nim_solver::{Move, Ruleset};

use super::table::Table;
use crate::game::{Game, Gesture, Phase, Player, Spot};
use crate::ui::kit::{group, live, live_text, nothing, paragraph, span};
use crate::ui::{rules, words};

pub fn view(table: Table) -> AnyView {
    let phase = move || match table.phase.get() {
        Phase::Choosing | Phase::Turn(_) => "playing".to_owned(),
        Phase::Won(_) | Phase::Stopped => "over".to_owned(),
    };
    let winner = move || match table.phase.get() {
        Phase::Won(Player::A) => Some("A".to_owned()),
        Phase::Won(Player::B) => Some("B".to_owned()),
        Phase::Won(Player::You) => Some("you".to_owned()),
        Phase::Won(Player::Computer) => Some("computer".to_owned()),
        _ => None,
    };
    let game = move || {
        let terms = table.terms();
        let rule = words::convention_name(terms.convention).to_ascii_lowercase();
        format!("{}, {rule} play.", rules::name(&terms.ruleset))
    };
    let ending = move || words::ending_rule(&table.ruleset(), table.terms().convention);
    let level = live(move || {
        table.terms().opponent.filter(|_| !table.is_practice).map_or_else(nothing, |level| {
            paragraph("level", format!("{} {}.", level.name(), level.description()))
        })
    });
    let invented = live(move || match table.ruleset() {
        ruleset @ Ruleset::Octal(_) if !ruleset.is_named() => {
            paragraph("level", rules::in_words(&ruleset).join(" "))
        }
        _ => nothing(),
    });
    let status = view! {
        <p class="status" tabindex="-1" data-testid="status" data-phase=phase data-winner=winner>
            {live_text(move || words::phase(table.phase.get()))}
        </p>
    };
    let rule = live(move || group("rule", vec![span("", game()), span("ending", ending())]));
    group("heading", vec![status.into_any(), rule, invented, level])
}

pub fn last_move(table: Table) -> AnyView {
    live(move || {
        let (game, anchor) = (table.game.read(), table.aim.get().anchor);
        let text = match game.last_shown() {
            _ if game.phase() == Phase::Choosing => "Choose who starts, below.".into(),
            _ if anchor.is_some() => second_press(&game, anchor).into(),
            Some(entry) => words::entry_in_full(game.ruleset(), entry),
            None => how_to_move(game.ruleset()),
        };
        paragraph("last-move", text)
    })
}

fn second_press(game: &Game, anchor: Option<Spot>) -> &'static str {
    let may_go_alone = |Spot { pile, index, .. }: Spot| {
        game.ruleset().check(game.piles().count(pile), Move { pile, take: 1, left: index }).is_ok()
    };
    match Gesture::of(game.ruleset()) {
        Gesture::Span if anchor.is_some_and(may_go_alone) => {
            "Now pick the last token to take. For just one, pick it again."
        }
        Gesture::Span => "Now pick the last token to take.",
        _ => "Tap it again to make this move.",
    }
}

fn how_to_move(ruleset: &Ruleset) -> String {
    let noun = words::token_noun(ruleset);
    match Gesture::of(ruleset) {
        Gesture::Tail if *ruleset == Ruleset::one_two_three() => {
            "Pick one of a pile’s last three counters.".into()
        }
        Gesture::Tail if *ruleset == Ruleset::Nim => {
            "Pick a counter to take it and all to its right.".into()
        }
        Gesture::Tail => {
            format!("Count an allowed number from a pile’s right, and pick that {noun}.")
        }
        Gesture::TokenOrGap if ruleset.largest_take() == Some(1) => {
            format!("Pick a {noun} to take it.")
        }
        Gesture::TokenOrGap if ruleset.quantities(u32::MAX).eq([2]) => {
            format!("Pick the gap between two {noun}s to take both.")
        }
        Gesture::TokenOrGap => format!("Pick a {noun}, or the gap between two to take both."),
        Gesture::Span => format!("Pick the first and the last {noun} to take."),
    }
}
