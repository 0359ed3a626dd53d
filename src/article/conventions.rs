//! Normal play against misère play.

use leptos::prelude::*;
use nim_solver::Rules;
use nim_solver::study::Conventions;
use nim_solver::{Convention, Ruleset};

use super::position_link::position_link;
use super::section::{Paragraph, Section};
use crate::components::figures::{count, figure, interval, share};
use crate::platform::messages::{decimal, sentences, t, t_html};

#[component]
pub fn LastObjectLoses(found: Conventions) -> impl IntoView {
    let example = |name: &str, rule: Convention| {
        position_link(name, &Rules::new(Ruleset::Nim, rule), &[1, 1, 2])
    };
    let outcomes = t_html!(
        "conventions-outcomes-html",
        differ = count("outcomes-differ", found.outcomes_differ.hits),
        strays = found.outcome_strays,
    );
    let moves = t_html!(
        "conventions-moves-html",
        differ = found.moves_differ.hits,
        differ_figure = count("moves-differ", found.moves_differ.hits),
        rate = share("moves-differ", found.moves_differ),
        strays = found.move_strays,
        normal = example("normal", Convention::Normal),
        misere = example("misere", Convention::Misere),
    );
    view! {
        <Section id="conventions" title=t!("conventions-title")>
            <Paragraph html=outcomes />
            <Paragraph html=moves />
            <Paragraph html=real_games_html(&found) />
            <Paragraph html=normal_player_html(&found) />
        </Section>
    }
}

/// Says how often a game passes through a position where the convention matters.
fn real_games_html(found: &Conventions) -> String {
    let (games, moves) = (found.games_that_matter, found.moves_that_matter);
    let mean = |name: &str, value: f64| figure(name, value, &decimal(value, 1));
    t_html!(
        "conventions-games-html",
        games = count("misere-games", games.trials),
        matter = count("games-that-matter", games.hits),
        length = mean("mean-length", f64::from(moves.trials) / f64::from(games.trials)),
        first = mean("mean-first-move", found.mean_first_move),
        rate = share("moves-that-matter", moves),
        interval = interval("moves-that-matter", moves),
    )
}

/// Says how a player fares in misère play who knows only the normal rule.
fn normal_player_html(found: &Conventions) -> String {
    let wins = found.normal_rule_converts;
    let are_all_forced = found.converts_on_zero_one == wins.hits;
    let finding = t_html!(
        "conventions-normal-player-html",
        positions = wins.trials,
        wins = count("normal-rule-converts", wins.hits),
        are_all_forced = are_all_forced,
        forced = found.converts_on_zero_one,
        empty = found.converts_on_empty,
    );
    if wins.misses() > 0 && are_all_forced {
        sentences(&[finding, t_html!("conventions-one-exception-html")])
    } else {
        finding
    }
}
