//! Questions that are broken off and resumed, and the search's one budget.

mod common;

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use common::*;
use nim_solver::Convention::{Misere, Normal};
use nim_solver::study::{ClaimTest, test_claim};
use nim_solver::{Convention, Level, MAX_RANGE, Move, Outcome, Review, Solver, Unsolved};

fn solver(game: &str, convention: Convention) -> Solver {
    Solver::new(game.parse().unwrap(), convention)
}

/// Stops the question at every chance, and expects the answer of an unbroken call.
fn resumes<T: Debug + PartialEq>(
    game: &str,
    convention: Convention,
    question: impl Fn(&mut Solver) -> Result<T, Unsolved>,
) {
    let (unbroken, mut solver) =
        (question(&mut solver(game, convention)), solver(game, convention));
    for stops in 0..100_000 {
        let answer = solver.until(|| true, &question);
        if !matches!(answer, Err(Unsolved::Stopped { .. })) {
            assert!(stops > 0, "{game} was never stopped");
            return assert_eq!(answer, unbroken, "{game}");
        }
    }
    panic!("{game} gets nowhere");
}

#[test]
fn every_question_resumes_to_the_unbroken_answer() {
    for (game, convention, size) in [("octal:0.007", Normal, 30_000), ("octal:0.137", Misere, 36)] {
        let heaps = [size, size - 7];
        resumes(game, convention, |solver| solver.analyse(&heaps));
        resumes(game, convention, |solver| solver.winning_moves(&heaps, 500));
        resumes(game, convention, |solver| solver.hint(&heaps));
        resumes(game, convention, |solver| Level::Perfect.choose(solver, &[size - 7; 2], 3));
        let moves = [Move { pile: 0, take: 3, left: 20 }, Move { pile: 1, take: 3, left: 0 }];
        resumes(game, convention, |solver| {
            solver.with_heaps(|solver| Ok(Review::new(solver, &heaps, &moves)))
        });
    }
    resumes("octal:0.007", Normal, |solver| solver.with_heaps(|solver| solver.options(70_000)));
    resumes("octal:0.007007", Misere, |solver| {
        solver.with_heaps(|solver| {
            Ok([1, 2, 3, 4].map(|seed| solver.deal(Some(Outcome::Loss), seed)))
        })
    });
    resumes("octal:0.07", Misere, |solver| solver.hint(&[30; 20]));
    resumes("octal:0.15", Misere, |solver| solver.winning_moves(&[1_000_000_000, 77], 5000));
    resumes("sub:999,2345,9876", Misere, |solver| solver.analyse(&[1_000_000_000]));
}

#[test]
fn with_the_values_in_hand_long_rows_can_still_be_stopped() {
    let stopped = Err(Unsolved::Stopped { searched: 0 });
    let mut solver = solver("octal:0.007", Normal);
    solver.sequence_mut().extend_to(70_000);
    assert_eq!(
        solver
            .until(|| true, |solver| solver.with_heaps(|solver| solver.options(70_000)).map(drop)),
        stopped
    );
    let all_moves = |solver: &mut Solver| solver.winning_moves(&[70_000], usize::MAX).map(drop);
    assert_eq!(solver.until(|| true, all_moves), stopped);
    assert_eq!(all_moves(&mut solver), Ok(()));
}

#[test]
fn a_claim_resumes_to_the_unbroken_score() {
    let (spaces, game) = ("2x25".parse().unwrap(), "octal:0.137");
    let unbroken = test_claim("nimsum = 0", &mut solver(game, Misere), &spaces, &mut |_| {});
    let (mut test, mut solver) =
        (ClaimTest::new("nimsum = 0", &spaces).unwrap(), solver(game, Misere));
    let mut step = |_| solver.until(|| true, |solver| Ok(test.step(solver))).ok()?.transpose();
    assert_eq!((0..10_000).find_map(&mut step), Some(unbroken));
}

/// The answer, and how many chances to stop the question gave, which measures its work.
fn with_work<T>(
    solver: &mut Solver,
    question: impl FnOnce(&mut Solver) -> Result<T, Unsolved>,
) -> (Result<T, Unsolved>, u32) {
    let chances = Arc::new(AtomicU32::new(0));
    let counter = chances.clone();
    let never_stop = move || {
        counter.fetch_add(1, Ordering::Relaxed);
        false
    };
    (solver.until(never_stop, question), chances.load(Ordering::Relaxed))
}

#[test]
fn a_hint_spends_one_budget_and_still_wins() {
    let dawson = || solver("octal:0.137", Misere);
    let (refusal, whole_budget) = with_work(&mut dawson(), |solver| solver.outcome(&[200]));
    assert_eq!(refusal, Err(Unsolved::TooLargeToSearch));
    let (hint, work) = with_work(&mut dawson(), |solver| solver.hint(&[91]));
    assert_eq!(hint.unwrap().unwrap().after.outcome, Outcome::Loss);
    assert!(work <= whole_budget, "{work} against {whole_budget}");
}

