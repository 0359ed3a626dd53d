use leptos::prelude::*;

use crate::components::TileLink;
use crate::game::link::ready_address;
use crate::games::ready::{READY_GAMES, ReadyGame};

/// A link to each game that is ready to play in one press.
#[component]
pub fn ReadyGames() -> impl IntoView {
    let game = |ready: &'static ReadyGame| view! { <TileLink address=ready_address(ready) title=(ready.name)() line=(ready.rule)() /> };
    view! { <div class="gallery">{READY_GAMES.iter().map(game).collect_view()}</div> }
}
