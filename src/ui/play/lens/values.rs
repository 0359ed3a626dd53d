//! The table of values, in binary, with the odd columns marked.

use std::sync::Arc;

use leptos::prelude::*;
use nim_solver::Nimber;

use crate::game::Piles;
use crate::ui::kit::{Reader, button, live, nothing};
use crate::ui::play::adviser::Answer;
use crate::ui::words::{self, number};

/// Splitting can make thousands of piles. An opening's lines all show at once.
const LINES_AT_A_TIME: usize = 100;

pub fn view(position: impl Fn() -> (Piles, Answer) + Send + Sync + 'static) -> AnyView {
    let position: Reader<(Piles, Answer)> = Arc::new(position);
    let lines = RwSignal::new(LINES_AT_A_TIME);
    live(move || {
        let (piles, answer) = position();
        if matches!(answer, Answer::Unknown(_)) {
            return nothing();
        }
        let values = answer.analysis().map_or(&[][..], |analysis| &analysis.values);
        let digits = values.iter().max().map_or(1, |largest| largest.0.max(1).ilog2() + 1);
        let rows: Vec<AnyView> = (piles.iter().enumerate().take(lines.get()))
            .map(|(id, pile)| row(id, pile.count, values.get(id).copied(), digits))
            .collect();
        let more = match piles.next_id().saturating_sub(lines.get()) {
            0 => nothing(),
            hidden => button(&format!("Show more piles ({hidden} to go)"), "quiet", move || {
                *lines.write() += LINES_AT_A_TIME;
            }),
        };
        view! {
            <div class="scroller values" role="region" aria-label="Values" tabindex="0">
                <table class={if digits > 8 { "long" } else { "" }}>
                    <thead>
                        <tr>
                            {["Pile", "Size", "Grundy value", "In binary"].map(column_heading).into_iter().collect::<Vec<_>>()}
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                    <tfoot>{answer.analysis().map_or_else(nothing, |analysis| sum_row(analysis.nim_sum, digits))}</tfoot>
                </table>
            </div>
            {more}
        }
        .into_any()
    })
}

fn column_heading(text: &'static str) -> AnyView {
    view! { <th scope="col">{text}</th> }.into_any()
}

/// From the highest place down.
fn bits(value: Nimber, digits: u32) -> impl Iterator<Item = bool> {
    (0..digits).rev().map(move |place| value.0 >> place & 1 == 1)
}

fn row(id: usize, size: u32, value: Option<Nimber>, digits: u32) -> AnyView {
    // Spaced, so that a screen reader says each digit.
    let spaced = |value: Nimber| {
        bits(value, digits).map(|one| if one { "1 " } else { "0 " }).collect::<String>()
    };
    view! {
        <tr class=if size == 0 { "spent" } else { "" }>
            <th scope="row">{id.to_string()}</th>
            <td>{number(size)}</td>
            <td>{value.map_or("…".into(), |value| number(value.0))}</td>
            <td class="binary">{value.map(spaced).unwrap_or_default()}</td>
        </tr>
    }
    .into_any()
}

fn sum_row(sum: Nimber, digits: u32) -> AnyView {
    let digit =
        |odd: bool| if odd { view! { <mark>"1"</mark>" " }.into_any() } else { "0 ".into_any() };
    let odd: Vec<u32> =
        (0..digits).rev().map(|place| 1 << place).filter(|bit| sum.0 & bit != 0).collect();
    let spoken = match odd[..] {
        [] => "No column is odd.".to_owned(),
        _ => format!("Odd columns: {}.", words::listed(&words::numbers(&odd), "and")),
    };
    view! {
        <tr>
            <th scope="row" colspan="2">"Nim-sum"</th>
            <td>{number(sum.0)}</td>
            <td class="binary">
                {bits(sum, digits).map(digit).collect::<Vec<_>>()}
                <span class="unseen">{spoken}</span>
            </td>
        </tr>
    }
    .into_any()
}