#[test]
fn every_level_and_every_listing_stops_inside_one_heap_of_a_formula() {
    for (game, size) in [("split:a>b", 2000), ("take:k>=n-1 and n%k<2", 1_000_000)] {
        for level in [Level::Random, Level::Counter] {
            resumes(game, Normal, |solver| level.choose(solver, &[size], 5));
        }
        resumes(game, Normal, |solver| solver.with_heaps(|solver| solver.move_count(0, size)));
        resumes(game, Normal, |solver| {
            solver.with_heaps(|solver| Ok(solver.moves(0, size)?.last()))
        });
    }
    resumes("take:prime(k*k*k+2) and k=n", Normal, |solver| {
        solver.with_heaps(|solver| solver.has_move(0, 20_000))
    });
}

#[test]
fn every_question_about_a_costly_formula_stops_even_on_small_heaps() {
    let costly = "prime(k+1000000000000)";
    // A formula in `k` alone is evaluated for 64 quantities in one step.
    let games = [
        (format!("take:{costly} or k<3"), 140),
        (format!("take:{costly} or 2k<=n"), 14),
        (format!("split:{costly} or a>b"), 14),
    ];
    for ((game, size), rule) in games.iter().flat_map(|game| BOTH.map(|rule| (game, rule))) {
        let heaps = [*size, 9];
        resumes(game, rule, |solver| solver.analyse(&heaps));
        resumes(game, rule, |solver| solver.hint(&heaps));
        resumes(game, rule, |solver| solver.winning_moves(&heaps, 99));
        resumes(game, rule, |solver| solver.with_heaps(|solver| solver.options(*size)));
        resumes(game, rule, |solver| {
            solver.with_heaps(|solver| Ok(solver.deal(Some(Outcome::Loss), 1)))
        });
        for level in Level::ALL {
            resumes(game, rule, |solver| level.choose(solver, &heaps, 2));
        }
    }
}

#[test]
fn the_value_of_one_heap_of_a_costly_formula_takes_many_steps() {
    let mut solver = solver("split:prime(a+1000000000000)", Normal);
    solver.sequence_mut().extend_to(59);
    let (_, chances) = with_work(&mut solver, |solver| solver.outcome(&[60]));
    assert!(chances > 40, "{chances}");
}

#[test]
fn a_heap_that_can_never_get_a_value_is_refused_before_any_work() {
    let refusal = |mut solver: Solver, heaps: &[u32]| {
        let (answer, work) = with_work(&mut solver, |solver| solver.outcome(heaps));
        assert_eq!(work, 0);
        answer.unwrap_err()
    };
    let limits = [("grundy", MAX_RANGE), ("squares", 1_000_000), ("octal:0.0(7)", 1_000_000)];
    for ((game, limit), rule) in limits.into_iter().flat_map(|game| BOTH.map(|rule| (game, rule))) {
        assert_eq!(refusal(solver(game, rule), &[limit, limit + 1]), Unsolved::BeyondRange(limit));
    }
    // Two games share the range.
    let mut mixed = solver("octal:0.007", Normal);
    mixed.mix(&["octal:0.007".parse().unwrap(), "grundy".parse().unwrap()]);
    assert_eq!(refusal(mixed, &[90_000, 12_500_001]), Unsolved::BeyondRange(12_500_000));
}

#[test]
fn a_hint_does_not_depend_on_what_was_asked_before() {
    for game in ["grundy", "octal:0.07", "octal:0.75", "take:2k<=n"] {
        let mut experienced = solver(game, Misere);
        heap_solver(&mut experienced).quotient_mut().extend_to(30, nim_solver::Quotient::BUDGET);
        for heaps in [[6, 3], [9, 4], [13, 5], [27, 2], [28, 1]] {
            let mut fresh = solver(game, Misere);
            let first = fresh.hint(&heaps);
            assert_eq!(fresh.hint(&heaps), first, "{game} {heaps:?}");
            assert_eq!(experienced.hint(&heaps), first, "{game} {heaps:?}");
        }
    }
    resumes("grundy", Misere, |solver| solver.hint(&[6, 3]));
}

#[test]
fn a_list_of_winning_moves_is_whole_or_absent_and_the_next_question_starts_afresh() {
    let (mut solver, mut oracle) = pair("octal:0.137", Misere);
    assert_eq!(solver.winning_moves(&[91], usize::MAX), Err(Unsolved::TooLargeToSearch));
    let unseen = [4; 30];
    assert_eq!(solver.outcome(&unseen), self::solver("octal:0.137", Misere).outcome(&unseen));
    oracle.hold(&mut solver, &[9, 4]);
}

#[test]
fn the_hint_wins_in_a_heap_that_holds_the_highest_bit() {
    for game in ["nim", "octal:0.77", "sub:2,5", "octal:0.137"] {
        for convention in BOTH {
            let (mut solver, mut oracle) = pair(game, convention);
            for heaps in tuples(3, 7) {
                let (hint, winning) = (solver.hint(&heaps).unwrap(), oracle.winning_moves(&heaps));
                let Some(play) = hint.map(|hint| hint.play) else {
                    assert_eq!(oracle.moves(&heaps), []);
                    continue;
                };
                assert_eq!(winning.contains(&play), !winning.is_empty(), "{game} {heaps:?}");
                let analysis = solver.analyse(&heaps).unwrap();
                if let (Normal, Some(bit)) = (convention, analysis.nim_sum.0.checked_ilog2()) {
                    assert_eq!(analysis.values[play.pile].0 >> bit & 1, 1, "{game} {heaps:?}");
                }
            }
        }
    }
}
