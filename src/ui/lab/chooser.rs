//! Three ways to name a game: pick one, type one, or build one with tick boxes.

use leptos::prelude::*;
use nim_solver::text::TextError;
use nim_solver::{OctalCode, Ruleset};

use crate::ui::kit::{
    Control, Feedback, checkbox, effect, group, help, keyed, memo, paragraph, text,
};
use crate::ui::{browser, rules};

/// Half-typed text is often wrong, so a refusal waits for a pause in the typing.
const REFUSAL_DELAY_MILLISECONDS: u64 = 600;
const TICKS: [(u8, &str); 3] = [
    (OctalCode::EMPTIES, "empty a row"),
    (OctalCode::SHORTENS, "shorten it"),
    (OctalCode::SPLITS, "split it"),
];

/// What is typed, and in which of the two fields. The other one is blank.
#[derive(Clone, PartialEq, Eq)]
enum Typed {
    Set(String),
    Code(String),
}

impl Typed {
    fn of(ruleset: &Ruleset) -> Self {
        match ruleset {
            Ruleset::Subtraction(set) => Self::Set(set.to_string().replace(',', ", ")),
            Ruleset::Octal(code) => Self::Code(code.to_string()),
            _ => Self::Code(String::new()),
        }
    }

    fn ruleset(&self) -> Result<Ruleset, TextError> {
        match self {
            Self::Set(text) => text.parse().map(Ruleset::Subtraction),
            Self::Code(text) => text.parse().map(Ruleset::Octal),
        }
    }

    fn digits(&self) -> Vec<u8> {
        match self.ruleset() {
            Ok(Ruleset::Octal(code)) => code.digits().to_vec(),
            _ => Vec::new(),
        }
    }
}

pub fn view(chosen: RwSignal<Ruleset>, feedback: Feedback) -> AnyView {
    let typed = RwSignal::new(Typed::of(&chosen.read_untracked()));
    effect(move || {
        feedback.clear();
        match typed.read().ruleset() {
            Ok(ruleset) => chosen.set(ruleset),
            Err(error) => {
                browser::while_current(REFUSAL_DELAY_MILLISECONDS, move || {
                    feedback.refuse("game", error.to_string())
                });
            }
        }
    });
    let field = move |label: &'static str, wrap: fn(String) -> Typed| {
        let read = move || match typed.get() {
            Typed::Set(text) | Typed::Code(text) if wrap(text.clone()) == typed.get() => text,
            _ => String::new(),
        };
        Control::new(label, read, move |text| typed.set(wrap(text)))
    };
    let named = rules::NAMED_CODES.map(|(code, name)| {
        let own = move || Typed::Code(code.into());
        let is_chosen = move || (typed.read().ruleset() == own().ruleset()).to_string();
        view! { <button type="button" aria-pressed=is_chosen on:click=move |_| typed.set(own())>{name}</button> }.into_any()
    });
    let fields = vec![
        field("Subtraction set", Typed::Set).field("set", "text", "2 4 7"),
        field("Octal code", Typed::Code).field("code", "decimal", "0.137"),
    ];
    let parts = vec![
        group("buttons named-games", named.into()),
        group("fields", fields),
        group(
            "helps",
            vec![
                help("set", || "A set lists what may be taken.".into()),
                help("code", || "A code is spelled by these boxes.".into()),
            ],
        ),
        feedback.place("game"),
        tick_boxes(typed),
    ];
    group("card", parts)
}

fn tick_boxes(typed: RwSignal<Typed>) -> AnyView {
    let digits = memo(move || typed.read().digits());
    let tick = move |index: usize, (bit, deed): (u8, &str)| {
        let read = move || digits.read().get(index).is_some_and(|digit| digit & bit != 0);
        checkbox(&format!("Taking {} may {deed}", index + 1), "tick bare", read, move |_| {
            let mut digits = digits.get();
            digits.resize(digits.len().max(index + 1), 0);
            digits[index] ^= bit;
            let places: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
            typed.set(Typed::Code(format!("0.{}", places.trim_end_matches('0'))));
        })
    };
    let line = move |index: usize| {
        let boxes = TICKS.map(|tick_box| tick(index, tick_box));
        group(
            "ticks",
            [paragraph("", format!("Taking {} may", index + 1))].into_iter().chain(boxes).collect(),
        )
    };
    // There is always a line for one more digit.
    let lines = keyed(
        move || (0..(digits.read().len() + 1).clamp(3, OctalCode::MAX_DIGITS)).collect(),
        line,
    );
    let headings = [""]
        .into_iter()
        .chain(TICKS.map(|(_, deed)| deed))
        .map(|deed| group("help", vec![text(deed)]));
    group("", vec![group("ticks", headings.collect()), lines])
}
