//! The choice of any game and either rule, for the strip and the worksheets.

use leptos::prelude::*;

use nim_solver::Ruleset;

use super::chooser_state::RulesChooserState;
use super::game_field::listed_games;
use super::pickers::{GameReadings, RulePicker};
use crate::components::{Announcement, Feedback, Form, Select, TextField};
use crate::games::describe;
use crate::platform::messages::{ToMessage, t};

const TYPED_GAME: &str = "own";

/// Its children are the page's own settings.
#[component]
pub fn RulesChooser(
    state: RulesChooserState,
    #[prop(default = |_| true)] offers: fn(&Ruleset) -> bool,
    children: Children,
) -> impl IntoView {
    let choices =
        listed_games(offers).into_iter().chain([(TYPED_GAME.into(), t!("chooser-own"))]).collect();
    let value = move || {
        let rules = state.rules.get();
        if state.field.read().is_own || describe::is_mix(&rules.ruleset) {
            TYPED_GAME.into()
        } else {
            rules.ruleset.to_string()
        }
    };
    let choose = move |game: String| match game.parse() {
        Ok(game) => state.choose_game(game),
        Err(_) => state.type_game(state.rules.get().ruleset.components()[0].short_text()),
    };
    view! {
        <div class="rules-chooser">
            <div class="rules-settings">
                <Select id="usual-game" label=t!("picker-game") choices value on_choose=choose />
                <RulePicker
                    value=move || state.rules.read().convention
                    on_choose=move |rule| state.choose_rule(rule)
                />
                {children()}
            </div>
            <OwnGame state />
        </div>
    }
}

#[component]
fn OwnGame(state: RulesChooserState) -> impl IntoView {
    let problem = move || state.field.get().problem;
    let message = move || {
        Announcement::from(problem().map(|problem| problem.to_message()).unwrap_or_default())
    };
    let readings = move || {
        let games = problem()?.readings()?;
        Some(view! { <GameReadings games on_choose=move |game| state.choose_game(game) /> })
    };
    view! {
        <Form class="own-game" on_submit=move || state.submit()>
            <div class="fields">
                <TextField
                    id="own-game"
                    label=t!("chooser-other-game")
                    placeholder="2 5 6"
                    value=move || state.field.get().text
                    on_input=move |text| state.type_game(text)
                />
                <button type="submit">{t!("chooser-use")}</button>
            </div>
            <p id="own-game-help" class="help">
                {t!("chooser-help")}
            </p>
            <Feedback text=message />
            {readings}
        </Form>
    }
}
