//! The exceptions of misère Kayles: the two that short rows can meet, and Sibert and Conway's full list.

use leptos::prelude::*;
use nim_solver::Outcome;

use crate::components::Disclosure;
use crate::games::heaps::kayles;
use crate::platform::messages::t;

fn items(texts: Vec<String>) -> impl IntoView {
    texts.into_iter().map(|text| view! { <li prop:textContent=text /> }).collect_view()
}

#[component]
pub fn Traps() -> impl IntoView {
    view! { <ul class="traps">{items(kayles::traps())}</ul> }
}

#[component]
pub fn Families() -> impl IntoView {
    let list = |outcome: Outcome| view! { <ul>{items(kayles::families(outcome))}</ul> };
    view! {
        <div class="families">
            <Disclosure name="families" summary=t!("families-title")>
                <p>{t!("families-losing")}</p>
                {list(Outcome::Loss)}
                <p>{t!("families-winning")}</p>
                {list(Outcome::Win)}
            </Disclosure>
        </div>
    }
}
