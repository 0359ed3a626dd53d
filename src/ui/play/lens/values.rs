//! The table of values, in binary, with the odd columns marked.

use leptos::prelude::*;
use nim_solver::Nimber;

use super::Subject;
use crate::ui::kit::{
    button, cell, column_headings, heading_cell, live, marked, nothing, scroller, span, table_row,
    text, when,
};
use crate::ui::play::adviser::Answer;
use crate::ui::words::{self, number};

/// Splitting can make thousands of piles. An opening's lines all show at once.
const LINES_AT_A_TIME: usize = 100;

/// A longer value gets narrower digits.
const ROOMY_DIGITS: u32 = 8;

/// `opened` is the pile whose options are shown.
pub fn view(subject: Subject, opened: RwSignal<Option<usize>>) -> AnyView {
    let lines = RwSignal::new(LINES_AT_A_TIME);
    let table = move || {
        let (piles, answer) = (subject.piles.get(), subject.answer.get());
        let values = answer.analysis().map_or(&[][..], |analysis| &analysis.values);
        let digits = values.iter().max().map_or(1, |largest| largest.0.max(1).ilog2() + 1);
        let rows: Vec<AnyView> = (piles.iter().enumerate().take(lines.get()))
            .map(|(id, pile)| row(opener(id, opened), pile.count, values.get(id).copied(), digits))
            .collect();
        let class = if digits > ROOMY_DIGITS { "long" } else { "" };
        view! {
            <table class=class>
                <thead>{column_headings(&["Pile", "Size", "Grundy value", "In binary"])}</thead>
                <tbody>{rows}</tbody>
                <tfoot>{answer.analysis().map_or_else(nothing, |analysis| sum_row(analysis.nim_sum, digits))}</tfoot>
            </table>
        }
        .into_any()
    };
    let more =
        move || button("Show more piles", "quiet", move || *lines.write() += LINES_AT_A_TIME);
    let shown = move || {
        vec![
            scroller("values", "Values", live(table)),
            when(move || subject.piles.read().next_id() > lines.get(), more),
        ]
        .into_any()
    };
    when(move || !matches!(subject.answer.get(), Answer::Unknown(_)), shown)
}

fn opener(id: usize, opened: RwSignal<Option<usize>>) -> AnyView {
    let is_open = opened.get() == Some(id);
    view! {
        <button
            type="button"
            class="quiet"
            aria-label=format!("Pile {id}: why this value?")
            aria-expanded=is_open.to_string()
            on:click=move |_| opened.set((!is_open).then_some(id))
        >
            {id.to_string()}
        </button>
    }
    .into_any()
}

/// From the highest place down.
fn bits(value: Nimber, digits: u32) -> impl Iterator<Item = bool> {
    (0..digits).rev().map(move |place| value.0 >> place & 1 == 1)
}

fn row(heading: AnyView, size: u32, value: Option<Nimber>, digits: u32) -> AnyView {
    // Spaced, so that a screen reader says each digit.
    let spaced = |value: Nimber| {
        bits(value, digits).map(|one| if one { "1 " } else { "0 " }).collect::<String>()
    };
    let cells = vec![
        heading_cell("row", heading),
        cell("", text(number(size))),
        cell("", text(value.map_or("…".into(), |value| number(value.0)))),
        cell("binary", text(value.map(spaced).unwrap_or_default())),
    ];
    table_row(if size == 0 { "spent" } else { "" }, cells)
}

fn sum_row(sum: Nimber, digits: u32) -> AnyView {
    let odd: Vec<u32> =
        (0..digits).rev().map(|place| 1 << place).filter(|bit| sum.0 & bit != 0).collect();
    let spoken = match odd[..] {
        [] => "No column is odd.".to_owned(),
        _ => format!("Odd columns: {}.", words::listed(&words::numbers(&odd), "and")),
    };
    let digit = |is_odd: bool| [if is_odd { marked("1".into(), "") } else { text("0") }, text(" ")];
    let binary: Vec<AnyView> =
        bits(sum, digits).flat_map(digit).chain([span("unseen", spoken)]).collect();
    let heading = view! { <th scope="row" colspan="2">"Nim-sum"</th> }.into_any();
    table_row("", vec![heading, cell("", text(number(sum.0))), cell("binary", binary.into_any())])
}
