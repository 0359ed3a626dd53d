//! Show winning moves: the switch, and all of them in words, a page at a time.

use leptos::prelude::*;
use nim_solver::AnyMove;
use nim_worker::winning::ListWinning;

use super::state::LensState;
use crate::components::{Checkbox, PagerButton};
use crate::platform::messages::{sentences, t};
use crate::platform::worker::Answer;

#[component]
pub fn WinningMoves() -> impl IntoView {
    let lens = expect_context::<LensState>();
    let list = move || match lens.winning_page.get() {
        Answer::Known(page) if page.moves.is_empty() => t!("winning-none"),
        Answer::Known(page) => {
            let sentence = |play: &AnyMove| t!("winning-move", ..lens.words(play).args());
            format!("★ {}", sentences(&page.moves.iter().map(sentence).collect::<Vec<_>>()))
        }
        Answer::Unknown(_) => t!("winning-unknown"),
        Answer::Pending => t!("working-it-out"),
        Answer::Unasked => String::new(),
    };
    view! {
        <Checkbox
            label=t!("winning-switch")
            checked=move || lens.shows_winning.get()
            on_change=move |on| lens.show_winning(on)
        />
        <Pages />
        <p class="winning-list" role="status" prop:textContent=list />
    }
}

/// It stands above the list, so that a page of another height does not move it.
#[component]
fn Pages() -> impl IntoView {
    let lens = expect_context::<LensState>();
    let turned = lens.pages_turned;
    let last_shown =
        move || lens.winning_page.get().known().filter(|page| page.has_more)?.moves.pop();
    let has_earlier = move || lens.shows_winning.get() && !turned.get().is_empty();
    let has_later = move || last_shown().is_some();
    let earlier = move || turned.update(|ends| ends[..ends.len().saturating_sub(1)].to_vec());
    let later = move || turned.update(|ends| ends.into_iter().chain(last_shown()).collect());
    let first = move || t!("winning-from", number = turned.get().len() * ListWinning::PER_PAGE + 1);
    view! {
        <Show when=move || has_earlier() || has_later()>
            <div class="pager">
                <PagerButton
                    items="winning-moves"
                    is_later=false
                    available=has_earlier
                    on_press=earlier
                />
                <span prop:textContent=first />
                <PagerButton
                    items="winning-moves"
                    is_later=true
                    available=has_later
                    on_press=later
                />
            </div>
        </Show>
    }
}
