//! Normal play against misère play.

use leptos::prelude::*;
use nim_solver::study::Conventions;
use nim_solver::{Convention, Ruleset};

use super::{counted_figure, interval, position, share};
use crate::ui::kit::{count_figure, figure, phrase, prose, section, text};
use crate::ui::words::{self, number};

pub fn view(found: &Conventions) -> AnyView {
    let matches = |strays: u32| match strays {
        0 => text("exactly"),
        _ => text(format!("(but for {})", words::counted(strays, "position"))),
    };
    let games = found.games_that_matter;
    let mean_length = f64::from(found.moves_that_matter.trials) / f64::from(games.trials);
    let parts = vec![
        prose(
            "Turn the ending round, so that the last object loses, and you might expect a different game. We solved every position both ways by brute force. The winner changes in {} of them. Compared one by one, they are {} the positions where every heap is 0 or 1.",
            vec![
                count_figure("outcomes-differ", found.outcomes_differ.hits),
                matches(found.outcome_strays),
            ],
        ),
        prose(
            "The set of winning moves changes in {}, or {}. They are {} those where a counter is left and fewer than two heaps exceed 1. Compare {} in normal play with {} in misère play.",
            vec![
                counted_figure("moves-differ", found.moves_differ.hits, "position"),
                share("moves-differ", found.moves_differ),
                matches(found.move_strays),
                position(&Ruleset::Nim, Convention::Normal, &[1, 1, 2]),
                position(&Ruleset::Nim, Convention::Misere, &[1, 1, 2]),
            ],
        ),
        prose(
            "How often does a real game pass through them? We played {} perfect misère games from random openings, and {} had at least one move for which the convention matters. A game lasted {} moves on average, and the first such move came, on average, at move {}. They made up {} of all moves, with a 95% interval of {} (which treats moves as independent, though those of one game are not).",
            vec![
                count_figure("misere-games", games.trials),
                count_figure("games-that-matter", games.hits),
                figure("mean-length", mean_length, words::decimal(mean_length, 1)),
                figure(
                    "mean-first-move",
                    found.mean_first_move,
                    words::decimal(found.mean_first_move, 1),
                ),
                share("moves-that-matter", found.moves_that_matter),
                interval("moves-that-matter", found.moves_that_matter),
            ],
        ),
        prose(
            "Now take a player who knows only the normal rule. Given the {} that can be won, that player wins {}. {}",
            vec![
                text(words::counted(found.normal_rule_converts.trials, "misère position")),
                count_figure("normal-rule-converts", found.normal_rule_converts.hits),
                exception(found),
            ],
        ),
    ];
    section("conventions", "", "When the last object loses", parts)
}

fn exception(found: &Conventions) -> AnyView {
    let rate = found.normal_rule_converts;
    let which = if found.converts_on_zero_one == rate.hits {
        "All".to_owned()
    } else {
        number(found.converts_on_zero_one)
    };
    let elsewhere = if rate.misses() > 0 && found.converts_on_zero_one == rate.hits {
        " That is the one exception. Everywhere else, the normal rule marches faultlessly to the last object, and takes it."
    } else {
        ""
    };
    phrase(
        "{} of those wins are from positions where every heap is 0 or 1, so that no choice matters (they include {}).{}",
        vec![
            text(which),
            text(words::counted(found.converts_on_empty, "empty board")),
            text(elsewhere),
        ],
    )
}
