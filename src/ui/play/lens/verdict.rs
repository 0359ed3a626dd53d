//! Who wins, and the rule that decided it, in words.

use leptos::prelude::*;
use nim_solver::{Analysis, Nimber, Outcome, Reason};

use crate::game::{Phase, Player};
use crate::ui::kit::{group, nothing, paragraph, span, text};
use crate::ui::play::adviser::Answer;
use crate::ui::words;

const MOST_COUNTERS_DRAWN: u32 = 16;

pub fn view(answer: &Answer, phase: Phase) -> AnyView {
    let parts = match (answer.analysis(), answer) {
        (Some(analysis), _) => vec![
            if matches!(phase, Phase::Won(_)) { nothing() } else { stand_in(analysis.nim_sum) },
            paragraph("verdict-headline", headline(analysis.outcome, phase)),
            paragraph("", explanation(analysis, phase)),
        ],
        (None, Answer::Unknown(obstacle)) => {
            vec![paragraph("verdict-headline", "No verdict."), paragraph("", obstacle.to_string())]
        }
        (None, _) => vec![paragraph("verdict-headline", "Working it out…")],
    };
    group("verdict", parts)
}

fn stand_in(sum: Nimber) -> AnyView {
    let heap = match sum.0 {
        0 => "an empty Nim heap".to_owned(),
        size => format!("one Nim heap of {}", words::number(size)),
    };
    let drawn = if sum.0 <= MOST_COUNTERS_DRAWN { sum.0 } else { 0 };
    let said = text(format!("In normal play, the whole board is worth {heap}. "));
    group(
        "stand-in",
        [said].into_iter().chain((0..drawn).map(|_| span("", String::new()))).collect(),
    )
}

fn headline(outcome: Outcome, phase: Phase) -> String {
    let favourite = match (phase, outcome) {
        (Phase::Won(winner), _) => return format!("{}.", words::player_does(winner, "win")),
        (Phase::Turn(mover), Outcome::Win) => words::player_name(mover),
        (Phase::Turn(mover), Outcome::Loss) => words::player_name(mover.other()),
        (_, Outcome::Win) => "Whoever moves first",
        (_, Outcome::Loss) => "Whoever moves second",
    };
    format!("{favourite} can force a win.")
}

fn explanation(analysis: &Analysis, phase: Phase) -> String {
    let mover = match phase {
        Phase::Won(_) => return "No move is left.".into(),
        Phase::Turn(Player::You) => "you, the player to move".to_owned(),
        Phase::Turn(Player::Computer) => "the computer, the player to move".to_owned(),
        Phase::Turn(mover) => format!("{}, the player to move", words::player_name(mover)),
        Phase::Choosing | Phase::Stopped => "the player to move".to_owned(),
    };
    let (fate, term) = match analysis.outcome {
        Outcome::Win => ("Winning", "an N"),
        Outcome::Loss => ("Losing", "a P"),
    };
    format!("{fate} for {mover} ({term}-position). {}", reason(analysis))
}

fn reason(analysis: &Analysis) -> String {
    let balanced = analysis.nim_sum == Nimber(0);
    let sum = if balanced { "the nim-sum is 0" } else { "the nim-sum is not 0" };
    match analysis.reason {
        Reason::NimSum if balanced => "Every column is even, and any move will upset that.".into(),
        Reason::NimSum => "A marked column is odd, and some move makes them all even.".into(),
        Reason::BoutonLarge => {
            format!("By Bouton’s rule: a value is above 1, so misère play agrees with normal play, and {sum}.")
        }
        Reason::BoutonSmall => format!(
            "By Bouton’s rule: every value is 0 or 1, so misère play reverses normal play. An odd number of 1s loses, and here it is {}.",
            if balanced { "even" } else { "odd" }
        ),
        Reason::KaylesRegular => format!(
            "By Sibert and Conway’s theorem: these rows are none of its exceptions, so misère play agrees with normal play, and {sum}."
        ),
        Reason::KaylesException => {
            "By Sibert and Conway’s theorem: these rows are one of its exceptions, where misère play reverses normal play.".into()
        }
        _ => "Found by exhaustive search: in this game the values do not decide misère play.".into(),
    }
}
