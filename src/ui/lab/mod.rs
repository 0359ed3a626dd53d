//! The Lab: invent a heap game, and see its pattern.

mod chooser;
mod findings;
mod plot;
mod run;
mod table;

use leptos::prelude::*;
use nim_solver::{Convention, Ruleset, Solver, deal};
use run::Run;

use super::address::AddressBar;
use super::kit::{
    Feedback, effect, group, keyed, link, memo, page_heading, paragraph, section, staged,
};
use super::{browser, rules};
use crate::link::{lab_address, opening_address};

pub fn view(address: AddressBar, ruleset: Ruleset) -> AnyView {
    let chosen = RwSignal::new(ruleset);
    let feedback = Feedback::new("game");
    let game = memo(move || chosen.get());
    effect(move || address.replace(lab_address(&game.read())));
    // Each game gets a view and a worker of its own, so a late reply has nowhere to land.
    let generation =
        Memo::new(move |last: Option<&usize>| game.with(|_| last.map_or(0, |last| last + 1)));
    let results = keyed(
        move || vec![generation.get()],
        move |_| staged(move || results(&game.get(), feedback)),
    );
    let side = vec![
        page_heading("", "The Lab"),
        paragraph(
            "intro",
            "Invent a heap game. The Lab works out its Grundy values, proves their period if it can, and lets you play it.",
        ),
        staged(move || chooser::view(chosen, feedback)),
    ];
    group("lab", vec![group("lab-side", side), group("lab-results", vec![results])])
}

fn results(ruleset: &Ruleset, feedback: Feedback) -> AnyView {
    let run = Run::start(ruleset.clone());
    let opening =
        deal(&mut Solver::new(ruleset.clone(), Convention::Normal), None, browser::fresh_seed());
    let mut rule: Vec<AnyView> =
        rules::in_words(ruleset).into_iter().map(|line| paragraph("", line)).collect();
    let play = link(
        opening_address(ruleset, Convention::Normal, &opening),
        "button primary",
        "Play this game".into(),
    );
    rule.push(group("buttons", vec![play]));
    vec![
        section("game-title", "card", &rules::name(ruleset), rule),
        staged(move || {
            section(
                "pattern-title",
                "card",
                "Its pattern",
                vec![findings::pattern(run), run.view(), plot::view(run)],
            )
        }),
        staged(move || section("values-title", "card", "Its values", table::view(run, feedback))),
        staged(move || {
            section("losing-title", "card", "Single heaps that lose", findings::losing(run))
        }),
    ]
    .into_any()
}
