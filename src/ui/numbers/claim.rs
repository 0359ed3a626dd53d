//! Test your own rule.

use leptos::prelude::*;
use nim_solver::Outcome;
use nim_solver::study::{ClaimError, ClaimScore};
use nim_worker::{JobReply, Request};

use super::{counted_figure, position, share};
use crate::link::Inquiry;
use crate::ui::job::Job;
use crate::ui::kit::{
    Control, Feedback, button, count_figure, data_table, disclosure, effect, form, group, help,
    live, marked, nothing, paragraph, prose, section, status_region, submit_button, text,
};
use crate::ui::pickers;

const READY_MADE: [(&str, &str); 4] = [
    ("Even total", "even(total)"),
    ("All heaps equal", "largest = smallest"),
    ("Heaps pair up", "paired"),
    ("Nim-sum zero", "nimsum = 0"),
];

const LANGUAGE: [(&str, &str); 9] = [
    ("total", "all the objects"),
    ("heaps", "how many heaps are not empty"),
    ("largest, smallest", "among those heaps, or 0 if there is none"),
    ("xor, nimsum", "the XOR of the sizes, and of the Grundy values"),
    ("count(k)", "how many heaps have size k"),
    ("paired", "every size above 0 occurs an even number of times"),
    ("even(x), odd(x)", "tests of a number"),
    ("+ - * / % mod", "on whole numbers: / rounds down, x / 0 is 0, and x % 0 is x"),
    ("= != < <= > >= and or not", "comparisons and logic, with brackets"),
];

pub fn view(inquiry: RwSignal<Inquiry>, feedback: Feedback) -> AnyView {
    let typed = RwSignal::new(inquiry.read_untracked().claim.clone().unwrap_or_default());
    let test = move || {
        feedback.clear();
        inquiry.write().claim = Some(typed.get());
    };
    let job = Job::new(move || {
        let Inquiry { spaces, claim, ruleset, convention } = inquiry.get();
        Some(Request::Claim { claim: claim?, ruleset, convention, spaces: spaces.to_string() })
    });
    effect(move || {
        if let [JobReply::Claimed(Err(error))] = &job.replies.read()[..] {
            feedback.refuse("claim", error.to_string());
        }
    });
    let answer = live(move || match &job.replies.read()[..] {
        [JobReply::Claimed(Ok(score))] => verdict(score, &inquiry.read_untracked()),
        [JobReply::Claimed(Err(error))] => {
            pointer(error, inquiry.read_untracked().claim.as_deref().unwrap_or_default())
        }
        _ => nothing(),
    });
    let ready = READY_MADE.map(|(name, claim)| {
        button(name, "", move || {
            typed.set(claim.into());
            test();
        })
    });
    let terms = vec![
        pickers::game(
            None,
            move || inquiry.read().ruleset.clone(),
            move |game| inquiry.write().ruleset = game,
        ),
        pickers::rule(
            move || inquiry.read().convention,
            move |rule| inquiry.write().convention = rule,
        ),
    ];
    let fields = vec![
        Control::of_signal("Claim", typed).field("claim", "text", "largest < 3 and paired"),
        submit_button("Test it", "primary"),
    ];
    let controls = vec![
        group("settings-row", terms),
        help("claim", || "The player to move loses when …".into()),
        group("fields", fields),
        group("buttons", ready.into()),
        feedback.place("claim"),
        job.view("Testing the claim"),
        status_region(answer),
    ];
    let language =
        LANGUAGE.iter().map(|&(words, meaning)| vec![text(words), text(meaning)]).collect();
    let parts = vec![
        paragraph(
            "",
            "Do you have a better idea than counting? Say when the player to move loses, and it is tried on every position of the spaces above.",
        ),
        form("card claim", controls, test),
        disclosure(
            "The words you can use",
            vec![data_table(
                "data wordy",
                "Any letter case will do.",
                &["Write", "Meaning"],
                language,
            )],
        ),
    ];
    section("your-rule", "", "Test your own rule", parts)
}

fn verdict(score: &ClaimScore, inquiry: &Inquiry) -> AnyView {
    let figures = prose(
        "Right on {} and wrong on {}: an accuracy of {}. It wrongly predicts a loss {}, and wrongly predicts a win {}.",
        vec![
            counted_figure("claim-right", score.right.hits, "position"),
            count_figure("claim-wrong", score.right.misses()),
            share("claim", score.right),
            counted_figure("claim-false-losses", score.false_losses, "time"),
            counted_figure("claim-missed-losses", score.missed_losses, "time"),
        ],
    );
    let conclusion = match &score.counterexample {
        Some((heaps, truth)) => prose(
            "The smallest counterexample is {}, which the player to move in fact {}.",
            vec![
                position(&inquiry.ruleset, inquiry.convention, heaps),
                text(if *truth == Outcome::Win { "wins" } else { "loses" }),
            ],
        ),
        None if score.right.misses() > 0 => {
            paragraph("", "It fails only on the empty board, where there is nothing to play.")
        }
        None => paragraph(
            "",
            "Your rule holds on every position tried. That is evidence, not a proof: a larger position might still break it.",
        ),
    };
    vec![figures, conclusion].into_any()
}

/// The claim around its fault, with the fault marked.
fn pointer(error: &ClaimError, claim: &str) -> AnyView {
    const CONTEXT: usize = 40;
    let piece = |from: usize, to: usize| claim.chars().take(to).skip(from).collect::<String>();
    let (start, end) = (error.place.start, error.place.end.min(error.place.start + CONTEXT));
    let fault = if start == end { "…".into() } else { piece(start, end) };
    let parts = vec![
        text(piece(start.saturating_sub(CONTEXT), start)),
        marked(fault, " (here) "),
        text(piece(end, end + CONTEXT)),
    ];
    group("pointer", parts)
}
