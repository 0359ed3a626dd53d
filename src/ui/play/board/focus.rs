//! One tab stop for the whole board, arrow keys within it, and a focus that outlives its pile.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::model::Stop;
use crate::game::{Game, Gesture};
use crate::ui::browser;
use crate::ui::kit::effect;
use crate::ui::play::table::Table;

const LIVE_PILE: &str = ".board .pile:enabled";
const LIVE_BUTTON: &str = ".board button:enabled";

/// Where Tab enters the board: where the focus last was, or the nearest place that still exists.
pub fn tab_stop(game: &Game, last: Stop) -> Option<Stop> {
    let (ruleset, piles) = (game.ruleset(), game.piles());
    if let Stop::Spot(spot) = last
        && let Some(pile) = piles.get(spot.pile).filter(|pile| pile.is_drawn())
        && Gesture::of(ruleset).is_live(ruleset, pile.count, spot)
    {
        return Some(last);
    }
    let from = last.pile();
    let mut ids = (from..piles.next_id()).chain((0..from).rev());
    ids.find(|&id| ruleset.has_move(piles.count(id))).map(Stop::Pile)
}

/// A move can take away the very element that has the focus.
pub fn keep_on_board(table: Table, has_focus: StoredValue<bool>) {
    effect(move || {
        table.piles.with(|_| table.setup.with(|_| ()));
        browser::while_current(0, move || {
            if has_focus.get_value() {
                let stop = browser::find(".board [tabindex='0']");
                browser::rescue_focus(stop.or_else(|| browser::find(".status")));
            }
        });
    });
}

pub fn follow_key(event: &KeyboardEvent) {
    let (among, step) = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
        "ArrowRight" => (LIVE_BUTTON, 1),
        "ArrowLeft" => (LIVE_BUTTON, -1),
        "ArrowDown" => (LIVE_PILE, 1),
        "ArrowUp" => (LIVE_PILE, -1),
        "Home" => (LIVE_BUTTON, i32::MIN),
        "End" => (LIVE_BUTTON, i32::MAX),
        _ => return,
    };
    event.prevent_default();
    if let Some(next) =
        browser::target(event, "button").and_then(|from| neighbour(&from, among, step))
    {
        let _ = next.focus();
    }
}

/// The element `step` places from `from` among those that match, stopping at either end.
fn neighbour(from: &Element, among: &str, step: i32) -> Option<HtmlElement> {
    let all = document().query_selector_all(among).ok()?;
    let precedes = |index: &u32| {
        all.get(*index).is_some_and(|node| {
            from.compare_document_position(&node) & web_sys::Node::DOCUMENT_POSITION_PRECEDING != 0
        })
    };
    let before = (0..all.length()).collect::<Vec<u32>>().partition_point(precedes) as u32;
    let between = step > 0 && !from.matches(among).ok()?;
    let index = before.saturating_add_signed(step - i32::from(between));
    all.get(index.min(all.length().checked_sub(1)?))?.dyn_into().ok()
}
