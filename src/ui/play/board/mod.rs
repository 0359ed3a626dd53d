//! The board. It draws what `model` tells it, and `input` turns presses into actions.

mod focus;
mod input;
mod lane;
mod model;

use leptos::prelude::*;
use model::{LaneInput, Marks, Stop};

use super::coach::{Coach, Told};
use super::table::Table;
use crate::game::{Gesture, LARGEST_DRAWN, Pile, Piles, Player};
use crate::ui::browser;
use crate::ui::kit::{allowance, effect, memo, rows};

/// A full board has thousands of tokens. Drawing a few at a time keeps the page responsive.
const PLACES_PER_TASK: usize = 60;
/// The pile buttons run ahead of the tokens, so that those of an opening are all there at once.
const LANES_WITHOUT_TOKENS: usize = 100;

/// A board with more lanes, or a longer one, gets smaller pieces.
const ROOMY_LANES: usize = 4;
const ROOMY_PLACES: u32 = 8;

/// Piles with their IDs, left to right.
type LanePiles = Vec<(usize, Pile)>;

/// Each lane, with its ID.
fn lanes_of(piles: &Piles) -> Vec<(usize, LanePiles)> {
    let mut lanes: Vec<(usize, LanePiles)> =
        (0..piles.next_id()).map(|id| (id, Vec::new())).collect();
    for (id, pile) in piles.iter().enumerate() {
        let (_, lane) = &mut lanes[pile.lane];
        lane.insert(lane.partition_point(|(_, other)| other.offset <= pile.offset), (id, pile));
    }
    lanes.retain(|(_, piles)| !piles.is_empty());
    lanes
}

/// How much there is to draw, in places.
fn weight(piles: &LanePiles) -> usize {
    piles
        .first()
        .filter(|(_, pile)| pile.is_drawn())
        .map_or(1, |(_, pile)| pile.lane_width as usize)
}

fn marks(table: Table, coach: Coach, last_focused: Stop) -> Marks {
    let game = table.game.read();
    let last = game.last_shown().and_then(|entry| {
        let pile = entry.before.get(entry.play.pile)?;
        Some((pile, entry.play))
    });
    Marks {
        tab_stop: focus::tab_stop(&game, last_focused),
        selected: game.draft().pile,
        preview: table.preview.get().or_else(|| Some(coach.hint_at(Told::Move)?.play)),
        hinted_pile: coach.hint_at(Told::Pile).map(|hint| hint.play.pile),
        winning: coach.winning_moves(),
        anchor: table.aim.get().anchor,
        last,
    }
}

/// On a board that scrolls, shows the hinted pile, or the last move if the player did not just make it.
fn keep_in_sight(table: Table, coach: Coach) {
    effect(move || {
        table.piles.with(|_| ());
        let game = table.game.read_untracked();
        let is_news = game.is_visiting()
            || game.last_shown().is_some_and(|entry| entry.actor == Player::Computer);
        if coach.hint_at(Told::Pile).is_some() {
            browser::after_render(|| browser::reveal_in_parent(".lane:has(.hinted)"));
        } else if is_news && table.told.get() == Told::Nothing {
            browser::after_render(|| browser::reveal_in_parent(".lane:has(.last)"));
        }
    });
}

pub fn view(table: Table, coach: Coach) -> AnyView {
    let input = input::Input::new(table);
    keep_in_sight(table, coach);
    let all = memo(move || lanes_of(&table.piles.read()));
    let ready = allowance(
        PLACES_PER_TASK,
        memo(move || all.read().iter().map(|(_, piles)| weight(piles)).sum()),
    );
    let lanes = move || {
        let (marks, mut room) = (marks(table, coach, input.last_focused.get()), ready.get());
        let (mut lanes, mut bare) = (Vec::new(), 0);
        for (id, piles) in &*all.read() {
            bare += usize::from(room == 0);
            if bare > LANES_WITHOUT_TOKENS {
                break;
            }
            lanes.push((*id, LaneInput::new(piles.clone(), &marks, room > 0)));
            room = room.saturating_sub(weight(piles));
        }
        lanes
    };
    let drawn_lanes = rows(lanes, move |_, lane| lane::view(model::lane(&table.ruleset(), lane)));
    let class = move || {
        let ruleset = table.ruleset();
        let shape = if ruleset.is_kayles() { "pins" } else { "counters" };
        let layout = if Gesture::of(&ruleset) == Gesture::Tail { "heaps" } else { "rows" };
        // By the opening, so that no piece changes its size during a game.
        let setup = table.setup.get();
        let heaps = setup.opening.heaps();
        let is_dense = heaps.len() > ROOMY_LANES
            || heaps.iter().any(|size| (ROOMY_PLACES + 1..=LARGEST_DRAWN).contains(size));
        format!("board {shape} {layout}{}", if is_dense { " dense" } else { "" })
    };
    view! {
        <div
            class=class
            role="group"
            aria-label="Board. Arrow keys move between piles and their pieces."
            on:pointerdown=move |event| input.pointer_down(&event)
            on:mousedown=move |event| input::keep_focus(&event)
            on:pointerover=move |event| input.pointer_over(&event)
            on:pointerleave=move |event| input.pointer_over(&event)
            on:click=move |event| input.click(&event)
            on:focusin=move |event| input.focus_in(&event)
            on:focusout=move |event| input.focus_out(&event)
            on:keydown=move |event| input.key_down(&event)
        >
            {drawn_lanes}
        </div>
    }
    .into_any()
}
