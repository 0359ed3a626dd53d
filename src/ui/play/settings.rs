//! The settings strip. A change starts the game again, and is saved.

use leptos::prelude::*;
use nim_solver::{Convention, Level, Ruleset};

use super::table::Table;
use crate::game::{Action, Game, Setup, Starter, Terms, opponent_word, parse_opponent};
use crate::ui::kit::{Choice, Control, button, group, when};
use crate::ui::{browser, words};

fn change(table: Table, edit: &dyn Fn(&mut Terms)) {
    table.app.memory.change_settings(&|settings| edit(&mut settings.terms));
    let mut setup = Setup::clone(&table.setup.get());
    edit(&mut setup.terms);
    // Another game gets an opening that suits it, unless the player typed this one.
    let keeps_opening = setup.terms.ruleset == table.ruleset() || table.opening_is_typed.get();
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
            browser::focus("#opponent");
        })
    };
    let players = vec![
        opponent(table),
        when(against_computer, move || starter(table)),
        when(move || !against_computer(), invite),
    ];
    view! {
        <section class="settings" aria-label="Settings">
            {group("settings-row", vec![game(table), rule(table)])}
            {group("settings-row", players)}
        </section>
    }
    .into_any()
}

fn game(table: Table) -> AnyView {
    let mut choices: Vec<Choice> = words::named_games()
        .iter()
        .map(|(ruleset, name)| (ruleset.to_string(), (*name).into()))
        .collect();
    let saved = table.app.memory.settings().terms.ruleset;
    let invented =
        [untrack(|| table.ruleset()), saved].into_iter().find(|game| !words::is_named(game));
    choices.extend(invented.map(|game| (game.to_string(), "Lab game".into())));
    let pick = move |word: String| {
        if let Ok(ruleset) = word.parse::<Ruleset>() {
            change(table, &|terms| terms.ruleset = ruleset.clone());
        }
    };
    Control::new("Game", move || table.ruleset().to_string(), pick).segments(choices)
}

fn rule(table: Table) -> AnyView {
    let choices = [Convention::Normal, Convention::Misere]
        .map(|rule| (rule.to_string(), words::convention_name(rule).to_owned()));
    let pick = move |word: String| {
        if let Ok(convention) = word.parse() {
            change(table, &|terms| terms.convention = convention);
        }
    };
    Control::new("Rule", move || table.terms().convention.to_string(), pick)
        .segments(choices.into())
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
