//! What perfect play says of the machine's cups.

use leptos::prelude::*;
use nim_solver::Position;

use super::state::MachineState;
use crate::components::{Card, Checkbox};
use crate::game::link::opening_address;
use crate::games::describe;
use crate::platform::messages::t;

#[component]
pub fn MachineLens() -> impl IntoView {
    let machine = expect_context::<MachineState>();
    let findings = move || {
        let report = machine.report().filter(|_| machine.lens.get())?;
        let link = |position: &Position| {
            view! {
                <li>
                    <a
                        class="button"
                        href=opening_address(position)
                        prop:textContent=describe::position(position)
                    />
                </li>
            }
        };
        Some(view! {
            <p prop:textContent=t!("machine-lens-key") />
            <p prop:textContent=t!(
                "machine-mistakes", count = report.mistake_count, is_cut = report.mistakes.len() < report.mistake_count
            ) />
            <ul class="buttons mistakes" data-testid="machine-mistakes">
                {report.mistakes.iter().map(link).collect_view()}
            </ul>
        })
    };
    view! {
        <Card name="machine-lens" title=t!("machine-lens-title")>
            <Checkbox
                class="switch"
                label=t!("lens-switch")
                checked=move || machine.lens.get()
                on_change=move |on| machine.lens.set(on)
            />
            {findings}
        </Card>
    }
}
