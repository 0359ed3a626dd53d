//! What came of the reader's claim: its score, or what is wrong with it.

use leptos::prelude::*;
use nim_solver::Outcome;
use nim_solver::Rules;
use nim_solver::study::ClaimScore;

use super::fields::SpacesStatus;
use super::position_link::position_link;
use super::section::Paragraph;
use super::state::{ArticleState, TestedClaim};
use crate::components::figures::{count, share};
use crate::components::{Announcement, ErrorPointer, Feedback, Progress, ResultsFor};
use crate::platform::messages::{ToMessage, t, t_html};

#[component]
pub fn ClaimResult() -> impl IntoView {
    let article = expect_context::<ArticleState>();
    let spaces_are_refused =
        move || matches!(article.spaces_status.get(), SpacesStatus::Refused(_));
    let error = move || {
        let error = article.tested.get().and_then(|tested| tested.result.err());
        Announcement::from(error.map(|error| error.to_message()).unwrap_or_default())
    };
    let result = move || match article.spaces_status.get() {
        SpacesStatus::Accepted(spaces) => {
            article.tested.get().map(|tested| view! { <Tested spaces tested /> }).into_any()
        }
        SpacesStatus::Edited => ().into_any(),
        SpacesStatus::Refused(_) => view! { <p>{t!("claim-needs-spaces")}</p> }.into_any(),
    };
    view! {
        <Show when=move || !spaces_are_refused()>
            <Feedback text=error />
        </Show>
        <Show when=move || article.fields.read().current_claim().is_some()>
            <Progress task=article.claim_task />
        </Show>
        <div role="status">{result}</div>
    }
}

#[component]
fn Tested(spaces: String, tested: TestedClaim) -> impl IntoView {
    let (claim, rules) = (tested.question.claim, tested.question.rules);
    let result = match tested.result {
        Ok(score) => view! {
            <Paragraph html=score_html(&score) />
            <Paragraph html=conclusion_html(&score, &rules) />
        }
        .into_any(),
        Err(error) => view! { <ErrorPointer place=error.place text=claim.clone() /> }.into_any(),
    };
    view! {
        <ResultsFor field="spaces" text=spaces>
            <ResultsFor field="claim" text=claim>
                {result}
            </ResultsFor>
        </ResultsFor>
    }
}

fn score_html(score: &ClaimScore) -> String {
    t_html!(
        "claim-score-html",
        right = score.right.hits,
        right_figure = count("claim-right", score.right.hits),
        wrong_figure = count("claim-wrong", score.right.misses()),
        rate = share("claim", score.right),
        losses = score.false_losses,
        losses_figure = count("claim-false-losses", score.false_losses),
        wins = score.missed_losses,
        wins_figure = count("claim-missed-losses", score.missed_losses),
    )
}

fn conclusion_html(score: &ClaimScore, rules: &Rules) -> String {
    match &score.counterexample {
        Some((heaps, truth)) => t_html!(
            "claim-counterexample-html",
            position = position_link("claim", rules, heaps),
            wins = *truth == Outcome::Win,
        ),
        None if score.right.misses() > 0 => t_html!("claim-fails-only-when-empty-html"),
        None => t_html!("claim-holds-html"),
    }
}
