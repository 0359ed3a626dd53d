//! Going back and forth: Undo and Redo, looking at an earlier position, and choosing who starts.

use leptos::ev;
use leptos::prelude::*;

use crate::game::{Action, Phase};
use crate::ui::browser;
use crate::ui::kit::{button, button_if, group, live_text, prose, when};
use crate::ui::play::table::Table;

pub fn buttons(table: Table) -> AnyView {
    let keys = window_event_listener(ev::keydown, move |event| {
        // A field with text in it keeps its own undo.
        let in_text = browser::target(&event, "input[type=text]").is_some()
            && !event_target_value(&event).is_empty();
        let action = match event.key().as_str() {
            _ if in_text || event.alt_key() || !(event.ctrl_key() || event.meta_key()) => return,
            "z" | "Z" if !event.shift_key() => Action::Undo,
            "z" | "Z" | "y" | "Y" => Action::Redo,
            _ => return,
        };
        event.prevent_default();
        table.send(action);
    });
    on_cleanup(move || keys.remove());
    vec![
        button_if(
            "Undo",
            "",
            move || table.game.read().can_undo(),
            move || _ = table.send(Action::Undo),
        ),
        button_if(
            "Redo",
            "",
            move || table.game.read().redo_target().is_some(),
            move || _ = table.send(Action::Redo),
        ),
    ]
    .into_any()
}

/// A button that goes away with its action, and so hands the focus on.
pub fn passing_button(
    table: Table,
    label: &str,
    class: &'static str,
    action: impl Fn() -> Action + Send + Sync + 'static,
) -> AnyView {
    button(label, class, move || {
        table.send(action());
        browser::after_render(|| browser::rescue_focus(browser::find(".status")));
    })
}

pub fn prompts(table: Table) -> AnyView {
    let choosing = move || {
        let choose = move |label: &str, computer: bool| {
            passing_button(table, label, "primary", move || Action::ChooseFirst { computer })
        };
        let question = prose("Study the opening. Who should start?", Vec::new());
        group(
            "notice",
            vec![
                question,
                group("buttons", vec![choose("I go first", false), choose("I go second", true)]),
            ],
        )
    };
    let visiting = move || {
        let place =
            live_text(move || match (table.game.read().shown(), table.game.read().played()) {
                (0, _) => "the opening".into(),
                (shown, played) => format!("the position after move {shown} of {played}"),
            });
        let buttons = vec![
            passing_button(table, "Play from here", "", || Action::PlayFromHere),
            passing_button(table, "Back to the end", "", move || {
                Action::Visit(table.game.read().played())
            }),
        ];
        group("notice", vec![prose("This is {}.", vec![place]), group("buttons", buttons)])
    };
    vec![
        when(move || table.phase.get() == Phase::Choosing, choosing),
        when(move || table.game.read().is_visiting(), visiting),
    ]
    .into_any()
}
