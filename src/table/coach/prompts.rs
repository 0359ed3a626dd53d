//! The choice of who starts, and the ways back from an earlier position or a side line.

use leptos::prelude::*;

use super::retry::SecondTry;
use super::state::Coach;
use crate::components::Button;
use crate::game::{Action, Game};
use crate::platform::messages::{sentences, t};
use crate::table::focus_targets::FocusTargets;
use crate::table::game_state::GameState;

/// A button that goes away with its action, and so passes the focus on to the status line.
#[component]
fn ActionButton(
    label: String,
    action: fn(&Game) -> Action,
    #[prop(default = "")] class: &'static str,
) -> impl IntoView {
    let (game, focus) = (expect_context::<GameState>(), expect_context::<FocusTargets>());
    let press = move || {
        game.send(game.with(action));
        focus.focus_status();
    };
    view! { <Button class label on_press=press /> }
}

#[component]
pub fn ChooseFirst() -> impl IntoView {
    let go_first = |_: &Game| Action::ChooseFirst { computer: false };
    let go_second = |_: &Game| Action::ChooseFirst { computer: true };
    view! {
        <div class="choose-first">
            <ActionButton class="primary" label=t!("coach-go-first") action=go_first />
            <ActionButton class="primary" label=t!("coach-go-second") action=go_second />
        </div>
    }
}

#[component]
pub fn Prompts() -> impl IntoView {
    let game = expect_context::<GameState>();
    let is_on_side_line =
        |game: &Game| game.cursor().home.or(game.cursor().retry).is_some() && !game.is_visiting();
    view! {
        <Show when=move || game.with(Game::is_visiting)>
            <LookingBack />
        </Show>
        <Show when=move || game.with(is_on_side_line)>
            <SideLine />
        </Show>
    }
}

#[component]
fn LookingBack() -> impl IntoView {
    let (game, coach) = (expect_context::<GameState>(), expect_context::<Coach>());
    let text = move || {
        let (shown, played) = game.with(|game| (game.shown(), game.played()));
        let place = t!("coach-looking-back", shown = shown, played = played);
        if coach.is_mistake(shown) {
            sentences(&[place, t!("coach-next-was-mistake")])
        } else {
            place
        }
    };
    view! {
        <div class="notice">
            <p prop:textContent=text />
            <div class="buttons">
                <ActionButton label=t!("coach-play-from-here") action=|_| Action::PlayFromHere />
                <ActionButton
                    label=t!("coach-back-to-end")
                    action=|game| Action::Visit(game.played())
                />
            </div>
        </div>
    }
}

#[component]
fn SideLine() -> impl IntoView {
    let (game, coach) = (expect_context::<GameState>(), expect_context::<Coach>());
    let focus = expect_context::<FocusTargets>();
    let text = move || coach.attempt.get().map_or_else(|| t!("coach-side-line"), SecondTry::text);
    let back_to_review = move || {
        game.send(Action::Follow(game.with(Game::cursor).home.unwrap_or(0)));
        focus.show_review();
    };
    view! {
        <div class="notice">
            <p role="status" prop:textContent=text />
            <div class="buttons">
                <Show when=move || {
                    coach.attempt.get().is_some_and(|attempt| attempt != SecondTry::Awaited)
                }>
                    <ActionButton
                        label=t!("try-again")
                        action=|game| Action::Retry(game.cursor().retry.unwrap_or(0))
                    />
                </Show>
                <Button label=t!("coach-back-to-review") on_press=back_to_review />
            </div>
        </div>
    }
}
