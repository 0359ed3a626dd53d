//! Why a pile has its value: what it can become, the values of those, and their mex.

use leptos::prelude::*;
use nim_solver::{Nimber, Options};

use super::state::LensState;
use crate::components::DataTable;
use crate::game::describe;
use crate::platform::messages::{ToMessage, number, t, t_html};
use crate::platform::worker::Answer;

const MOST_SHOWN: usize = 64;

#[component]
pub fn PileOptions() -> impl IntoView {
    let lens = expect_context::<LensState>();
    let contents = move || {
        let note = |text: String| view! { <p prop:textContent=text /> }.into_any();
        let contents = match lens.options.get() {
            Answer::Unasked => return None,
            Answer::Known(options) => {
                let size = *lens.position().heaps.get(lens.explained_pile()?)?;
                view! { <Explanation size options /> }.into_any()
            }
            Answer::Unknown(why) => note(why.to_message()),
            Answer::Pending => note(t!("working-it-out")),
        };
        Some(view! { <div class="why">{contents}</div> })
    };
    view! { <div role="status">{contents}</div> }
}

#[component]
fn Explanation(size: u32, options: Options) -> impl IntoView {
    let (value, count) = (options.value.0, options.examples.len());
    let conclusion = match (count, options.is_complete) {
        (0, true) => t_html!("options-none-html", size = size),
        (0, false) => t_html!("options-unlisted-html", size = size, value = value),
        (_, true) => t_html!("options-mex-html", value = value),
        (..=MOST_SHOWN, false) => t_html!("options-more-alike-html", value = value),
        (_, false) => {
            t_html!("options-more-hidden-html", value = value, hidden = count - MOST_SHOWN)
        }
    };
    let row = |(parts, value): ((u32, u32), Nimber)| {
        view! {
            <tr>
                <th scope="row" prop:textContent=describe::parts(parts) />
                <td prop:textContent=number(value.0) />
            </tr>
        }
    };
    let table = (count > 0).then(|| {
        let headings = vec![t!("options-can-become", size = size), t!("options-worth")];
        view! {
            <DataTable caption=t!("options-caption", size = size) headings>
                {options.examples.into_iter().take(MOST_SHOWN).map(row).collect_view()}
            </DataTable>
        }
    });
    view! {
        {table}
        <p inner_html=conclusion />
    }
}
