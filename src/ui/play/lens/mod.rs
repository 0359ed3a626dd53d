//! The lens: each heap's value, the nim-sum, and who wins.

mod values;
mod verdict;

use leptos::prelude::*;
use nim_solver::Outcome;
use nim_worker::advice::Topic;

use super::adviser::Answer;
use super::table::Table;
use crate::ui::kit::{checkbox, live, when};

pub fn view(table: Table) -> AnyView {
    let switch = checkbox(
        "Lens",
        "switch",
        move || table.lens.get(),
        move |on| {
            table.lens.set(on);
            table.app.memory.change_settings(&|settings| settings.lens = on);
        },
    );
    view! {
        <section class="card lens" aria-labelledby="lens-title">
            <div class="card-top">
                <h2 id="lens-title">"Who is winning, and why"</h2>
                {switch}
            </div>
            {when(move || table.lens.get(), move || contents(table))}
        </section>
    }
    .into_any()
}

fn contents(table: Table) -> AnyView {
    let answer = table.adviser.watch(move || Some(table.question_here(Topic::Verdict)));
    let verdict = move || {
        let answer = answer.get();
        let word = match (answer.analysis().map(|analysis| analysis.outcome), &answer) {
            (Some(Outcome::Win), _) => "win",
            (Some(Outcome::Loss), _) => "loss",
            (None, Answer::Unknown(_)) => "unknown",
            (None, _) => "pending",
        };
        word.to_owned()
    };
    view! {
        <div data-testid="lens" data-verdict=verdict>
            {values::view(move || (table.piles.get(), answer.get()))}
            {live(move || verdict::view(&answer.get(), table.phase.get()))}
        </div>
    }
    .into_any()
}
