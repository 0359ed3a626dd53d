//! The buttons under the board.

use leptos::prelude::*;

use super::coach::{hint, history};
use super::table::Table;
use crate::game::Action;
use crate::ui::kit::{button, group};

pub fn view(table: Table) -> AnyView {
    let mut restart = vec![button("Reset", "", move || _ = table.send(Action::Reset))];
    if !table.is_practice {
        restart.push(button("New game", "", move || table.deal(table.terms())));
    }
    group(
        "toolbar",
        vec![
            group("buttons", vec![history::buttons(table), hint::button(table)]),
            group("buttons", restart),
        ],
    )
}
