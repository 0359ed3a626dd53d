//! The board. It draws what `model` tells it, and `input` turns presses into actions.

mod focus;
mod input;
mod lane;
mod model;

use leptos::prelude::*;
use model::{LaneInput, Marks, Stop};

use super::coach::{Coach, Told};
use super::table::Table;
use crate::game::{Gesture, Pile, Piles};
use crate::ui::browser;
use crate::ui::kit::{effect, keyed, live, memo};

/// A full board has thousands of tokens. Drawing a few lanes at a time keeps the page responsive.
const LANES_WITH_TOKENS_AT_FIRST: usize = 4;
const LANES_WITH_BUTTONS_AT_FIRST: usize = 100;

/// The piles of each lane, left to right, by the lane's ID.
fn lanes_of(piles: &Piles) -> Vec<Vec<(usize, Pile)>> {
    let mut lanes: Vec<Vec<(usize, Pile)>> = vec![Vec::new(); piles.next_id()];
    for (id, pile) in piles.iter().enumerate() {
        let lane = &mut lanes[pile.lane];
        lane.insert(lane.partition_point(|(_, other)| other.offset <= pile.offset), (id, pile));
    }
    lanes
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

pub fn view(table: Table, coach: Coach) -> AnyView {
    let lanes = memo(move || lanes_of(&table.piles.read()));
    let input = input::Input::new(table);
    let marks = memo(move || marks(table, coach, input.last_focused.get()));
    let lane_ids = memo(move || {
        let lanes = lanes.read();
        (0..lanes.len()).filter(|&id| !lanes[id].is_empty()).collect::<Vec<usize>>()
    });
    let ready = RwSignal::new(LANES_WITH_TOKENS_AT_FIRST);
    effect(move || {
        let (needed, drawn) = (lanes.read().len(), ready.get());
        if drawn < needed {
            browser::while_current(0, move || ready.set(drawn + LANES_WITH_TOKENS_AT_FIRST));
        } else if drawn > needed + 2 * LANES_WITH_TOKENS_AT_FIRST {
            ready.set(needed + LANES_WITH_TOKENS_AT_FIRST);
        }
    });
    let drawn_lanes = keyed(
        move || {
            let limit = ready.get().max(LANES_WITH_BUTTONS_AT_FIRST) + LANES_WITH_TOKENS_AT_FIRST;
            lane_ids.read().iter().copied().take_while(|&id| id < limit).collect()
        },
        move |id| {
            let input = memo(move || {
                let piles = lanes.read().get(id).cloned().unwrap_or_default();
                LaneInput::new(piles, &marks.read(), id < ready.get())
            });
            live(move || lane::view(model::lane(&table.ruleset(), &input.read())))
        },
    );
    let class = move || {
        let ruleset = table.ruleset();
        let shape = if ruleset.is_kayles() { "pins" } else { "counters" };
        let layout = if Gesture::of(&ruleset) == Gesture::Tail { "heaps" } else { "rows" };
        format!("board {shape} {layout}")
    };
    view! {
        <div
            class=class
            role="group"
            aria-label="Board. Arrow keys move between piles and their pieces."
            on:pointerdown=move |event| input.pointer_down(&event)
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
