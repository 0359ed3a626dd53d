//! The gentle way in: tick what a move may take, and see which piles win.

use leptos::prelude::*;
use nim_solver::{Outcome, Position};
use nim_worker::strip::SolvedTile;

use super::chooser::Field;
use super::state::LabState;
use crate::components::tiles::{Strip, Tile};
use crate::components::{Card, Checkbox};
use crate::game::link::opening_address;
use crate::games::describe;
use crate::games::heaps::lab::{Notation, notation};
use crate::platform::messages::{plain_numbers, t};
use crate::rules::RulePicker;

const LARGEST_TICK: u32 = 10;

#[component]
pub fn Invent() -> impl IntoView {
    let lab = expect_context::<LabState>();
    let members = Memo::new(move |_| match notation(&lab.game.get()) {
        Notation::Set(members) if lab.chooser.names_a_game() => members,
        _ => Vec::new(),
    });
    let tick = move |take: u32| {
        let toggle = move |is_ticked: bool| {
            let mut all: Vec<u32> = members
                .get()
                .into_iter()
                .filter(|&member| member != take)
                .chain(is_ticked.then_some(take))
                .collect();
            all.sort_unstable();
            lab.chooser.edit(|fields| fields.with(Field::Set, plain_numbers(&all).join(" ")));
        };
        view! {
            <Checkbox
                label=take.to_string()
                checked=move || members.read().contains(&take)
                on_change=toggle
            />
        }
    };
    let tiles = Memo::new(move |_| lab.strip.get().filter(|_| lab.chooser.names_a_game()));
    let tile = |(size, tile): (u32, SolvedTile)| {
        view! { <Tile name=size.to_string() outcome=Some(tile.outcome) attr:data-testid="tile" /> }
    };
    // The reader starts, from the largest pile that they can win.
    let play = move || {
        let size = tiles
            .get()?
            .iter()
            .rposition(|tile| tile.outcome == Outcome::Win && tile.winning.is_some())?;
        Some(opening_address(&Position::new(lab.game.rules(), vec![size as u32])) + "&vs=perfect")
    };
    let help = move || match tiles.get() {
        Some(_) => t!("invent-strip", ending = describe::goal(&lab.game.rules())),
        None => t!("invent-nothing-ticked"),
    };
    view! {
        <Card name="lab-invent" title=t!("invent-title")>
            <div class="invent-ticks" role="group" aria-labelledby="invent-ticks">
                <span id="invent-ticks">{t!("invent-ticks")}</span>
                {(1..=LARGEST_TICK).map(tick).collect_view()}
            </div>
            <p prop:textContent=help />
            <Strip>
                {move || (0..).zip(tiles.get().unwrap_or_default()).map(tile).collect_view()}
            </Strip>
            <div class="buttons">
                <RulePicker
                    value=move || lab.game.convention()
                    on_choose=move |rule| lab.game.choose_convention(rule)
                />
                <Show when=move || play().is_some()>
                    <a class="button primary" href=play>
                        {t!("welcome-play")}
                    </a>
                </Show>
            </div>
        </Card>
    }
}
