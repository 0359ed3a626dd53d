//! The worker's answers, without a browser.

use std::cell::Cell;

use nim_solver::{Convention, Unsolved};
use nim_worker::advice::{Question, Topic};
use nim_worker::lab::Window;
use nim_worker::{AdviceReply, Host, JobReply, LabReply, LabRequest, Reply, Request};

/// Thirty milliseconds pass whenever it is read, so slices are short and the same on every machine.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 30.0)
}

fn replies(host: &mut Host, request: Request) -> Vec<Reply> {
    let mut replies = Vec::new();
    host.serve(request, &mut |reply| replies.push(reply)).unwrap();
    replies
}

fn kayles() -> impl FnMut(LabRequest) -> LabReply {
    let mut host = Host::new(clock, |_| {});
    let mut ask = move |request| {
        let Reply::Lab(reply) =
            replies(&mut host, Request::Lab("kayles".parse().unwrap(), request)).remove(0)
        else {
            panic!()
        };
        reply
    };
    while !matches!(ask(LabRequest::Explore(1000)), LabReply::Explored(survey) if survey.is_finished)
    {
    }
    ask
}

#[test]
fn a_survey_adds_up_over_its_slices() {
    let LabReply::Explored(survey) = kayles()(LabRequest::Explore(0)) else { panic!() };
    assert_eq!(
        (survey.extent, survey.exceptions, survey.largest, survey.largest_at),
        (167, 14, 8, 27)
    );
    assert_eq!(survey.losing.count, 0);
}

#[test]
fn views_of_the_sequence() {
    let mut ask = kayles();
    let window = Window { first: 57, stride: 12, columns: 2, lines: 2 };
    assert_eq!(
        ask(LabRequest::Table(window)),
        LabReply::Table(window, vec![(4, true), (2, false), (8, false), (6, true)])
    );
    let size = 999_999_999 + 12 * 10u64.pow(17);
    assert_eq!(ask(LabRequest::Value(size)), LabReply::Value { size, value: Some(8) });
    assert_eq!(
        ask(LabRequest::Csv { first: 0, last: 2 }),
        LabReply::Csv { first: 0, text: "n,grundy\n0,0\n1,1\n2,2\n".into(), next: 3 }
    );
    let LabReply::Plot(plot) = ask(LabRequest::Plot { first: 4, last: 5 }) else { panic!() };
    assert_eq!((plot.size, plot.blocks), ((2, 9), vec![[0, 7, 1, 1], [1, 4, 1, 1]]));
    // Each column now spans whole periods, whose values are 1, 2, 4, 7 and 8.
    let LabReply::Plot(plot) = ask(LabRequest::Plot { first: 100, last: 99_999 }) else { panic!() };
    assert_eq!(plot.blocks[..3], [[0, 0, 1, 2], [0, 4, 1, 1], [0, 6, 1, 2]]);
}

#[test]
fn after_cancel_heaps_within_the_range_stay_exact_and_larger_ones_are_declined() {
    let mut host = Host::new(clock, |_| {});
    let mut ask = |size, may_extend| {
        let ruleset = "octal:0.6".parse().unwrap();
        let question = Question {
            ruleset,
            convention: Convention::Normal,
            heaps: vec![size],
            topic: Topic::Verdict,
        };
        let Reply::Advice(reply) =
            replies(&mut host, Request::Advise { question, may_extend }).remove(0)
        else {
            panic!()
        };
        reply
    };
    let AdviceReply::Extended { range, goal: 25_000_000 } = ask(1_000_000_000, true) else {
        panic!()
    };
    assert!(matches!(ask(range, false), AdviceReply::Advised(Ok(_))));
    assert_eq!(ask(range + 1, false), AdviceReply::Advised(Err(Unsolved::BeyondRange(range))));
}

#[test]
fn the_single_kayles_rows_that_lose_in_misere_play() {
    let all =
        replies(&mut Host::new(clock, |_| {}), Request::MisereHeaps("octal:.77".parse().unwrap()));
    let [.., Reply::Job(JobReply::MisereHeaps(losing)), _, Reply::Job(JobReply::Done)] = &all[..]
    else {
        panic!()
    };
    assert_eq!(losing.first, [1, 4, 9, 12, 20]);
}
