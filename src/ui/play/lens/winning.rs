//! Show winning moves: the switch, and the first few in words. The board marks all that it draws.

use leptos::prelude::*;
use nim_worker::advice::Advice;

use crate::ui::kit::{checkbox, live, nothing, paragraph};
use crate::ui::play::adviser::Answer;
use crate::ui::play::coach::Coach;
use crate::ui::play::table::Table;
use crate::ui::words;

const LISTED: usize = 6;

pub fn view(table: Table, coach: Coach) -> AnyView {
    let shown = coach.shows_winning;
    let list = live(move || {
        let answer = coach.winning.get();
        let said = match (answer.advice(), &answer) {
            (Some(Advice::WinningMoves { moves, .. }), _) if moves.is_empty() => {
                "No move wins from the position on the board.".into()
            }
            (Some(Advice::WinningMoves { moves, has_more }), _) => {
                let ruleset = table.ruleset();
                let first: Vec<String> =
                    moves.iter().take(LISTED).map(|&play| words::play(&ruleset, play)).collect();
                let more = if *has_more || moves.len() > LISTED { " There are more." } else { "" };
                format!("★ Take {}.{more}", first.join("; or "))
            }
            (_, Answer::Unknown(obstacle)) => obstacle.to_string(),
            (_, Answer::Pending) => "Working it out…".into(),
            _ => return nothing(),
        };
        paragraph("winning-list", said)
    });
    vec![checkbox("Show winning moves", "tick", move || shown.get(), move |on| shown.set(on)), list]
        .into_any()
}
