//! How the app names games, players and moves.

use nim_solver::text::grouped;
use nim_solver::{Convention, Move, Ruleset};

use crate::game::{Entry, Phase, Piles, Player};

pub fn number(value: u32) -> String {
    grouped(value.into())
}

/// The noun as it follows this count.
pub fn noun_for(count: u32, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// `1 pin`, `2 pins`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {}", number(count), noun_for(count, noun))
}

/// `a`, `a or b`, `a, b or c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.join(""),
    }
}

pub fn numbers(values: &[u32]) -> Vec<String> {
    values.iter().map(u32::to_string).collect()
}

pub fn token_noun(ruleset: &Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Octal(_) if ruleset.is_kayles() => "pin",
        Ruleset::Octal(_) => "token",
        _ => "counter",
    }
}

pub fn convention_name(convention: Convention) -> &'static str {
    match convention {
        Convention::Normal => "Normal",
        Convention::Misere => "Misère",
    }
}

/// In other games objects can be left over, so there it is the last move that counts.
pub fn ending_rule(ruleset: &Ruleset, convention: Convention) -> String {
    let deed = if ruleset.is_named() { "takes the last object" } else { "makes the last move" };
    let fate = if convention == Convention::Normal { "wins" } else { "loses" };
    format!("Whoever {deed} {fate}.")
}

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::A => "Player A",
        Player::B => "Player B",
        Player::You => "You",
        Player::Computer => "The computer",
    }
}

/// `Player A wins`, `You win`.
pub fn player_does(player: Player, verb: &str) -> String {
    format!("{} {verb}{}", player_name(player), if player == Player::You { "" } else { "s" })
}

pub fn phase(phase: Phase) -> String {
    match phase {
        Phase::Choosing => "First or second?".into(),
        Phase::Turn(Player::You) => "Your turn".into(),
        Phase::Turn(Player::Computer) => "The computer’s turn".into(),
        Phase::Turn(player) => format!("{} to move", player_name(player)),
        Phase::Won(winner) => {
            format!("{}. {}.", player_does(winner, "win"), player_does(winner.other(), "lose"))
        }
        Phase::Stopped => "Stopped, unscored: the limit is 10,000 moves.".into(),
    }
}

/// `2 from pile 1`, with its start where that matters.
pub fn play(ruleset: &Ruleset, play: Move) -> String {
    let start = if ruleset.can_split() {
        format!(", at place {}", number(play.left + 1))
    } else {
        String::new()
    };
    format!("{} from pile {}{start}", number(play.take), play.pile)
}

/// `3 and 4`, `5` or `none`.
pub fn parts(left: u32, right: u32) -> String {
    match (left, right) {
        (0, 0) => "none".into(),
        (0, only) | (only, 0) => number(only),
        _ => format!("{} and {}", number(left), number(right)),
    }
}

/// What a move leaves of its pile.
pub fn remainder(play: Move, size: u32) -> String {
    let (left, right) = play.parts(size);
    parts(left, right)
}

pub fn entry(ruleset: &Ruleset, entry: &Entry) -> String {
    format!("{} took {}", player_name(entry.actor), play(ruleset, entry.play))
}

pub fn entry_in_full(ruleset: &Ruleset, made: &Entry) -> String {
    let left = remainder(made.play, made.before.count(made.play.pile));
    format!("{}, leaving {left}.", entry(ruleset, made))
}

pub fn position(piles: &Piles) -> String {
    numbers(&piles.heaps()).join(", ")
}

/// The quantities that a pile allows: `1 to 5`, `2 or 7`.
pub fn quantities(ruleset: &Ruleset, size: u32) -> String {
    if *ruleset == Ruleset::Nim && size > 1 {
        return format!("1 to {}", number(size));
    }
    let allowed: Vec<u32> = ruleset.quantities(size).collect();
    match allowed[..] {
        [first, _, .., last] if (last - first) as usize + 1 == allowed.len() => {
            format!("{first} to {last}")
        }
        _ => listed(&numbers(&allowed), "or"),
    }
}

// The browser already knows how to write a fraction, which spares the download Rust's way.
pub fn decimal(value: f64, places: u8) -> String {
    js_sys::Number::from(value).to_fixed(places).map(String::from).unwrap_or_default()
}

pub fn unrounded(value: f64) -> String {
    js_sys::JSON::stringify(&value.into()).map(String::from).unwrap_or_default()
}

pub fn percent(share: f64) -> String {
    decimal(100.0 * share, 2) + "%"
}
