use leptos::prelude::*;

use super::link::check_name;
use super::state::CardState;
use crate::components::{
    Announcement, Button, Card, Feedback, LinkCode, ShareLink, TextField, ToolHeading,
};
use crate::learn::course::{COURSE, Chapter, Lesson};
use crate::learn::stars::Stars;
use crate::platform::messages::t;
use crate::tally::{CourseProgress, MOST_STARS, SavedTally};

#[component]
pub fn CardPage() -> impl IntoView {
    let state = expect_context::<CardState>();
    let address = Memo::new(move |_| state.card().address());
    view! {
        <div class="kit card-tool">
            <ToolHeading title=t!("card-title") />
            <Show when=move || state.opened.read().is_some() fallback=NameField>
                <Merge />
            </Show>
            <ProgressCard address />
            <div class="card card-controls">
                <ShareLink address>
                    <Button label=t!("print") on_press=|| _ = window().print() />
                </ShareLink>
            </div>
            <Show when=move || state.opened.read().is_none()>
                <StartAfresh />
            </Show>
        </div>
    }
}

#[component]
fn ProgressCard(address: Memo<String>) -> impl IntoView {
    let state = expect_context::<CardState>();
    let all_stars = Memo::new(move |_| state.card().stars.unwrap_or_default());
    let stars_of =
        move |lesson: &Lesson| all_stars.read().get(&lesson.number).copied().unwrap_or(0);
    let total = move || {
        t!(
            "card-total",
            passed = COURSE.iter().filter(|lesson| stars_of(lesson) > 0).count(),
            lessons = COURSE.len(),
            stars = COURSE.iter().map(|lesson| u32::from(stars_of(lesson))).sum::<u32>(),
            most = COURSE.len() * usize::from(MOST_STARS),
        )
    };
    let line = move |lesson: &'static Lesson| {
        view! {
            <li
                data-testid="card-lesson"
                data-lesson=lesson.number
                data-stars=move || stars_of(lesson)
            >
                <span>{(lesson.title)() + " "}</span>
                <Stars count=move || stars_of(lesson) />
            </li>
        }
    };
    let chapter = move |chapter: Chapter| {
        view! {
            <h3>{chapter.title()}</h3>
            <ul>{chapter.lessons().map(line).collect_view()}</ul>
        }
    };
    let name = move || {
        Some(state.card().name)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t!("card-no-name"))
    };
    view! {
        <section class="progress-card" aria-labelledby="card-name">
            <header>
                <h2 id="card-name" translate="no" prop:textContent=name />
                <p prop:textContent=total />
            </header>
            <div>{Chapter::ALL.into_iter().map(chapter).collect_view()}</div>
            <footer>
                <LinkCode address />
                <p>{t!("card-is-no-proof")}</p>
            </footer>
        </section>
    }
}

#[component]
fn NameField() -> impl IntoView {
    let name = expect_context::<CardState>().typed_name;
    view! {
        <div class="card-controls">
            <TextField
                id="name"
                label=t!("card-name")
                value=name
                on_input=move |text| name.set(text)
            />
            <p id="name-help" class="help">
                {t!("card-name-help")}
            </p>
            <Feedback text=move || Announcement::from(
                check_name(&name.read()).err().unwrap_or_default(),
            ) />
        </div>
    }
}

/// Offers to add the stars of a card from a link to this device.
#[component]
fn Merge() -> impl IntoView {
    let (state, tally) = (expect_context::<CardState>(), expect_context::<SavedTally>());
    let stars = move || state.card().stars.unwrap_or_default();
    let has_more = move || tally.lacks(&stars());
    let merge = move || tally.add_progress(&CourseProgress::of_stars(stars()));
    view! {
        <div class="notice card-controls">
            <p
                role="status"
                prop:textContent=move || t!("card-from-a-link", has_more = has_more())
            />
            <div class="buttons">
                <Button label=t!("card-merge") available=has_more on_press=merge />
                <a class="button quiet" href="#/card">
                    {t!("card-own")}
                </a>
            </div>
        </div>
    }
}

/// Clears a shared device for the next pupil, after a last offer to keep the card.
#[component]
fn StartAfresh() -> impl IntoView {
    let (tally, is_asking) = (expect_context::<SavedTally>(), RwSignal::new(false));
    let erase = move || tally.start_afresh();
    let label = move || if is_asking.get() { t!("afresh-keep") } else { t!("afresh") };
    view! {
        <Card name="afresh" title=t!("afresh-title")>
            <p
                role="status"
                prop:textContent=move || {
                    if is_asking.get() { t!("afresh-warning") } else { t!("afresh-help") }
                }
            />
            <div class="buttons">
                <Button
                    label
                    on_press=move || is_asking.update(|is_asking| *is_asking = !*is_asking)
                />
                <Show when=move || is_asking.get()>
                    <Button label=t!("afresh-print") on_press=|| _ = window().print() />
                    <Button label=t!("afresh-erase") on_press=erase />
                </Show>
            </div>
        </Card>
    }
}
