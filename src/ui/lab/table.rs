//! The values as a table folded at the period, a look-up, and the download.

use leptos::prelude::*;
use nim_solver::text::{grouped, whole_number};
use nim_worker::LabRequest;
use nim_worker::lab::Window;

use super::run::Run;
use crate::ui::kit::{
    Control, Feedback, button, button_if, count_figure, effect, folded_table, form, group, help,
    live, memo, nothing, paragraph, prose, status_region, submit_button, text,
};
use crate::ui::words::number;

const MOST_COLUMNS: u32 = 36;
const MOST_CELLS: u32 = 144;
const COLUMNS_WITHOUT_PERIOD: u32 = 12;

fn lines_per_page(stride: u32) -> u32 {
    (MOST_CELLS / stride.min(MOST_COLUMNS)).min(10)
}

pub fn view(run: Run, feedback: Feedback) -> Vec<AnyView> {
    // A heap that the table must show.
    let anchor = RwSignal::new(0u32);
    let period = move || run.survey.read().as_ref()?.period;
    let extent = move || run.survey.read().as_ref().map_or(0, |survey| survey.extent);
    let window = move || {
        let stride = period().map_or(COLUMNS_WITHOUT_PERIOD, |period| period.length);
        let page = lines_per_page(stride);
        let (line, column) = (
            anchor.get() / stride / page * page,
            anchor.get() % stride / MOST_COLUMNS * MOST_COLUMNS,
        );
        let first = line * stride + column;
        let lines = page.min(extent().saturating_sub(first) / stride + 1);
        Window { first, stride, columns: MOST_COLUMNS.min(stride - column), lines }
    };
    effect(move || run.ask(LabRequest::Table(window())));
    let received = memo(move || run.views.read().table.clone());
    let table = live(move || {
        let Some((shown, values)) = received.get() else { return nothing() };
        let caption = match period() {
            Some(period) => format!(
                "Folded at the period: each line is {} on from the last. Exceptions are ringed.",
                number(period.length)
            ),
            None => "Add a line’s n to a column’s number.".to_owned(),
        };
        folded_table(&caption, shown.first, (shown.columns, shown.stride), &values)
    });
    let turn = move |label: &str, to: fn(Window) -> Option<u32>| {
        let target = move || to(window()).filter(|&heap| heap <= extent());
        button_if(
            label,
            "",
            move || target().is_some(),
            move || anchor.set(target().unwrap_or(anchor.get())),
        )
    };
    let buttons = live(move || {
        let mut buttons = vec![
            turn("Earlier", |window| {
                window.first.checked_sub(lines_per_page(window.stride) * window.stride)
            }),
            turn("Later", |window| {
                window.first.checked_add(lines_per_page(window.stride) * window.stride)
            }),
        ];
        if let Some(period) = period().filter(|period| period.start > 0) {
            buttons.push(button("Last exception", "", move || anchor.set(period.start - 1)));
        }
        if period().is_some_and(|period| period.length > MOST_COLUMNS) {
            buttons.push(turn("Previous columns", |window| {
                (window.first % window.stride > 0).then(|| window.first - 1)
            }));
            buttons.push(turn("Next columns", |window| {
                Some(window.first + window.columns).filter(|next| next % window.stride > 0)
            }));
        }
        buttons.push(button("Download CSV", "", move || run.export()));
        group("buttons", buttons)
    });
    vec![
        table,
        buttons,
        look_up(run, feedback, move |heap| _ = (heap <= extent()).then(|| anchor.set(heap))),
    ]
}

fn look_up(run: Run, feedback: Feedback, show: impl Fn(u32) + Send + Sync + 'static) -> AnyView {
    let (typed, asked) = (RwSignal::new(String::new()), RwSignal::new(None));
    effect(move || {
        // A heap beyond the range may come within it as the run goes on.
        if let (Some(size), Some(_)) = (asked.get(), run.survey.read().as_ref()) {
            run.ask(LabRequest::Value(size));
        }
    });
    let submit = move || {
        let size = whole_number(&typed.get());
        asked.set(size.as_ref().ok().copied());
        match size {
            Ok(size) => {
                feedback.clear();
                show(u32::try_from(size).unwrap_or(u32::MAX));
            }
            Err(error) => feedback.refuse("heap", error.to_string()),
        }
    };
    let answer =
        live(move || match run.views.read().value.filter(|&(size, _)| Some(size) == asked.get()) {
            Some((size, Some(value))) => prose(
                "A heap of {} has the value {}.",
                vec![text(grouped(size)), count_figure("value", value)],
            ),
            Some((size, None)) => paragraph(
                "",
                format!(
                    "Not known: heap {} is beyond the range computed, and no period is proved.",
                    grouped(size)
                ),
            ),
            None => nothing(),
        });
    let fields = vec![
        Control::of_signal("Heap size", typed).field("heap", "numeric", ""),
        submit_button("Look up", ""),
    ];
    let advice = help("heap", || "With a proved period, any size up to 19 digits.".into());
    form(
        "look-up",
        vec![group("fields", fields), advice, feedback.place("heap"), status_region(answer)],
        submit,
    )
}
