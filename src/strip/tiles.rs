//! The strip or the grid, as tiles to press.

use leptos::html;
use leptos::prelude::*;
use nim_worker::strip::SolveStrip;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::colouring::Showing;
use super::state::StripState;
use crate::components::tiles::{Grid, GridKey, Strip, TileButton, outcome_word};
use crate::components::{FocusMove, tabindex};
use crate::platform::messages::{plain_numbers, t};

/// The square that a key leads to. The second pile grows upwards.
fn square_after([x, y]: [u32; 2], key: FocusMove, last: u32) -> [u32; 2] {
    match key {
        FocusMove::Next => [last.min(x + 1), y],
        FocusMove::Previous => [x.saturating_sub(1), y],
        FocusMove::Up => [x, last.min(y + 1)],
        FocusMove::Down => [x, y.saturating_sub(1)],
        FocusMove::First => [0, y],
        FocusMove::Last => [last, y],
    }
}

#[component]
pub fn Tiles() -> impl IntoView {
    let state = expect_context::<StripState>();
    let (frame, tab_stop) = (NodeRef::<html::Div>::new(), RwSignal::new([0, 0]));
    let shape = Memo::new(move |_| (state.strip().is_grid, state.last()));
    let move_focus = move |event: KeyboardEvent| {
        let (key, (is_grid, last)) = (FocusMove::of(&event)?, shape.get());
        let [x, y] = square_after(tab_stop.get(), key, last);
        event.prevent_default();
        let number = SolveStrip::tile_at([x, if is_grid { y } else { 0 }]);
        let tile = frame.get()?.query_selector(&format!("[data-number='{number}']")).ok()??;
        tile.dyn_into::<HtmlElement>().ok()?.focus().ok()
    };
    let tiles = move || {
        let (is_grid, last) = shape.get();
        tab_stop.set([0, 0]);
        if is_grid {
            let square = move |square| view! { <PressedTile square tab_stop /> }.into_any();
            return view! {
                <Grid size=[last + 1; 2] square />
                <GridKey />
            }
            .into_any();
        }
        let tile = move |size| view! { <PressedTile square=[size, 0] tab_stop /> };
        view! { <Strip>{(0..=last).map(tile).collect_view()}</Strip> }.into_any()
    };
    view! {
        <div class="tiles" node_ref=frame on:keydown=move |event| _ = move_focus(event)>
            {tiles}
        </div>
    }
}

#[component]
fn PressedTile(square: [u32; 2], tab_stop: RwSignal<[u32; 2]>) -> impl IntoView {
    let (state, number) = (expect_context::<StripState>(), SolveStrip::tile_at(square));
    let name = plain_numbers(&untrack(|| state.strip()).piles_of(number)).join(", ");
    let outcome = Memo::new(move |_| state.colour(number));
    let is_wrong = move || {
        let score = state.score.read();
        score.iter().flat_map(|score| &score.wrong).any(|&(wrong, _)| wrong == number)
    };
    let spoken = {
        let name = name.clone();
        move || {
            let colour = outcome.get().map_or("blank", outcome_word);
            t!("strip-tile", size = name.clone(), colour = colour, is_wrong = is_wrong())
        }
    };
    view! {
        <TileButton
            name
            outcome
            class:wrong=is_wrong
            attr:data-number=number
            attr:tabindex=move || tabindex(tab_stop.get() == square)
            attr:aria-label=spoken
            attr:aria-disabled=move || (state.showing() == Showing::Answers).then_some("true")
            on:focus=move |_| tab_stop.set(square)
            on:click=move |_| state.cycle(number)
        />
    }
}
