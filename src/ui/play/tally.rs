//! Wins and losses against the computer, for this game, rule and level.

use leptos::prelude::*;

use super::table::Table;
use crate::storage::Matchup;
use crate::ui::kit::{button, group, live, nothing, paragraph, section, when};
use crate::ui::{browser, words};

pub fn view(table: Table) -> AnyView {
    let card = move || {
        section(
            "tally-title",
            "card tally",
            "Tally",
            vec![live(move || scores(table)), clearing(table)],
        )
    };
    when(move || table.terms().opponent.is_some() && !table.is_practice, card)
}

fn scores(table: Table) -> AnyView {
    let terms = table.terms();
    let (Some(matchup), Some(level)) = (Matchup::of(&terms), terms.opponent) else {
        return nothing();
    };
    let (wins, losses) = table.app.memory.score(&matchup, false);
    let (assisted_wins, assisted_losses) = table.app.memory.score(&matchup, true);
    let said = |wins: u32, losses: u32| {
        format!("{} won, {} lost", words::number(wins), words::number(losses))
    };
    let note = if table.game.read().is_assisted() { " This game is assisted." } else { "" };
    view! {
        <p data-testid="tally" data-wins=wins.to_string() data-losses=losses.to_string()>
            <strong>{said(wins, losses)}</strong>
            {format!(" against {}, in this game and rule.", level.name())}
        </p>
        {paragraph("help", format!("Assisted: {}.{note}", said(assisted_wins, assisted_losses)))}
    }
    .into_any()
}

fn clearing(table: Table) -> AnyView {
    let confirming = RwSignal::new(false);
    let done = move || {
        confirming.set(false);
        browser::focus("#tally-title");
    };
    let clear = move |only: Option<Matchup>| {
        table.app.memory.clear_tally(only.as_ref());
        done();
    };
    live(move || {
        let buttons = if confirming.get() {
            vec![
                button("Keep it", "", done),
                button("Clear this one", "", move || clear(Matchup::of(&table.terms()))),
                button("Clear all", "", move || clear(None)),
            ]
        } else {
            vec![button("Clear tally", "quiet", move || confirming.set(true))]
        };
        group("buttons", buttons)
    })
}
