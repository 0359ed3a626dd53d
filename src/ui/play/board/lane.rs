//! Draws one line of the table.

use leptos::prelude::*;

use super::model::{Cell, Lane, PileButton, Place};
use crate::game::Spot;
use crate::ui::kit::{group, nothing, paragraph};
use crate::ui::words;

/// More pile buttons than this in one lane are drawn narrow.
const ROOMY_BUTTONS: usize = 3;

pub fn view(lane: Lane) -> AnyView {
    let class =
        if lane.buttons.len() > ROOMY_BUTTONS { "lane-piles crowded" } else { "lane-piles" };
    let buttons = group(class, lane.buttons.into_iter().map(pile_button).collect());
    if let Some(note) = lane.note {
        return group("lane undrawn", vec![buttons, paragraph("lane-note", note)]);
    }
    group("lane", vec![buttons, group("places", lane.places.into_iter().map(place).collect())])
}

fn pile_button(button: PileButton) -> AnyView {
    view! {
        <button
            type="button"
            class=button.class
            tabindex=tabindex(button.is_tab_stop)
            data-testid="pile"
            data-pile=button.id.to_string()
            data-count=button.count.to_string()
            aria-label=button.label
            aria-pressed=button.selected.to_string()
            disabled=!button.playable
        >
            <span>{format!("Pile {}", button.id)}</span>
            " "
            <strong>{words::number(button.count)}</strong>
        </button>
    }
    .into_any()
}

fn place(place: Place) -> AnyView {
    view! {
        <span class="place" data-tag=place.tag.map(|id| id.to_string())>
            {cell(place.token)}
            {place.gap.map_or_else(nothing, cell)}
        </span>
    }
    .into_any()
}

fn cell(cell: Cell) -> AnyView {
    let spot = cell.spot.map(spot_text);
    match cell.label {
        Some(label) => {
            view! { <button type="button" class=cell.class tabindex=tabindex(cell.is_tab_stop) data-spot=spot aria-label=label /> }.into_any()
        }
        None => view! { <span class=cell.class data-spot=spot /> }.into_any(),
    }
}

fn tabindex(is_tab_stop: bool) -> &'static str {
    if is_tab_stop { "0" } else { "-1" }
}

fn spot_text(spot: Spot) -> String {
    format!("{}:{}{}", spot.pile, spot.index, if spot.gap { "+" } else { "" })
}

/// The spot that an element drawn here stands for.
pub fn spot_of(element: &web_sys::Element) -> Option<Spot> {
    let text = element.get_attribute("data-spot")?;
    let (pile, index) = text.trim_end_matches('+').split_once(':')?;
    Some(Spot { pile: pile.parse().ok()?, index: index.parse().ok()?, gap: text.ends_with('+') })
}
