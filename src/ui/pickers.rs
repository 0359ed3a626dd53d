//! The choice of a game and of a rule, wherever a view offers one.

use leptos::prelude::*;
use nim_solver::{Convention, Ruleset};

use super::kit::{Choice, Control};
use super::words;

/// The three named games, and `invented` if there is one.
pub fn game(
    invented: Option<&Ruleset>,
    read: impl Fn() -> Ruleset + Send + Sync + 'static,
    write: impl Fn(Ruleset) + Send + Sync + 'static,
) -> AnyView {
    let named = [
        (Ruleset::Nim, "Nim"),
        (Ruleset::kayles(), "Kayles"),
        (Ruleset::one_two_three(), "Subtraction"),
    ];
    let mut choices: Vec<Choice> =
        named.iter().map(|(game, name)| (game.to_string(), (*name).into())).collect();
    choices.extend(invented.map(|game| (game.to_string(), "Lab game".into())));
    Control::new("Game", move || read().to_string(), move |word| _ = word.parse().map(&write))
        .segments(choices)
}

pub fn rule(
    read: impl Fn() -> Convention + Send + Sync + 'static,
    write: impl Fn(Convention) + Send + Sync + 'static,
) -> AnyView {
    let choices = [Convention::Normal, Convention::Misere]
        .map(|rule| (rule.to_string(), words::convention_name(rule).to_owned()));
    Control::new("Rule", move || read().to_string(), move |word| _ = word.parse().map(&write))
        .segments(choices.into())
}
