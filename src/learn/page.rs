use leptos::prelude::*;

use super::lesson_view::LessonView;
use super::path::CoursePath;
use super::state::LearnState;
use crate::components::Button;
use crate::platform::messages::t;
use crate::tally::{CourseProgress, SavedTally};

#[component]
pub fn LearnPage() -> impl IntoView {
    let learn = expect_context::<LearnState>();
    view! {
        <OfferOfStars />
        <Show when=move || learn.shows_path.get() fallback=LessonView>
            <CoursePath />
        </Show>
    }
}

/// Anyone can send a link, so its stars wait for the learner to claim them.
#[component]
fn OfferOfStars() -> impl IntoView {
    let (offered, tally) =
        (expect_context::<LearnState>().offered_stars, expect_context::<SavedTally>());
    let add = move || {
        tally.add_progress(&CourseProgress::of_stars(offered.get_untracked()));
        offered.write().clear();
    };
    view! {
        <Show when=move || tally.lacks(&offered.read())>
            <div class="notice">
                <p>{t!("stars-from-a-link")}</p>
                <Button label=t!("card-merge") on_press=add />
            </div>
        </Show>
    }
}
