//! One place in a row: a piece or the hole that it left, and the gap after it.

use leptos::prelude::*;

use super::drawing::{PieceFace, Place, PlaceShape, RowDrawing};
use super::pile_button::PileButton;
use crate::components::tabindex;
use crate::games::interface::Spot;

#[component]
pub fn PlaceView(shape: PlaceShape, drawing: Memo<RowDrawing>) -> impl IntoView {
    let piece = move |pick: fn(&Place) -> &PieceFace| {
        Memo::new(move |_| drawing.read().place(shape.index).map(pick).cloned().unwrap_or_default())
    };
    let token = piece(|place| &place.token);
    let token = match shape.token {
        Some((spot, true)) => view! { <PieceButton spot piece=token /> }.into_any(),
        inert => view! {
            <span
                class=move || token.read().class.clone()
                data-spot=inert.map(|(spot, _)| spot.to_string())
                data-colour=move || token.read().colour
                aria-hidden="true"
            >
                <i
                    data-number=move || token.read().number
                    data-sign=move || token.read().sign.clone()
                />
            </span>
        }
        .into_any(),
    };
    view! {
        <div class="place" class:goes-on=shape.goes_on>
            {shape
                .pile_button
                .map(|pile| {
                    view! { <PileButton pile face=move || drawing.read().button(pile).cloned() /> }
                })}
            {token}
            {shape.gap.map(|spot| view! { <PieceButton spot piece=piece(|place| &place.gap) /> })}
        </div>
    }
}

/// A piece or a gap that is part of some legal move.
#[component]
fn PieceButton(spot: Spot, piece: Memo<PieceFace>) -> impl IntoView {
    view! {
        <button
            type="button"
            class=move || piece.read().class.clone()
            tabindex=move || tabindex(piece.read().is_tab_stop)
            aria-label=move || piece.read().label()
            data-spot=spot.to_string()
            data-colour=move || piece.read().colour
        >
            <i
                data-number=move || piece.read().number
                data-sign=move || piece.read().sign.clone()
            />
        </button>
    }
}
