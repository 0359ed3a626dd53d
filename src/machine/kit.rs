//! The sheet for building the same machine by hand. It shows only in print.

use leptos::prelude::*;
use nim_solver::machine::Learner;
use nim_worker::machine::{Cup, CupMove};

use super::state::MachineState;
use super::table::MOST_LABELS;
use super::text::counters_taken;
use crate::games::describe;
use crate::platform::messages::t;

#[component]
pub fn Kit() -> impl IntoView {
    let machine = expect_context::<MachineState>();
    // A label names only the moves, so the sheet is not drawn again as the beads change.
    let labels = Memo::new(move |_| {
        let report = machine.report().filter(|report| report.cup_count <= MOST_LABELS)?;
        let cups = if report.row.is_empty() {
            machine.search.labels.get()?.cups
        } else {
            report.row.clone()
        };
        Some(cups.iter().map(label).collect::<Vec<_>>())
    });
    let steps = move || {
        let run = machine.run.read();
        let (beads, learning) = match run.settings.learner {
            Learner::Reward { beads, reward, punish } => {
                (beads, t!("kit-reward", reward = reward, punish = punish))
            }
            Learner::Remove | Learner::Q { .. } => (1, t!("kit-remove")),
        };
        let game = t!(
            "kit-game",
            rules = describe::in_full(&run.opening.rules),
            piles = describe::position(&run.opening),
            starts = run.settings.starts
        );
        [t!("kit-cups"), t!("kit-beads", count = beads), game, t!("kit-move"), learning]
            .into_iter()
            .map(|step| view! { <li prop:textContent=step /> })
            .collect_view()
    };
    let cut_outs = move || {
        let cut_out = |(name, moves): (String, Vec<String>)| {
            view! {
                <li>
                    <b prop:textContent=name />
                    {moves
                        .into_iter()
                        .map(|line| view! { <span prop:textContent=line /> })
                        .collect_view()}
                </li>
            }
        };
        labels.get().unwrap_or_default().into_iter().map(cut_out).collect_view()
    };
    view! {
        <section class="machine-kit">
            <h2>{t!("kit-title")}</h2>
            <ol>{steps}</ol>
            <Show when=move || labels.read().is_none()>
                <p>{t!("kit-too-many", limit = MOST_LABELS)}</p>
            </Show>
            <ul class="cup-labels">{cut_outs}</ul>
        </section>
    }
}

fn label(cup: &Cup) -> (String, Vec<String>) {
    let line = |play: &CupMove| match counters_taken(&cup.position, &play.leaves) {
        Some(take) => t!("picture-take", take = take),
        None => t!("kit-leave", piles = describe::position(&play.leaves)),
    };
    (describe::position(&cup.position), cup.moves.iter().map(line).collect())
}
