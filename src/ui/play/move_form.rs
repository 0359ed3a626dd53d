//! The form that can make every move.

use leptos::prelude::*;

use super::table::{Aim, BY_THE_FORM, Table};
use crate::game::{Action, Refusal};
use crate::ui::kit::{Control, form, group, help, submit_button, when};
use crate::ui::{browser, words};

pub fn view(table: Table) -> AnyView {
    let quantity = Control::new(
        "Quantity",
        move || table.game.read().draft().quantity.clone(),
        move |text| _ = table.send(Action::TypeQuantity(text)),
    );
    let start = Control::new(
        "Starting at",
        move || table.game.read().draft().start.clone(),
        move |text| _ = table.send(Action::TypeStart(text)),
    );
    let fields = vec![
        quantity.field("quantity", "numeric", ""),
        when(
            move || table.ruleset().can_split(),
            move || start.clone().field("start", "numeric", ""),
        ),
        submit_button("Remove", "primary"),
    ];
    let parts = vec![
        group("fields", fields),
        group(
            "helps",
            vec![help("quantity", move || range(table)), help("start", move || places(table))],
        ),
        table.feedback.place(BY_THE_FORM),
    ];
    form("move-form", parts, move || {
        // A first tap has already described a move.
        let Aim { play, anchor } = table.aim.get();
        table.send(anchor.and(play).map_or(Action::Submit, Action::Play));
    })
}

pub fn choose_pile(table: Table, pile: usize) {
    if table.send(Action::Select(pile)) {
        browser::focus("#quantity");
    }
}

fn range(table: Table) -> String {
    let game = table.game.read();
    match game.draft().pile {
        Some(pile) => format!(
            "Pile {pile}: take {}.",
            words::quantities(game.ruleset(), game.piles().count(pile))
        ),
        None if game.person_to_move() == Err(Refusal::GameOver) => "No move is left.".into(),
        None => "To type a move, choose its pile first.".into(),
    }
}

fn places(table: Table) -> String {
    let game = table.game.read();
    let pile = game.draft().pile.filter(|_| game.ruleset().can_split());
    pile.map_or_else(String::new, |pile| {
        format!("Its places are 1 to {}, from the left.", words::number(game.piles().count(pile)))
    })
}
