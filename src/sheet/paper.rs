//! What both pages have.

use leptos::prelude::*;
use nim_solver::Outcome;

use crate::components::tiles::{Strip, Tile};

/// The sizes from 0 up, each with its colour or blank, under a heading. A game without a strip shows nothing.
#[component]
pub fn PaperStrip(heading: String, colours: Vec<Option<Outcome>>) -> impl IntoView {
    let tile = |(size, outcome): (usize, Option<Outcome>)| view! { <Tile name=size.to_string() outcome /> };
    (!colours.is_empty()).then(|| {
        view! {
            <h3 prop:textContent=heading />
            <Strip>{colours.into_iter().enumerate().map(tile).collect_view()}</Strip>
        }
    })
}
