//! The worker's progress, with Cancel.

use leptos::prelude::*;
use nim_solver::SEARCH_POSITIONS;

use super::adviser::Activity;
use super::table::Table;
use crate::ui::kit::{button, group, live, nothing, paragraph, progress};
use crate::ui::words::number;
use crate::worker::WorkerFailed;

pub fn view(table: Table) -> AnyView {
    let adviser = table.adviser;
    let cancel = move || button("Cancel", "", move || adviser.cancel());
    let resume = move |label: &str| button(label, "", move || adviser.resume());
    live(move || {
        let parts = match adviser.activity.get() {
            Activity::Idle => return nothing(),
            Activity::Extending { range, goal } => {
                let label = format!("Computing values: heap {} of {}", number(range), number(goal));
                vec![progress(label, range, goal), cancel()]
            }
            Activity::Searching { positions } => {
                let label = format!(
                    "Searching: {} of at most {} positions",
                    number(positions),
                    number(SEARCH_POSITIONS)
                );
                vec![progress(label, positions, SEARCH_POSITIONS), cancel()]
            }
            Activity::Cancelled => {
                vec![paragraph("", "The computation is cancelled."), resume("Resume")]
            }
            Activity::Failed => vec![paragraph("", WorkerFailed.to_string()), resume("Retry")],
        };
        group("notice", parts)
    })
}
