//! A lesson's strip and grid, with what is known so far.

use leptos::prelude::*;

use super::model::{Square, Tag};
use crate::components::tiles::{Grid, GridKey, Strip, Tile};

#[component]
fn TaggedTile(
    name: String,
    tag: Option<Tag>,
    #[prop(optional)] is_reachable: bool,
) -> impl IntoView {
    let (outcome, figure, class) = match tag {
        Some(Tag::Outcome(outcome)) => {
            (Some(outcome), None, if is_reachable { "reachable" } else { "" })
        }
        Some(Tag::Worth(worth)) => (None, Some(worth.to_string()), "worth"),
        Some(Tag::Asked) => (None, Some("?".to_owned()), "asked"),
        None => (None, None, ""),
    };
    view! { <Tile name outcome figure class /> }
}

#[component]
pub fn TaggedStrip(tags: Vec<Option<Tag>>, game: Option<String>) -> impl IntoView {
    let has_worths = tags.iter().any(|tag| matches!(tag, Some(Tag::Worth(_))));
    let tile = |(size, tag): (u32, Option<Tag>)| view! { <TaggedTile name=size.to_string() tag /> };
    view! {
        <Strip caption=game has_worths>
            {(0..).zip(tags).map(tile).collect_view()}
        </Strip>
    }
}

/// `lines` run from the bottom up.
#[component]
pub fn TaggedGrid(lines: Vec<Vec<Square>>) -> impl IntoView {
    let size = [lines.len() as u32; 2];
    let square = move |[x, y]: [u32; 2]| {
        let Square { tag, is_reachable } = lines[y as usize][x as usize];
        view! { <TaggedTile name=format!("{x}, {y}") tag is_reachable /> }.into_any()
    };
    view! {
        <div class="lesson-grid">
            <Grid size square />
            <GridKey />
        </div>
    }
}
