//! The guess, scored, and why it tempts.

use std::cmp::Ordering;

use leptos::prelude::*;
use nim_solver::study::{Counting, Rate, Spaces};
use nim_solver::{Convention, Ruleset};

use super::{counted_figure, interval, position, share};
use crate::ui::kit::{
    captioned, chart, count_figure, data_table, disclosure, paragraph, prose, section, text,
};
use crate::ui::words::{self, number};

pub fn scored(found: &Counting, spaces: &Spaces) -> AnyView {
    let sizes: Vec<String> = (spaces.each().iter())
        .map(|space| {
            format!(
                "{} with {} of 0 to {}",
                number(space.positions() as u32),
                words::counted(space.heaps, "heap"),
                space.largest
            )
        })
        .collect();
    let comparison = match found.won.hits.cmp(&found.right.hits) {
        Ordering::Greater => "which is better than counting",
        Ordering::Equal => "exactly as often as counting",
        Ordering::Less => "so in these spaces counting does better",
    };
    let parts = vec![
        prose(
            "Make the belief precise: in normal play, an even total loses for the player to move, and an odd total wins. We try that on {} positions: {}.",
            vec![count_figure("positions", found.right.trials), text(words::listed(&sizes, "and"))],
        ),
        prose(
            "The guess is right {} and wrong {}. That is an accuracy of {}, with a 95% interval of {}. Now ignore the board altogether, and always say that the mover wins. You are right {}, or {}, {}.",
            vec![
                counted_figure("counting-right", found.right.hits, "time"),
                counted_figure("counting-wrong", found.right.misses(), "time"),
                share("counting", found.right),
                interval("counting", found.right),
                counted_figure("won", found.won.hits, "time"),
                share("won", found.won),
                text(comparison),
            ],
        ),
        captioned(
            picture(found),
            "Positions by their total. Above the line the guess holds, and below it the guess fails.",
        ),
        disclosure("The chart as a table", vec![table(&found.right_by_total)]),
        errors(found),
        paragraph(
            "",
            "About that interval: every position was counted, so for these spaces the accuracy is exact. The interval (Wilson’s) only shows how far a random sample of this size could stray. It says nothing about larger heaps, or about the positions that people really meet.",
        ),
    ];
    section("scored", "", "Putting counting to the test", parts)
}

fn errors(found: &Counting) -> AnyView {
    let Some(smallest) = &found.counterexample else {
        return paragraph(
            "",
            "In these spaces the guess never fails. Allow larger heaps, and see what happens.",
        );
    };
    let [even, odd] = found.right_by_parity.map(Rate::misses);
    let pattern = if odd == 0 {
        "So every error is of one kind: an odd total always wins, but an even one can win too. "
    } else {
        ""
    };
    prose(
        "Even totals account for {} of the errors, and odd ones for {}. {}The smallest that a search finds is {}. Try it.",
        vec![
            count_figure("wrong-on-even", even),
            count_figure("wrong-on-odd", odd),
            text(pattern),
            position(&Ruleset::Nim, Convention::Normal, smallest),
        ],
    )
}

fn picture(found: &Counting) -> AnyView {
    const SPAN: f64 = 200.0;
    let totals = &found.right_by_total;
    let most = |count: fn(&Rate) -> u32| f64::from(totals.iter().map(count).max().unwrap_or(0));
    let (most_right, most_wrong) = (most(|rate| rate.hits), most(|rate| rate.misses()));
    let scale = SPAN / (most_right + most_wrong);
    let axis = 24.0 + most_right * scale;
    let width = 1.0 / totals.len() as f64;
    let mut shapes = vec![
        chart::label(
            "",
            0.0,
            14.0,
            format!("▲ Right (tallest bar: {})", number(most_right as u32)),
        ),
        chart::label(
            "accent",
            0.0,
            SPAN + 44.0,
            format!("▼ Wrong (deepest bar: {})", number(most_wrong as u32)),
        ),
        chart::label("middle", 0.5, SPAN + 88.0, "Counters in total".into()),
        chart::line("axis", (0.0, 1.0), (axis, axis)),
    ];
    for (total, rate) in totals.iter().enumerate() {
        let left = total as f64 * width;
        let sides = (left + 0.1 * width, left + 0.9 * width);
        shapes.push(chart::bar("plain", sides, (axis - f64::from(rate.hits) * scale, axis)));
        shapes.push(chart::bar("accent", sides, (axis, axis + f64::from(rate.misses()) * scale)));
        if total.is_multiple_of(2 * totals.len().div_ceil(16)) {
            shapes.push(chart::label("middle", left + width / 2.0, SPAN + 68.0, total.to_string()));
        }
    }
    let [even, odd] = found
        .right_by_parity
        .map(|rate| format!("{} of {}", number(rate.hits), number(rate.trials)));
    chart::frame(
        SPAN + 94.0,
        format!("Bar chart. The guess is right on {even} even totals, and on {odd} odd totals."),
        shapes,
    )
}

fn table(totals: &[Rate]) -> AnyView {
    let row = |(total, rate): (u32, &Rate)| {
        [total, rate.hits, rate.misses()].map(|count| text(number(count))).into()
    };
    data_table(
        "data",
        "The guess, by total.",
        &["Total", "Right", "Wrong"],
        (0..).zip(totals).map(row).collect(),
    )
}

pub fn why_it_tempts(found: &Counting, spaces: &Spaces) -> AnyView {
    let rate = found.right_on_zero_one;
    let most_heaps = spaces.each().iter().map(|space| space.heaps).max().unwrap_or(1);
    let parts = vec![
        prose(
            "In {} of the positions, every heap is 0 or 1, as in {}. Counting is right on {} of them.",
            vec![
                count_figure("zero-one", rate.trials),
                position(&Ruleset::Nim, Convention::Normal, &vec![1; most_heaps.min(3) as usize]),
                if rate.misses() == 0 { text("every one") } else { text(number(rate.hits)) },
            ],
        ),
        paragraph(
            "",
            "That is no accident. The true rule writes the heaps in binary, and asks whether every column holds an even number of 1s. When no heap exceeds 1 there is only one column left, and its XOR is simply the parity of the total. Counting is the real rule, seen at the one moment when it is easy. And that moment is the end of the game, the part that people remember.",
        ),
    ];
    section("tempts", "", "Where counting is right", parts)
}
