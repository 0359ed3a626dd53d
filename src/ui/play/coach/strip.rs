//! The review's picture of who held the win.

use leptos::prelude::*;
use nim_solver::{Outcome, Review};

use crate::game::Player;
use crate::ui::kit::chart;
use crate::ui::words;

/// Two lanes, one for each player. Each position is a block in the lane of whoever held the win.
pub fn view(review: &Review, first: Player) -> AnyView {
    const SPOKEN_SPELLS: usize = 12;
    let (mut blocks, mut spells, mut holder) = (Vec::new(), Vec::new(), None);
    for (moves, outcome) in (0..).zip(&review.outcomes) {
        let Some(outcome) = outcome else { continue };
        let second_holds = (*outcome == Outcome::Win) == (moves % 2 == 1);
        blocks.push([
            5 * moves,
            u32::from(second_holds),
            4 + u32::from(review.outcomes.len() > 60),
            1,
        ]);
        if holder.replace(second_holds) != Some(second_holds) && spells.len() < SPOKEN_SPELLS {
            let name = words::player_name(if second_holds { first.other() } else { first });
            spells.push(if moves == 0 {
                format!("{name} at the start")
            } else {
                format!("{name} from move {moves}")
            });
        }
    }
    let more = if spells.len() == SPOKEN_SPELLS { ", and so on" } else { "" };
    let width = 5 * review.outcomes.len() as u32 - 1;
    let mut shapes = vec![
        chart::label("strong", 0.0, 12.0, format!("▲ {} held the win", words::player_name(first))),
        chart::blocks("accent", (20.0, 56.0), (width, 2), &blocks),
        chart::line("axis", (0.0, 1.0), (38.0, 38.0)),
        chart::label(
            "strong",
            0.0,
            97.0,
            format!("▼ {} held the win", words::player_name(first.other())),
        ),
    ];
    shapes.extend(move_numbers(review, width));
    chart::frame(102.0, format!("Who held the win: {}{more}.", spells.join("; ")), shapes)
}

/// The number of the move that led to each block, flagged as in the log. A long game gets its ends.
fn move_numbers(review: &Review, width: u32) -> Vec<AnyView> {
    const MOST_NUMBERED: usize = 9;
    let last = review.outcomes.len() - 1;
    if last > MOST_NUMBERED {
        return vec![
            chart::label("", 0.0, 72.0, "Start".into()),
            chart::label("end", 1.0, 72.0, format!("Move {last}")),
        ];
    }
    let number = |moves: usize| {
        let (class, label) = match moves {
            0 => ("middle", "Start".to_owned()),
            _ if review.is_mistake(moves - 1) => ("middle strong", format!("{moves}??")),
            _ => ("middle", moves.to_string()),
        };
        chart::label(class, (5 * moves + 2) as f64 / f64::from(width), 72.0, label)
    };
    (0..=last).map(number).collect()
}
