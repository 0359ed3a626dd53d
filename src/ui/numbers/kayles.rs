//! The Kayles table.

use leptos::prelude::*;
use nim_solver::study::KaylesTable;
use nim_solver::{Convention, Ruleset};

use super::position;
use crate::ui::kit::{count_figure, folded_table, paragraph, phrase, prose, section, text};

const LINE: u32 = 12;

pub fn view(found: &KaylesTable) -> AnyView {
    let values: Vec<(u32, bool)> = (0..)
        .zip(&found.values)
        .map(|(pins, &value)| (value, found.exceptions.contains(&pins)))
        .collect();
    let parts = vec![
        paragraph(
            "",
            "In Kayles even the sizes mislead. A row of n pins is worth some Nim heap, its Grundy value, and that must be worked out from the move rule, row after row.",
        ),
        folded_table(
            "The value of one row of n pins. Add a line’s n to a column’s number. Exceptions to the period are ringed.",
            0,
            (LINE, LINE),
            &values,
        ),
        period(found),
        paragraph(
            "",
            "The project’s tests compare these values with OEIS A002186 and with the table in Wikipedia’s article. This page uses neither.",
        ),
    ];
    section("kayles", "", "A game that counting cannot touch", parts)
}

fn period(found: &KaylesTable) -> AnyView {
    let (Some(period), Some(&last)) = (found.period, found.exceptions.last()) else {
        return paragraph("", "No period with exceptions was proved.");
    };
    let line_start = period.start.next_multiple_of(LINE);
    let books = if line_start == period.start {
        ""
    } else {
        " Books start the period at {}, where a printed line begins."
    };
    prose(
        "The values repeat with period {}, and none is above {}. There are {} exceptions, and the last is at n = {}: {}. So the period holds from n = {} on, which is the least preperiod.{}",
        vec![
            count_figure("kayles-period", period.length),
            count_figure("kayles-largest", found.largest),
            count_figure("kayles-exceptions", found.exceptions.len() as u32),
            count_figure("kayles-last-exception", last),
            position(&Ruleset::kayles(), Convention::Normal, &[last]),
            count_figure("kayles-preperiod", period.start),
            phrase(
                books,
                if books.is_empty() { Vec::new() } else { vec![text(line_start.to_string())] },
            ),
        ],
    )
}
