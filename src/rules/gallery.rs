use leptos::prelude::*;
use nim_solver::Ruleset;

use super::sketch::Sketch;
use crate::games::openings::sample;
use crate::games::{Shelf, describe, games_on, presentation};
use crate::platform::messages::t;

/// The named games as buttons, each with a picture of a move and its rule in a line.
#[component]
pub fn GameGallery(
    #[prop(default = |_| true)] offers: fn(&Ruleset) -> bool,
    is_chosen: impl Fn(&Ruleset) -> bool + Copy + Send + Sync + 'static,
    on_choose: impl Fn(Ruleset) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let tile = move |(index, game): (usize, &'static Ruleset)| {
        let shown = sample(game);
        let moves: Vec<_> = shown.position.plays().collect();
        let after = moves.get(moves.len() * 2 / 3).and_then(|play| shown.after(play));
        view! {
            <li data-testid="game-tile" data-game=game.to_string()>
                <span class="tile-picture">
                    <Sketch picture=shown.picture() after=after.map(|after| after.picture()) />
                </span>
                <button
                    type="button"
                    aria-describedby=format!("named-game-{index}")
                    aria-pressed=move || is_chosen(game).to_string()
                    on:click=move |_| on_choose(game.clone())
                >
                    {describe::name(game)}
                </button>
                <span id=format!("named-game-{index}")>{presentation(game).rule_in_a_line()}</span>
            </li>
        }
    };
    let games = games_on(&[Shelf::Picker, Shelf::Gallery]).filter(|game| offers(game));
    view! {
        <ul class="gallery named-games" aria-label=t!("named-games")>
            {games.enumerate().map(tile).collect_view()}
        </ul>
    }
}
