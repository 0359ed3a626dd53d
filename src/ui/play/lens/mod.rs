//! The lens: each heap's value, the nim-sum, and who wins.

mod options;
mod values;
mod verdict;
mod winning;

use leptos::prelude::*;
use nim_solver::Outcome;
use nim_worker::advice::Topic;

use super::adviser::Answer;
use super::coach::Coach;
use super::table::Table;
use crate::game::{Action, Phase, Piles};
use crate::ui::kit::{checkbox, live, memo, paragraph, section, when};
use crate::ui::words;

/// The position under the lens: the one on the board, or the one that a previewed move would leave.
#[derive(Clone, Copy)]
struct Subject {
    piles: Memo<Piles>,
    phase: Memo<Phase>,
    answer: Memo<Answer>,
}

pub fn view(table: Table, coach: Coach) -> AnyView {
    let switch = checkbox(
        "Lens",
        "switch",
        move || table.lens.get(),
        move |on| {
            table.lens.set(on);
            if !table.is_practice {
                table.app.memory.change_settings(&|settings| settings.lens = on);
            }
        },
    );
    let contents = when(move || table.lens.get(), move || contents(table, coach));
    section("lens-title", "card lens", "Who is winning, and why", vec![switch, contents])
}

fn contents(table: Table, coach: Coach) -> AnyView {
    let on_board = table.adviser.watch(move || Some(table.question_here(Topic::Verdict)));
    let previewed = move || table.game.read().apply(Action::Play(table.preview.get()?)).ok();
    let piles =
        memo(move || previewed().map_or_else(|| table.piles.get(), |game| game.piles().clone()));
    let after_preview = table.adviser.watch(move || {
        table.preview.get().map(|_| table.question(piles.read().heaps(), Topic::Verdict))
    });
    let subject = Subject {
        piles,
        phase: memo(move || previewed().map_or_else(|| table.phase.get(), |game| game.phase())),
        answer: memo(move || match after_preview.get() {
            Answer::Unasked => on_board.get(),
            answer => answer,
        }),
    };
    let caption = live(move || match table.preview.get() {
        Some(play) => paragraph(
            "lens-caption previewing",
            format!("After taking {}:", words::play(&table.ruleset(), play)),
        ),
        None => paragraph("lens-caption", "Open a pile’s line to see why it has its value."),
    });
    let opened = RwSignal::new(None);
    let parts = vec![
        caption,
        values::view(subject, opened),
        options::view(table, move || piles.read().get(opened.get()?).map(|pile| pile.count)),
        live(move || verdict::view(&subject.answer.get(), subject.phase.get())),
        winning::view(table, coach),
    ];
    view! { <div data-testid="lens" data-verdict=move || verdict_word(&on_board.get()).to_owned()>{parts}</div> }.into_any()
}

fn verdict_word(answer: &Answer) -> &'static str {
    match (answer.analysis().map(|analysis| analysis.outcome), answer) {
        (Some(Outcome::Win), _) => "win",
        (Some(Outcome::Loss), _) => "loss",
        (None, Answer::Unknown(_)) => "unknown",
        (None, _) => "pending",
    }
}
