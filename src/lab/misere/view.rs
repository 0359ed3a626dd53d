use leptos::html::H2;
use leptos::prelude::*;

use super::algebra::Algebra;
use super::state::{MisereState, has_theorem};
use super::text;
use crate::components::{Announcement, Announcer, Button, Card, Disclosure, Progress};
use crate::lab::current_game::CurrentGame;
use crate::lab::export::quotient_file;
use crate::lab::values::RunState;
use crate::platform::messages::{t, t_html};
use crate::platform::worker::Work;
use crate::platform::{browser, files};

#[component]
pub fn MiserePlay(
    game: CurrentGame,
    run: RunState,
    misere: MisereState,
    heading: NodeRef<H2>,
    play_address: Callback<(), Option<String>>,
) -> impl IntoView {
    let report = misere.report;
    let is_settled = Memo::new(move |_| {
        let has_all_values = run
            .summary()
            .is_some_and(|summary| summary.has_closed_form || summary.period.is_some());
        has_all_values && has_theorem(&game.get())
    });
    let headline = move || match report.get() {
        Some(report) => text::headline_html(&report, is_settled.get()),
        None => t_html!("lab-working-html"),
    };
    let paragraphs = move || {
        let (report, game, is_settled) = (report.get()?, game.get(), is_settled.get());
        let rest = [
            text::findings_html(&report, is_settled),
            text::tameness_html(&game, &report, is_settled),
        ];
        let all = text::example_html(&game, &report).into_iter().chain(rest);
        Some(all.map(|html| view! { <p inner_html=html /> }).collect_view())
    };
    let news = move || match report.get().filter(|_| !misere.task.work.get().is_running()) {
        Some(report) if report.is_solved(is_settled.get()) => t!("misere-news-solved"),
        Some(report) if report.is_finished || misere.can_go_further.get() => {
            t!("misere-news-solved-up-to", reach = report.reach())
        }
        _ => String::new(),
    };
    // A link with a last heap always gives the same file, and so never a half-finished one.
    let finished_report = move || {
        let is_done = misere.task.work.get() == Work::Idle && run.has_stopped();
        report.get().filter(|_| game.last_heap().is_none() || is_done)
    };
    let download = move || {
        let Some(report) = finished_report() else { return };
        let (name, text) = quotient_file(&game.get(), &report, game.last_heap(), is_settled.get());
        files::save_text(&text, "application/json", &name);
    };
    view! {
        <Card name="lab-misere" title=t!("misere-title") heading>
            <p class="headline" inner_html=headline />
            <p inner_html=t_html!("misere-intro-html") />
            {paragraphs}
            <Announcer text=move || Announcement::from(news()) />
            // One notice of a failed worker is enough.
            <Show when=move || run.task.work.get() != Work::Failed>
                <Progress task=misere.task on_go_further=move || misere.go_further() />
            </Show>
            <Show when=move || misere.can_go_further.get()>
                <OfferToGoOn misere heading />
            </Show>
            <Disclosure name="lab-algebra" summary=t!("algebra-title")>
                <Algebra misere />
            </Disclosure>
            <div class="buttons">
                <Show when=move || play_address.run(()).is_some()>
                    <a class="button" href=move || play_address.run(())>
                        {t!("misere-play")}
                    </a>
                </Show>
                <Button
                    label=t!("download-json")
                    available=move || finished_report().is_some()
                    on_press=download
                />
            </div>
        </Card>
    }
}

#[component]
fn OfferToGoOn(misere: MisereState, heading: NodeRef<H2>) -> impl IntoView {
    let go_further = move || {
        // The button is about to go, so the heading takes the focus.
        heading.get_untracked().inspect(|heading| browser::focus_in_place(heading));
        misere.go_further();
    };
    view! {
        <div class="notice">
            <p>{t!("misere-can-go-on")}</p>
            <Button
                label=t!("go-further")
                spoken=t!("misere-go-further-spoken")
                on_press=go_further
            />
        </div>
    }
}
