//! The top of a lesson: the way out, its title and progress, and the ways back and ahead.

use std::sync::Arc;

use leptos::prelude::*;

use crate::components::{Button, PageHeading};
use crate::learn::run::LessonRun;
use crate::learn::state::LearnState;
use crate::platform::embedding::FullSiteOnly;
use crate::platform::messages::t;

#[component]
pub fn LessonBar(run: Signal<Arc<LessonRun>>) -> impl IntoView {
    let learn = expect_context::<LearnState>();
    let test = move || run.read().open_test().filter(|_| !run.read().step().is_test());
    let step_back = move || learn.change_screen(|run| run.go_to(run.index().saturating_sub(1)));
    let skip = move || _ = test().map(|test| learn.change_screen(|run| run.go_to(test)));
    view! {
        <div class="lesson-bar">
            <FullSiteOnly>
                <a class="button quiet" href="#/learn" aria-label=t!("all-lessons")>
                    "✕"
                </a>
            </FullSiteOnly>
            <div>
                <PageHeading title=move || (run.read().lesson.title)() />
                <progress
                    aria-label=t!("lesson-progress")
                    value=move || run.read().index() + 1
                    max=move || run.read().screens().len()
                />
            </div>
            <Show when=move || run.read().award().is_none()>
                <Button
                    class="quiet"
                    label=t!("lesson-back")
                    available=move || { run.read().index() > 0 }
                    on_press=step_back
                />
                <Button
                    class="quiet"
                    label=t!("lesson-skip")
                    available=move || test().is_some()
                    on_press=skip
                />
            </Show>
        </div>
    }
}
