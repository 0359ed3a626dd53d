//! A picture whose rows make a grid.

use std::sync::Arc;

use leptos::prelude::*;

use super::place_view::PlaceView;
use super::row_view::watch_row;
use super::scene::Scene;
use crate::components::tiles::{Grid, GridKey};
use crate::platform::reactive::SharedMemo;

#[component]
pub fn GridView(size: [u32; 2], scene: SharedMemo<Arc<Scene>>) -> impl IntoView {
    let rows = scene.get_untracked().position.picture.rows.clone();
    let lines: Vec<_> =
        rows.into_iter().rev().map(|row| watch_row(row, scene, true.into())).collect();
    let square = move |[x, y]: [u32; 2]| {
        let drawing = lines[y as usize];
        let shape = Memo::new(move |_| drawing.read().place(x as usize).map(|place| place.shape));
        (move || shape.get().map(|shape| view! { <PlaceView shape drawing /> })).into_any()
    };
    view! {
        <Grid size square />
        <Show when=move || scene.read().marks.losing.is_some()>
            <GridKey />
        </Show>
    }
}
