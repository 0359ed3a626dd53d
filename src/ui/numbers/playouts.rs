//! The guess, played.

use leptos::prelude::*;
use nim_solver::Level;
use nim_solver::study::{Playouts, Rate};

use super::{interval, share};
use crate::ui::kit::{
    captioned, chart, count_figure, data_table, figure, phrase, prose, section, text,
};
use crate::ui::words;

/// The z beyond which a difference is significant at 5%.
const SIGNIFICANT: f64 = 1.96;

pub fn view(found: &Playouts) -> AnyView {
    let players = [
        (Level::Perfect, found.perfect),
        (Level::Counter, found.counter),
        (Level::Random, found.random),
    ];
    let row = |(level, rate): (Level, Rate)| {
        let name = level.to_string();
        vec![
            text(level.name()),
            count_figure(&format!("{name}-converts"), rate.hits),
            share(&name, rate),
            interval(&name, rate),
        ]
    };
    let thrown = 100.0 * (1.0 - found.counter.share());
    let parts = vec![
        prose(
            "A rough guess could still be a good guide. So we hand the {} to three of Play’s levels, and let them play each one out against a defender who never errs. Perfect knows the theory, Counter leaves an even total when it can, and Random has no plan.",
            vec![text(words::counted(found.perfect.trials, "won position"))],
        ),
        captioned(
            picture(&players),
            "The share of won positions that each level went on to win. Error bars are 95% intervals.",
        ),
        data_table(
            "data",
            "The chart’s figures.",
            &["Level", "Wins", "Rate", "95% interval"],
            players.map(row).into(),
        ),
        prose(
            "Of every 100 games that it should win, Counter throws away {}. {}",
            vec![
                figure("counter-throws-away", thrown, words::decimal(thrown, 0)),
                comparison(found),
            ],
        ),
    ];
    section("played", "", "Counting as a strategy", parts)
}

fn comparison(found: &Playouts) -> AnyView {
    let Some(z) = found.counter.z_against(found.random) else {
        return text(
            "It and Random have the same score with no spread at all, so there is no z to compute.",
        );
    };
    let meaning = match z {
        SIGNIFICANT.. => "counting does beat having no plan, by more than luck would explain",
        _ if z <= -SIGNIFICANT => "here counting is worse than having no plan",
        _ => "here the difference could be luck",
    };
    let z = figure("counter-z", z, words::decimal(z, 1));
    phrase("Against Random’s rate, the two-proportion z is {}: {}.", vec![z, text(meaning)])
}

fn picture(players: &[(Level, Rate)]) -> AnyView {
    const PITCH: f64 = 54.0;
    let bottom = PITCH * players.len() as f64;
    let mut shapes = Vec::new();
    for (class, place, label) in [("", 0.0, "0%"), ("middle", 0.5, "50%"), ("end", 1.0, "100%")] {
        shapes.push(chart::line("grid", (place, place), (22.0, bottom)));
        shapes.push(chart::label(class, place, bottom + 16.0, label.into()));
    }
    let mut spoken = Vec::new();
    for (index, &(level, rate)) in (0..).zip(players) {
        let (top, (low, high)) = (PITCH * f64::from(index) + 22.0, rate.interval());
        let caption = format!("{} {}", level.name(), words::percent(rate.share()));
        shapes.extend([
            chart::label("strong", 0.01, top - 6.0, caption.clone()),
            chart::bar(
                if level == Level::Counter { "accent" } else { "plain" },
                (0.0, rate.share()),
                (top + 4.0, top + 22.0),
            ),
            chart::line("axis", (low, high), (top + 13.0, top + 13.0)),
            chart::line("axis", (low, low), (top, top + 26.0)),
            chart::line("axis", (high, high), (top, top + 26.0)),
        ]);
        spoken.push(caption);
    }
    chart::frame(bottom + 22.0, format!("Bar chart of games won: {}.", spoken.join(", ")), shapes)
}
