//! The study and a reader's claims.

mod common;

use common::*;
use nim_solver::study::{self, Finding, Spaces, test_claim};
use nim_worker::article::{Claim, WorkOutStudy};

#[test]
fn the_study_gives_its_parts_as_they_finish() {
    let (spaces, mut engine, mut parts) = (Spaces::default(), engine(), Vec::new());
    study::run(&spaces, &mut |finding| parts.push(finding));
    parts.retain(|finding| !matches!(finding, Finding::Progress(_)));
    let (question, mut counts) = (WorkOutStudy { spaces }, Vec::new());
    loop {
        let (so_far, progress) = slice(&mut engine, &question);
        let so_far = so_far.unwrap();
        assert!(parts.starts_with(&so_far));
        counts.push(so_far.len());
        if progress.is_none() {
            break;
        }
    }
    assert!(counts.is_sorted() && counts.contains(&1) && counts.ends_with(&[5]), "{counts:?}");
}

#[test]
fn claims_are_scored_or_refused_as_by_the_solver() {
    let spaces: Spaces = "3x20".parse().unwrap();
    for rules in [normal("nim"), misere("kayles"), misere("octal:0.137")] {
        for claim in ["nimsum = 0", "totl", "9223372036854775807 + total > 0"] {
            let question =
                Claim { claim: claim.into(), rules: rules.clone(), spaces: spaces.clone() };
            assert_eq!(
                ask(&question),
                test_claim(claim, &mut solver(&rules), &spaces, &mut |_| {})
            );
        }
    }
}

#[test]
fn a_counterexample_keeps_the_empty_heaps_that_make_it_one() {
    let claim = "nimsum = 0 or count(0) = 3".into();
    let score = ask(&Claim { claim, rules: normal("nim"), spaces: Spaces::default() });
    assert_eq!(score.unwrap().counterexample.unwrap().0, [0, 0, 0, 1]);
}
