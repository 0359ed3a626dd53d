//! The table of values, in binary, with the odd columns marked.

use leptos::prelude::*;
use nim_solver::Nimber;

use super::Subject;
use crate::ui::kit::{
    allowance, button, cell, column_headings, heading_cell, live, marked, memo, nothing, rows,
    scroller, span, table_row, text, when,
};
use crate::ui::play::adviser::Answer;
use crate::ui::words::{self, number};

/// Splitting can make thousands of piles. An opening's lines all show at once.
const LINES_AT_A_TIME: usize = 100;

/// More lines scroll, so the sum says how many it covers.
const LINES_IN_SIGHT: usize = 8;
const LINES_PER_TASK: usize = 12;
/// A longer value gets narrower digits.
const ROOMY_DIGITS: usize = 8;

#[derive(PartialEq, Eq)]
struct Line {
    size: u32,
    value: Option<Nimber>,
    digits: usize,
    is_open: bool,
}

/// `opened` is the pile whose options are shown.
pub fn view(subject: Subject, opened: RwSignal<Option<usize>>) -> AnyView {
    let lines = RwSignal::new(LINES_AT_A_TIME);
    let wanted = memo(move || subject.piles.read().next_id().min(lines.get()));
    let drawn = allowance(LINES_PER_TASK, wanted);
    let digits = move || {
        let largest = subject
            .answer
            .read()
            .analysis()
            .and_then(|analysis| analysis.values.iter().max().copied());
        largest.unwrap_or_default().0.max(1).ilog2() as usize + 1
    };
    let contents = move || {
        let (piles, answer, digits, opened) =
            (subject.piles.get(), subject.answer.get(), digits(), opened.get());
        let value = |id: usize| answer.analysis()?.values.get(id).copied();
        let line = |id: usize| Line {
            size: piles.count(id),
            value: value(id),
            digits,
            is_open: opened == Some(id),
        };
        (0..wanted.get().min(drawn.get())).map(|id| (id, line(id))).collect()
    };
    let sum = move || {
        subject.answer.read().analysis().map_or_else(nothing, |analysis| {
            sum_row(analysis.nim_sum, analysis.values.len(), digits())
        })
    };
    let table = move || {
        let class = move || if digits() > ROOMY_DIGITS { "long" } else { "" }.to_owned();
        let table = view! {
            <table class=class>
                <thead>{column_headings(&["Pile", "Size", "Grundy value", "In binary"])}</thead>
                <tbody>{rows(contents, move |id, line| row(opener(id, line.is_open, opened), line))}</tbody>
                <tfoot>{live(sum)}</tfoot>
            </table>
        };
        let more =
            move || button("Show more piles", "quiet", move || *lines.write() += LINES_AT_A_TIME);
        let has_more = move || subject.piles.read().next_id() > lines.get();
        vec![scroller("values", "Values", table.into_any()), when(has_more, more)].into_any()
    };
    when(move || !matches!(subject.answer.get(), Answer::Unknown(_)), table)
}

fn opener(id: usize, is_open: bool, opened: RwSignal<Option<usize>>) -> AnyView {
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
fn bits(value: Nimber, digits: usize) -> impl Iterator<Item = bool> {
    (0..digits).rev().map(move |place| value.0 >> place & 1 == 1)
}

fn row(heading: AnyView, &Line { size, value, digits, .. }: &Line) -> AnyView {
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

fn sum_row(sum: Nimber, piles: usize, digits: usize) -> AnyView {
    let odd: Vec<u32> =
        (0..digits).rev().map(|place| 1 << place).filter(|bit| sum.0 & bit != 0).collect();
    let spoken = match odd[..] {
        [] => "No column is odd.".to_owned(),
        _ => format!("Odd columns: {}.", words::listed(&words::numbers(&odd), "and")),
    };
    let digit = |is_odd: bool| [if is_odd { marked("1".into(), "") } else { text("0") }, text(" ")];
    let binary: Vec<AnyView> =
        bits(sum, digits).flat_map(digit).chain([span("unseen", spoken)]).collect();
    let name =
        if piles > LINES_IN_SIGHT { format!("Nim-sum, {piles} piles") } else { "Nim-sum".into() };
    let heading = view! { <th scope="row" colspan="2">{name}</th> }.into_any();
    table_row("", vec![heading, cell("", text(number(sum.0))), cell("binary", binary.into_any())])
}
