//! The settings strip. A change starts the game again, and is saved. Back undoes it mid-game.

use leptos::prelude::*;
use nim_solver::{Convention, Level, Opening, Ruleset};

use super::table::Table;
use crate::game::{Action, Game, Setup, Starter, Terms, opponent_word, parse_opponent};
use crate::ui::kit::{Control, button, group, when};
use crate::ui::{address, browser, pickers};

fn change(table: Table, edit: &dyn Fn(&mut Terms)) {
    table.app.memory.change_settings(&|settings| edit(&mut settings.terms));
    let game = table.game.get();
    if game.undo_target().is_some() && game.winner().is_none() {
        address::keep_for_back();
    }
    let mut setup = Setup::clone(game.setup());
    edit(&mut setup.terms);
    // Another game gets an opening that suits it, and "Ask me" one that is still a question.
    let (old, new) = (&game.setup().terms, &setup.terms);
    let wants_deal =
        old.ruleset != new.ruleset || (new.starter == Starter::Ask && old.starter != Starter::Ask);
    let keeps_opening = !wants_deal || table.opening_is_typed.get();
    if keeps_opening && Game::new(setup.clone()).is_ok() {
        table.send(Action::Start(setup));
    } else {
        table.deal(setup.terms);
    }
}

pub fn view(table: Table) -> AnyView {
    let against_computer = move || table.terms().opponent.is_some();
    let invite = move || {
        button("Play the computer", "primary", move || {
            change(table, &|terms| terms.opponent = Some(Level::Casual));
            // The usual opening is lost for whoever starts, which is no way to meet the computer.
            if table.setup.get().opening == Opening::default() && !table.opening_is_typed.get() {
                table.deal(table.terms());
            }
            browser::focus("#opponent");
        })
    };
    let players = vec![
        opponent(table),
        when(against_computer, move || starter(table)),
        when(move || !against_computer(), invite),
    ];
    let rows =
        vec![group("settings-row", vec![game(table), rule(table)]), group("settings-row", players)];
    group("settings", rows)
}

fn game(table: Table) -> AnyView {
    let saved = table.app.memory.settings().terms.ruleset;
    let invented = [table.ruleset(), saved].into_iter().find(|game| !game.is_named());
    let pick = move |ruleset: Ruleset| change(table, &|terms| terms.ruleset = ruleset.clone());
    pickers::game(invented.as_ref(), move || table.ruleset(), pick)
}

fn rule(table: Table) -> AnyView {
    let pick = move |convention: Convention| change(table, &|terms| terms.convention = convention);
    pickers::rule(move || table.terms().convention, pick)
}

fn opponent(table: Table) -> AnyView {
    let mut choices = vec![(opponent_word(None), "A friend".to_owned())];
    choices.extend(Level::ALL.iter().map(|level| (level.to_string(), level.name().to_owned())));
    let pick = move |word: String| {
        if let Ok(opponent) = parse_opponent(&word) {
            change(table, &|terms| terms.opponent = opponent);
        }
    };
    Control::new("Opponent", move || opponent_word(table.terms().opponent), pick)
        .select("opponent", choices)
}

fn starter(table: Table) -> AnyView {
    let choices =
        [(Starter::You, "You"), (Starter::Computer, "Computer"), (Starter::Ask, "Ask me")]
            .map(|(starter, label)| (starter.word().to_owned(), label.to_owned()));
    let pick = move |word: String| {
        if let Some(starter) = Starter::from_word(&word) {
            change(table, &|terms| terms.starter = starter);
        }
    };
    Control::new("Starts", move || table.terms().starter.word().into(), pick)
        .select("starter", choices.into())
}
