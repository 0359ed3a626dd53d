//! Why this value? A heap's options, their values, and the mex.

use leptos::prelude::*;
use nim_solver::{Nimber, Options};
use nim_worker::advice::{Advice, Topic};

use crate::ui::kit::{data_table, group, live, nothing, paragraph, status_region, text};
use crate::ui::play::adviser::Answer;
use crate::ui::play::table::Table;
use crate::ui::words::{self, number};

const MOST_SHOWN: usize = 64;

pub fn view(
    table: Table,
    size: impl Fn() -> Option<u32> + Copy + Send + Sync + 'static,
) -> AnyView {
    let answer = table.adviser.watch(move || Some(table.question(vec![size()?], Topic::Options)));
    status_region(live(move || match (answer.get(), size()) {
        (Answer::Known(advice), Some(size)) => match &*advice {
            Advice::Options(options) => group("why", explanation(size, options)),
            _ => nothing(),
        },
        (Answer::Unknown(obstacle), _) => paragraph("why", obstacle.to_string()),
        (Answer::Pending, _) => paragraph("why", "Working it out…"),
        _ => nothing(),
    }))
}

fn explanation(size: u32, options: &Options) -> Vec<AnyView> {
    let (size, value) = (number(size), number(options.value.0));
    let conclusion =
        format!("The smallest number that is not among those values (their mex) is {value}.");
    if options.examples.is_empty() {
        let rule = if options.is_complete {
            format!("A pile of {size} has no move, so it has no options, and its value is 0.")
        } else {
            format!(
                "A Nim heap of {size} can become any smaller heap, and each is worth its own size. {conclusion}"
            )
        };
        return vec![paragraph("", rule)];
    }
    let row = |&((smaller, larger), value): &((u32, u32), Nimber)| {
        vec![text(words::parts(smaller, larger)), text(number(value.0))]
    };
    let caption = match options.examples.len().saturating_sub(MOST_SHOWN) {
        _ if options.is_complete => conclusion,
        0 => format!("There are many more options, but none with another value. {conclusion}"),
        hidden => format!(
            "One example for each value; {hidden} larger values are not shown. {conclusion}"
        ),
    };
    let rows = options.examples.iter().take(MOST_SHOWN).map(row).collect();
    vec![data_table("data", &caption, &[&format!("{size} can become"), "Worth"], rows)]
}
