//! Above the board: whose turn it is or who won, and the rule.

use leptos::prelude::*;

use super::focus_targets::FocusTargets;
use super::game_state::GameState;
use super::input::InputState;
use crate::game::{Game, Opponent, Phase, describe};
use crate::games::{self, presentation};
use crate::platform::messages::t;

#[component]
pub fn Status(
    /// What a page has to say in place of whose turn it is, while no game is being played.
    #[prop(optional_no_strip)]
    pause: Option<Memo<Option<String>>>,
) -> impl IntoView {
    let (game, focus) = (expect_context::<GameState>(), expect_context::<FocusTargets>());
    let input = expect_context::<InputState>();
    let pause = move || pause.and_then(|pause| pause.get());
    let winner = move || match game.phase.get() {
        Phase::Won(player) => Some(player.word()),
        _ => None,
    };
    let turn = move || {
        let is_looking = input.shown.read().known.iter().any(|(_, listed)| listed.is_none());
        if let Some(pause) = pause() {
            pause
        } else if is_looking && game.with(Game::has_move).is_none() {
            t!("status-looking-for-a-move")
        } else {
            describe::phase(&game.setup.read(), game.phase.get())
        }
    };
    let name = move || {
        let setup = game.setup.get();
        t!(
            "status-game",
            name = describe::title(&setup),
            rule = setup.options.rules.convention.to_string()
        )
    };
    let rule_note = move || {
        let setup = game.setup.get();
        let is_sole_rule = setup.options.opponent == Opponent::Machine;
        let note = games::describe::rule_note(&setup.opening, setup.depiction());
        // The machine's page has no picker and no name above it, so it always gives the rule.
        note.or_else(|| {
            is_sole_rule.then(|| presentation(&setup.options.rules.ruleset).rule_in_a_line())
        })
    };
    let warning = move || {
        let opening = game.setup.read().opening.clone();
        presentation(&opening.rules.ruleset).notice(&opening, &game.position.read())
    };

    view! {
        <div class="heading">
            <p
                node_ref=focus.status
                class="status"
                tabindex="-1"
                data-testid="status"
                data-phase=move || {
                    if game.phase.get().is_over() || pause().is_some() { "over" } else { "playing" }
                }
                data-winner=winner
                prop:textContent=turn
            />
            <p class="rule">
                <span class="rule-name" prop:textContent=move || name() + " " />
                <strong prop:textContent=move || describe::goal(&game.setup.get()) />
            </p>
            <p class="rule-note" prop:textContent=rule_note />
            <p class="rule-note warning" prop:textContent=warning />
        </div>
    }
}
