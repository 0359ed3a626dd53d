//! A pile that is too large to draw piece by piece.

use std::fmt::Write;

use leptos::prelude::*;

use super::drawing::RowDrawing;
use super::event::BoardEvent;
use crate::components::Button;
use crate::games::interface::Layout;
use crate::platform::messages::t;

const MOUND_LAYERS: u32 = 5;
/// Enough pins to run off the right of the picture, so that nobody takes them for the whole row.
const PINS: u32 = 17;
/// The outline of a pin, from the left of its neck.
const PIN: &str = "a3.6 3.6 0 1 1 3.4 0c6.4 7 5.6 15 2.2 24h-7.8c-3.4-9-4.2-17 2.2-24z";

#[component]
pub fn LargePile(
    drawing: Memo<RowDrawing>,
    layout: Layout,
    on_event: Callback<BoardEvent>,
) -> impl IntoView {
    let label = move || drawing.read().buttons.first().cloned().unwrap_or_default();
    let (pile, is_row) = (untrack(label).pile, layout == Layout::Pins);
    view! {
        <svg
            class="mound"
            class:pins=is_row
            viewBox="0 0 240 50"
            preserveAspectRatio="xMinYMid meet"
            aria-hidden="true"
        >
            <path d=move || if is_row { row_of_pins() } else { mound(label().count) } />
        </svg>
        <div class="buttons">
            <For each=move || label().quantities key=|&take| take let:take>
                <Button
                    label=t!("large-pile-take", take = take)
                    spoken=t!("large-pile-take-spoken", take = take, pile = pile)
                    on_press=move || on_event.run(BoardEvent::Take { pile, take })
                />
            </For>
        </div>
    }
}

/// Draws counters as round-ended strokes of no length. The mound grows with the size's digits.
fn mound(size: u32) -> String {
    let (width, mut path) = (2 * size.max(1).ilog10() + 5, String::new());
    for layer in 0..MOUND_LAYERS {
        for across in 0..width - layer {
            let _ = write!(path, "M{} {}v0", 5 + 10 * across + 5 * layer, 43 - 9 * layer);
        }
    }
    path
}

/// Draws pins that end in three dots.
fn row_of_pins() -> String {
    let mut path = String::new();
    for pin in 0..PINS {
        let _ = write!(path, "M{} 17{PIN}", 5 + 12 * pin);
    }
    for dot in 0..3 {
        let _ = write!(path, "M{} 38a2 2 0 1 0 0 .1z", 12 * PINS + 10 + 10 * dot);
    }
    path
}
