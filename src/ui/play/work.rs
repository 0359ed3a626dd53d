//! The worker's progress, with Cancel.

use leptos::prelude::*;
use nim_solver::SEARCH_POSITIONS;

use super::adviser::Activity;
use super::table::Table;
use crate::ui::kit::{live, nothing, offer, working};
use crate::ui::words::number;
use crate::worker::WorkerFailed;

pub fn view(table: Table) -> AnyView {
    let adviser = table.adviser;
    let (cancel, resume) = (move || adviser.cancel(), move || adviser.resume());
    live(move || match adviser.activity.get() {
        Activity::Idle => nothing(),
        Activity::Extending { range, goal } => {
            let label = format!("Computing values: heap {} of {}", number(range), number(goal));
            working(label, (range, goal), cancel)
        }
        Activity::Searching { positions } => {
            let (done, most) = (number(positions), number(SEARCH_POSITIONS));
            let label = format!("Searching: {done} of at most {most} positions");
            working(label, (positions, SEARCH_POSITIONS), cancel)
        }
        Activity::Cancelled => offer("The computation is cancelled.", "Resume", resume),
        Activity::Failed => offer(&WorkerFailed.to_string(), "Retry", resume),
    })
}
