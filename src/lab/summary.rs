//! The result in two lines, which keep their height so that the fields below do not move.

use leptos::prelude::*;
use nim_worker::lab::ValuesSummary;

use super::current_game::CurrentGame;
use super::values::RunState;
use crate::components::Card;
use crate::components::figures::count;
use crate::games::describe;
use crate::platform::messages::t_html;

#[component]
pub fn Summary(game: CurrentGame, run: RunState) -> impl IntoView {
    let headline = move || match run.summary() {
        Some(ValuesSummary { period: Some(period), .. }) => t_html!(
            "lab-period-html",
            period = count("period", period.length),
            preperiod = count("preperiod", period.start),
        ),
        Some(ValuesSummary { has_closed_form: true, .. }) => t_html!("lab-solved-html"),
        Some(ValuesSummary { extent, .. }) => {
            t_html!("lab-no-period-html", range = count("range", extent))
        }
        None => t_html!("lab-working-html"),
    };
    view! {
        <Card name="lab-summary" title=move || describe::name(&game.get())>
            <p class="headline" inner_html=headline />
        </Card>
    }
}
