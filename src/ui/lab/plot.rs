//! The plot. The worker reduces any number of values to one small grid.

use leptos::prelude::*;
use nim_worker::LabRequest;
use nim_worker::lab::Plot;

use super::run::Run;
use crate::ui::kit::{button_if, chart, effect, group, live, nothing};
use crate::ui::words::number;

const FEWEST_HEAPS: u32 = 30;
const ZOOM: u32 = 4;

pub fn view(run: Run) -> AnyView {
    // The first heap and how many, or `None` for them all.
    let zoomed = RwSignal::new(None::<(u32, u32)>);
    let all = move || run.survey.read().as_ref().map_or(0, |survey| survey.extent + 1);
    let span = move || zoomed.get().unwrap_or((0, all()));
    effect(move || {
        let (first, count) = span();
        if all() > 0 {
            run.ask(LabRequest::Plot { first, last: first + count - 1 });
        }
    });
    let step = move |label: &str, change: fn(u32, u32) -> (u32, u32)| {
        let next = move || {
            let (first, count) = change(span().0, span().1);
            let count = count.max(FEWEST_HEAPS).min(all());
            (first.min(all() - count), count)
        };
        button_if(
            label,
            "",
            move || next() != span(),
            move || zoomed.set(Some(next()).filter(|&(_, count)| count < all())),
        )
    };
    let buttons = vec![
        step("Zoom in", |first, count| (first, count / ZOOM)),
        step("Zoom out", |first, count| (first, count.saturating_mul(ZOOM + 1))),
        step("Left", |first, count| (first.saturating_sub(count / 2), count)),
        step("Right", |first, count| (first + count / 2, count)),
    ];
    vec![
        live(move || run.views.read().plot.as_ref().map_or_else(nothing, drawing)),
        group("buttons", buttons),
    ]
    .into_any()
}

fn drawing(plot: &Plot) -> AnyView {
    let (first, last, top) = (number(plot.first), number(plot.last), number(plot.top_value));
    let description = format!(
        "Plot of the values, from 0 to {top}, of heaps {first} to {last}. The table below lists them."
    );
    let shapes = vec![
        chart::label("", 0.0, 14.0, format!("Values from 0 up to {top}, by heap size")),
        chart::line("grid", (0.0, 1.0), (22.0, 22.0)),
        chart::line("grid", (0.5, 0.5), (22.0, 226.0)),
        chart::blocks("plain", (22.0, 222.0), plot.size, &plot.blocks),
        chart::line("axis", (0.0, 1.0), (222.0, 222.0)),
        chart::label("", 0.0, 240.0, first),
        chart::label("middle", 0.5, 240.0, number(plot.first.midpoint(plot.last))),
        chart::label("end", 1.0, 240.0, last),
    ];
    chart::frame(246.0, description, shapes)
}
