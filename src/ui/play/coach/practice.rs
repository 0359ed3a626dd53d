//! Practice: a puzzle played against Perfect, whose reply to a wrong answer is its refutation.

use leptos::prelude::*;
use nim_solver::{Mark, Puzzle, Rung};

use super::history::passing_button;
use crate::game::{Action, Player};
use crate::link::practice_address;
use crate::ui::kit::{
    button, effect, group, link, live, nothing, paragraph, section, status_region, when,
};
use crate::ui::play::table::Table;
use crate::ui::{browser, words};

/// The rungs, as links.
pub fn ladder(table: Table, current: Rung) -> AnyView {
    let step = |(number, &rung): (u32, &Rung)| {
        let (label, here) =
            (format!("Rung {number}: {}", rung.title()), (rung == current).then_some("step"));
        view! { <a class="button" href=practice_address(rung, None) aria-label=label aria-current=here>{number.to_string()}</a> }.into_any()
    };
    let steps: Vec<AnyView> = (1..).zip(Rung::ALL).map(step).collect();
    let leave = link(table.app.last_game.get_untracked(), "button quiet", "Leave".into());
    view! { <nav class="ladder" aria-label="Practice">{group("buttons", steps)}{leave}</nav> }
        .into_any()
}

pub fn view(table: Table, rung: Rung, puzzle: Puzzle) -> AnyView {
    let puzzle = StoredValue::new(puzzle);
    let mark = move || {
        let answer = table.game.read().entry(0)?.clone();
        puzzle.read_value().mark(answer.play, answer.dice)
    };
    let is_lost = move || table.game.read().winner() == Some(Player::Computer);
    let idea_is_told = RwSignal::new(false);
    effect(move || {
        if mark() == Some(Mark::Right) {
            idea_is_told.set(true);
        }
    });
    let marking = live(move || {
        let said = match mark() {
            None => "Find the winning move.".to_owned(),
            Some(Mark::Right) if is_lost() => {
                "Your first move was right, but a later one gave the win away.".to_owned()
            }
            Some(Mark::Right) if table.game.read().winner().is_some() => {
                "Right, and you played it out to a win.".to_owned()
            }
            Some(Mark::Right) => "Right: your first move wins. Play it out, or go on.".to_owned(),
            Some(Mark::Wrong(None)) => {
                "Not that one: it takes the last object, and loses.".to_owned()
            }
            Some(Mark::Wrong(Some(reply))) => {
                format!(
                    "Not that one. The computer takes {}, and then no move saves you.",
                    words::play(&table.ruleset(), reply)
                )
            }
        };
        paragraph("verdict-headline", said)
    });
    let ask = move || {
        button("Tell me the idea", "quiet", move || {
            idea_is_told.set(true);
            browser::focus("#practice-title");
        })
    };
    let next = Rung::ALL.iter().skip_while(|&&other| other != rung).nth(1);
    let onward = move || {
        next.map_or_else(nothing, |&next| {
            link(practice_address(next, None), "button primary", "Next rung".into())
        })
    };
    let buttons = vec![
        when(
            move || is_lost() || matches!(mark(), Some(Mark::Wrong(_))),
            move || passing_button(table, "Try again", "primary", || Action::Reset),
        ),
        when(move || idea_is_told.get(), onward),
        link(practice_address(rung, None), "button", "Another position".into()),
        when(move || !idea_is_told.get(), ask),
    ];
    let idea = when(move || idea_is_told.get(), move || paragraph("idea", rung.idea()));
    section(
        "practice-title",
        "card practice",
        rung.title(),
        vec![status_region(vec![marking, idea].into_any()), group("buttons", buttons)],
    )
}
