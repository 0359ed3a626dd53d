//! Copy link: the game so far, or just its opening.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::table::Table;
use crate::game::Action;
use crate::link::shared_address;
use crate::ui::kit::{Control, Voice, button, checkbox, effect, group, help, status_region, when};

pub fn view(table: Table) -> AnyView {
    let (lens_off, link, outcome) =
        (RwSignal::new(false), RwSignal::new(String::new()), Voice::default());
    // The link on show must not outlive the position that it is for.
    effect(move || {
        table.piles.with(|_| table.setup.with(|_| link.set(String::new())));
        outcome.hush();
    });
    let copy = move |label: &str, from_the_start: bool| {
        button(label, "", move || {
            let game = table.game.get();
            let game =
                if from_the_start { game.apply(Action::Reset).unwrap_or(game) } else { game };
            let page = window().location().href().unwrap_or_default();
            let address = shared_address(&game, table.lens.get() && !lens_off.get());
            link.set(format!("{}{address}", page.split('#').next().unwrap_or_default()));
            to_clipboard(&link.get(), outcome);
        })
    };
    let shown = move || {
        let note =
            "The link holds the computer’s seed, so everyone who opens it meets the same opponent.";
        let help = help("link", move || {
            if table.terms().opponent.is_some() { note.into() } else { String::new() }
        });
        vec![Control::of_signal("Link", link).field("link", "url", ""), help].into_any()
    };
    let parts = vec![
        group("buttons", vec![copy("Copy link", false), copy("Copy the opening", true)]),
        checkbox(
            "Hide the answers in the link",
            "tick",
            move || lens_off.get(),
            move |off| lens_off.set(off),
        ),
        status_region(outcome.words()),
        when(move || !link.read().is_empty(), shown),
    ];
    group("share", parts)
}

fn to_clipboard(text: &str, outcome: Voice) {
    // There is no clipboard on a plain http page, such as one on a school's own network.
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(text));
    spawn_local(async move {
        let copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        outcome.say(
            if copied { "Copied." } else { "The browser would not copy it. Copy it from here:" }
                .into(),
        );
    });
}
