//! The move log. Only the entries in and near view are drawn.

use std::sync::Arc;

use leptos::prelude::*;

use super::coach::Coach;
use super::table::Table;
use crate::game::{Action, Entry, Phase};
use crate::ui::kit::{effect, memo, paragraph, rows, section, span, when};
use crate::ui::{browser, words};

const DRAWN: usize = 40;
/// A longer position is summed up by the one pile that changed.
const POSITION_CHARACTERS: usize = 18;

#[derive(PartialEq, Eq)]
struct Line {
    entry: Arc<Entry>,
    is_mistake: bool,
    is_shown: bool,
}

pub fn view(table: Table, coach: Coach) -> AnyView {
    let length = memo(move || table.game.read().played());
    // The area scrolls from its end, and this is how many entries lie below what it shows.
    let below = RwSignal::new(0usize);
    let first =
        memo(move || length.get().saturating_sub(DRAWN + below.get().saturating_sub(DRAWN / 3)));
    let on_scroll = move |event: web_sys::Event| {
        let area: web_sys::Element = event_target(&event);
        let fraction = f64::from(area.scroll_top().abs()) / f64::from(area.scroll_height().max(1));
        below.set((fraction * length.get() as f64) as usize);
    };
    effect(move || {
        length.get();
        if let Some(area) = browser::find(".log-area").filter(|_| below.get_untracked() > 0) {
            area.set_scroll_top(0);
        }
    });
    let lines = move || {
        let game = table.game.read();
        let line = |index: usize| {
            let is_mistake = coach.with_review(|review| review.is_mistake(index)) == Some(true);
            let is_shown = game.is_visiting() && game.shown() == index + 1;
            Some((index, Line { entry: game.entry(index)?.clone(), is_mistake, is_shown }))
        };
        (first.get()..).map_while(line).take(DRAWN).collect()
    };
    let entries = rows(lines, move |index, line| row(table, index, line));
    let area = view! {
        <div class="log-area" on:scroll=on_scroll>
            <ol
                style:height=move || entries_tall(length.get())
                style:padding-top=move || entries_tall(first.get())
            >
                {entries}
            </ol>
        </div>
    };
    let empty = when(move || length.get() == 0, || paragraph("help", "No moves yet."));
    section("log-title", "card log", "Moves", vec![empty, area.into_any()])
}

fn entries_tall(count: usize) -> String {
    format!("calc({count} * var(--entry))")
}

fn row(table: Table, index: usize, Line { entry, is_mistake, is_shown }: &Line) -> AnyView {
    let flag = if *is_mistake { "?? Gave the win away · " } else { "" };
    let lines = vec![
        span("log-number", (index + 1).to_string()),
        span("log-move", words::entry(&table.ruleset(), entry)),
        span("log-change", format!("{flag}{}", change(entry))),
    ];
    let visit = move |event: web_sys::MouseEvent| {
        table.send(Action::Visit(index + 1));
        // On a phone the board is far above. A keyboard keeps its place in the log.
        if event.detail() > 0 {
            browser::focus(".status");
        }
    };
    view! {
        <li data-testid="log-entry" data-mistake=is_mistake.then_some("true")>
            <button type="button" aria-current=is_shown.then_some("step") on:click=visit>
                {lines}
            </button>
        </li>
    }
    .into_any()
}

fn change(entry: &Entry) -> String {
    let is_short = entry.after.next_id() <= POSITION_CHARACTERS
        && words::position(&entry.before).len() <= POSITION_CHARACTERS;
    let size = entry.before.count(entry.play.pile);
    let (before, after) = if is_short {
        (words::position(&entry.before), words::position(&entry.after))
    } else {
        (words::number(size), words::remainder(entry.play, size))
    };
    let result = match entry.result {
        Phase::Won(winner) => format!(" · {}", words::player_does(winner, "win")),
        Phase::Stopped => " · stopped".into(),
        Phase::Choosing | Phase::Turn(_) => String::new(),
    };
    format!("{before} → {after}{result}")
}
