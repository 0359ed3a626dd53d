//! Play: the table, and the panels beside it.

mod adviser;
mod board;
mod computer;
mod lens;
mod log;
mod move_form;
mod news;
mod settings;
mod status;
mod table;
mod tally;
mod toolbar;
mod work;

use leptos::prelude::*;
use nim_solver::Opening;
use table::Table;

use super::browser;
use super::kit::{effect, group, page_heading};
use super::shell::App;
use crate::game::{Action, Game, Setup};
use crate::link::{self, LinkError};

pub fn from_settings(app: App) -> AnyView {
    let terms = app.memory.settings().terms;
    let setup =
        Setup { terms: terms.clone(), opening: Opening::default(), seed: browser::fresh_seed() };
    let game = Game::new(setup);
    let needs_deal = game.is_err();
    let table = Table::new(app, game.unwrap_or_default(), None);
    if needs_deal {
        table.deal(terms);
    }
    keep_in_address(table, None);
    view(table)
}

pub fn from_link(app: App, game: Game, lens: Option<bool>) -> AnyView {
    let counted = app.memory.has_counted(&game);
    let table = Table::new(app, game, lens);
    if counted {
        table.send(Action::MarkTallied);
    }
    keep_in_address(table, None);
    view(table)
}

pub fn after_bad_link(app: App, error: &LinkError) -> AnyView {
    let table = Table::new(app, Game::default(), None);
    table.feedback.refuse("top", format!("{error} Here is the usual game instead."));
    // The bad address stays until the game changes, so that it can be corrected.
    keep_in_address(table, Some(address(table)));
    view(table)
}

fn address(table: Table) -> String {
    link::play_address(&table.game.read(), table.lens.get())
}

fn keep_in_address(table: Table, except: Option<String>) {
    let except = StoredValue::new(except);
    effect(move || {
        let address = address(table);
        if except.read_value().as_ref() != Some(&address) {
            except.set_value(None);
            table.app.address.game.set(address.clone());
            table.app.address.replace(address);
        }
    });
}

fn view(table: Table) -> AnyView {
    let play_area = vec![
        status::view(table),
        board::view(table),
        status::last_move(table),
        work::view(table),
        computer::view(table),
        move_form::view(table),
        toolbar::view(table),
    ];
    let panels = vec![lens::view(table), log::view(table), tally::view(table)];
    view! {
        {page_heading("unseen", "Play")}
        {table.feedback.place("top")}
        {settings::view(table)}
        <div class="play">
            <section class="table" aria-label="The table">{play_area}</section>
            {group("panels", panels)}
        </div>
        {table.announcer.unseen()}
    }
    .into_any()
}
