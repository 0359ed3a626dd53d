//! Play: the table, and the panels beside it.

mod adviser;
mod board;
mod coach;
mod computer;
mod lens;
mod log;
mod move_form;
mod news;
mod opening_form;
mod settings;
mod share;
mod status;
mod table;
mod tally;
mod toolbar;
mod work;

use coach::{Coach, hint, history, practice, review};
use leptos::prelude::*;
use nim_solver::{Level, Opening, Rung};
use table::Table;

use super::browser;
use super::kit::{effect, group, link, page_heading, section, staged};
use super::shell::App;
use crate::game::{Game, Setup, Starter, Terms};
use crate::link::{LinkError, play_address, practice_address};

pub fn from_settings(app: App) -> AnyView {
    let terms = app.memory.settings().terms;
    let game = Game::new(Setup {
        terms: terms.clone(),
        opening: Opening::default(),
        seed: browser::fresh_seed(),
    });
    let needs_deal = game.is_err();
    let table = Table::new(app, game.unwrap_or_default(), None, false);
    if needs_deal {
        table.deal(terms);
    }
    free_play(table, None)
}

pub fn from_link(app: App, game: Game, lens: Option<bool>) -> AnyView {
    free_play(Table::new(app, app.memory.follow(game), lens, false), None)
}

pub fn after_bad_link(app: App, error: &LinkError) -> AnyView {
    let table = Table::new(app, Game::default(), None, false);
    table.feedback.refuse("top", format!("{error} Here is the usual game instead."));
    // The bad address stays until the game changes, so that it can be corrected.
    free_play(table, Some(address(table)))
}

pub fn for_practice(app: App, rung: Rung, seed: u64) -> AnyView {
    let puzzle = rung.puzzle(seed);
    let terms = Terms {
        ruleset: puzzle.ruleset.clone(),
        convention: puzzle.convention,
        opponent: Some(Level::Perfect),
        starter: Starter::You,
    };
    let opening = Opening::new(puzzle.heaps.clone()).unwrap_or_default();
    let table = Table::new(
        app,
        Game::new(Setup { terms, opening, seed }).unwrap_or_default(),
        Some(false),
        true,
    );
    app.address.replace(practice_address(rung, Some(seed)));
    let top = vec![page_heading("unseen", "Practice"), practice::ladder(table, rung)];
    layout(table, top, practice::view(table, rung, puzzle))
}

fn address(table: Table) -> String {
    play_address(&table.game.read(), table.lens.get())
}

fn free_play(table: Table, unwritten_address: Option<String>) -> AnyView {
    let unwritten = StoredValue::new(unwritten_address);
    effect(move || {
        let address = address(table);
        if unwritten.read_value().as_ref() != Some(&address) {
            unwritten.set_value(None);
            table.app.last_game.set(address.clone());
            table.app.address.replace(address);
        }
    });
    let top = vec![
        page_heading("unseen", "Play"),
        table.feedback.place("top"),
        staged(move || settings::view(table)),
    ];
    layout(table, top, staged(move || more_ways(table)))
}

fn more_ways(table: Table) -> AnyView {
    let practise = link(
        practice_address(Rung::OneHeap, None),
        "button",
        "Practice: find the winning move".into(),
    );
    section(
        "more-title",
        "card more",
        "More ways to play",
        vec![practise, opening_form::view(table), share::view(table)],
    )
}

/// `extra` is the card that goes with this way of playing.
fn layout(table: Table, top: Vec<AnyView>, extra: AnyView) -> AnyView {
    let coach = Coach::new(table);
    let panels = vec![
        staged(move || review::view(table, coach)),
        staged(move || lens::view(table, coach)),
        staged(move || log::view(table, coach)),
        staged(move || tally::view(table)),
    ];
    let controls = staged(move || {
        let prompts = vec![history::prompts(table), review::retry(table), work::view(table)];
        vec![prompts.into_any(), computer::view(table), move_form::view(table)].into_any()
    });
    let toolbar = staged(move || vec![toolbar::view(table), hint::view(table, coach)].into_any());
    let board =
        staged(move || vec![board::view(table, coach), status::last_move(table)].into_any());
    // The status comes last, so that whatever waits for it finds the rest in place.
    let play_area = vec![staged(move || status::view(table)), board, controls, toolbar];
    let mut columns = vec![group("table", play_area)];
    if table.is_practice {
        columns.insert(0, extra);
        columns.push(group("panels", panels));
    } else {
        columns.extend([group("panels", panels), extra]);
    }
    vec![top.into_any(), group("play", columns), table.announcer.unseen()].into_any()
}
