//! The period and its proof, the largest value, and the single heaps that lose.

use leptos::prelude::*;
use nim_solver::text::grouped;
use nim_solver::{
    Convention, MAX_RANGE, Period, Ruleset, SEARCH_BYTES, SEARCH_POSITIONS, SEARCH_TOKENS, Solver,
};
use nim_worker::lab::{Losing, Survey};
use nim_worker::{JobReply, Request};

use super::run::Run;
use crate::ui::job::Job;
use crate::ui::kit::{
    count_figure, group, live, live_text, nothing, paragraph, prose, status_region, text,
};
use crate::ui::words::{self, number};

pub fn pattern(run: Run) -> AnyView {
    let heard = live_text(move || match run.survey.read().as_ref().filter(|_| run.is_resting()) {
        Some(Survey { period: Some(period), .. }) => {
            format!("Proved: period {}, preperiod {}.", period.length, period.start)
        }
        Some(survey) => format!("Stopped at heap {}, without a period.", survey.extent),
        None => String::new(),
    });
    let seen = live(move || {
        let Some(survey) = run.survey.get() else { return nothing() };
        let so_far = if survey.period.is_some() { "" } else { " so far" };
        let largest = prose(
            "The largest value{} is {}, first reached at heap {}.",
            vec![
                text(so_far),
                count_figure("largest", survey.largest),
                text(number(survey.largest_at)),
            ],
        );
        group(
            "findings",
            vec![
                survey
                    .period
                    .map_or_else(|| unproved(&survey), |period| proved(&survey, period, run)),
                largest,
            ],
        )
    });
    vec![seen, group("unseen", vec![status_region(heard)])].into_any()
}

fn proved(survey: &Survey, period: Period, run: Run) -> AnyView {
    let test = match run.ruleset() {
        Ruleset::Subtraction(_) => {
            "That is as many in a row as the largest move takes, so it holds for ever."
        }
        _ => "By Guy and Smith’s theorem, that is enough for it to hold for ever.",
    };
    let headline = prose(
        "Period {}, preperiod {}",
        vec![count_figure("period", period.length), count_figure("preperiod", period.start)],
    );
    let range = match period.checked_to - 1 {
        last if last == period.start => format!("n = {}", number(last)),
        last => format!("every n from {} to {}", number(period.start), number(last)),
    };
    let exceptions = match survey.exceptions {
        0 => "There are no exceptions.".into(),
        1 => "Before the period starts, 1 heap breaks it.".into(),
        count => format!("Before the period starts, {} heaps break it.", number(count)),
    };
    let proof = format!(
        "Proved, and both are the least possible. G(n + {}) = G(n) was checked for {range}. {test} {exceptions}",
        number(period.length),
    );
    vec![group("headline", vec![headline]), paragraph("", proof)].into_any()
}

fn unproved(survey: &Survey) -> AnyView {
    let note = match (survey.is_finished, survey.extent) {
        (true, MAX_RANGE) => "That is as far as the Lab goes.",
        (true, _) => "The next value is above 65,535, which is more than the Lab can hold.",
        (false, _) => "A pattern that only looks periodic is not reported.",
    };
    let headline = prose("No period proved up to {}", vec![count_figure("range", survey.extent)]);
    vec![group("headline", vec![headline]), paragraph("", note)].into_any()
}

pub fn losing(run: Run) -> Vec<AnyView> {
    let ruleset = run.ruleset();
    let normal = live(move || {
        let Some(survey) = run.survey.get() else { return nothing() };
        let beyond = match survey.period {
            Some(period) if survey.losing.count > 0 && survey.losing.last >= period.start => {
                " They go on for ever, with the period."
            }
            Some(_) => " No larger heap loses.",
            None => "",
        };
        paragraph("", format!("In normal play, {}{beyond}", listed(&survey.losing)))
    });
    let searches = Solver::new(ruleset.clone(), Convention::Misere).searches();
    // The search waits for the first run, so that the two do not share a processor.
    let may_start =
        Memo::new(move |started: Option<&bool>| started == Some(&true) || run.is_resting());
    let job = Job::new(move || may_start.get().then(|| Request::MisereHeaps(ruleset.clone())));
    let misere = live(move || match job.replies.read().last() {
        Some(JobReply::MisereHeaps(losing)) => {
            paragraph("misere-heaps", format!("In misère play, {}", listed(losing)))
        }
        _ => nothing(),
    });
    let method = if searches {
        format!(
            "No theorem covers this game’s misère play, so it is searched: here for about two seconds, and in Play within {} positions, {} MB and {SEARCH_TOKENS} tokens.",
            grouped(SEARCH_POSITIONS.into()),
            SEARCH_BYTES / 1_000_000
        )
    } else {
        "A theorem settles this game’s misère play wherever its values are known.".to_owned()
    };
    vec![normal, misere, job.view("Solving misère heaps"), paragraph("help", method)]
}

fn listed(losing: &Losing) -> String {
    let among = format!("the heaps from 1 to {}", number(losing.reach));
    let first = words::numbers(&losing.first).join(", ");
    match losing.count {
        0 => format!("none of {among} loses for the player to move."),
        count if count as usize == losing.first.len() => {
            format!("of {among}, the player to move loses on {first}.")
        }
        count => format!(
            "the player to move loses on {} of {among}. The first are {first}, and the last is {}.",
            number(count),
            number(losing.last)
        ),
    }
}
