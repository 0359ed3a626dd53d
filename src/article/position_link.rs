//! A position in the article's text, as a link that opens it in Play.

use nim_solver::{Convention, Position, Rules, Ruleset};

use crate::game::link::opening_address;
use crate::games::presentation;
use crate::platform::messages::{Markup, plain_numbers, t, t_html};

/// `name` tells it from other links to the same position, so that a reader who comes Back finds the
/// focus on the one that they followed.
pub fn position_link(name: &str, rules: &Rules, heaps: &[u32]) -> Markup {
    let text = match *heaps {
        [size] if presentation(&rules.ruleset).piece() == "pin" => t!("position-row", size = size),
        [size] => t!("position-heap", size = size),
        _ => plain_numbers(heaps).join(", "),
    };
    Markup(t_html!(
        "position-link-html",
        name = name,
        link = opening_address(&Position::new(rules.clone(), heaps.to_vec())),
        text = text
    ))
}

pub fn normal_play(ruleset: Ruleset) -> Rules {
    Rules::new(ruleset, Convention::Normal)
}
