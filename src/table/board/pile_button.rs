//! A pile's label, which is also the button that chooses it for the form.

use leptos::prelude::*;

use super::badges::Badges;
use super::drawing::PileFace;
use crate::components::tabindex;
use crate::platform::messages::number;

#[component]
pub fn PileButton(
    pile: usize,
    face: impl Fn() -> Option<PileFace> + Send + Sync + 'static,
) -> impl IntoView {
    let face = Memo::new(move |_| face().unwrap_or_default());
    view! {
        <button
            type="button"
            class=move || face.read().class.clone()
            style=("--count", move || face.read().count.to_string())
            tabindex=move || tabindex(face.read().is_tab_stop)
            data-testid="pile"
            data-pile=pile
            data-count=move || face.read().count
            aria-label=move || face.read().spoken.clone()
            aria-pressed=move || face.read().is_selected.to_string()
            disabled=move || !face.read().has_move
        >
            <span class="pile-name" prop:textContent=move || face.read().name.clone() />
            " "
            <strong prop:textContent=move || number(face.read().count) />
            <span class="badges" aria-hidden="true">
                {move || view! { <Badges badges=face.read().badges.clone() /> }}
            </span>
        </button>
    }
}
