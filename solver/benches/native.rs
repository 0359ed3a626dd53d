//! Native timings. Each benchmark asserts its answer, and prints the median of its runs.

mod common;

use std::time::{Duration, Instant};

use common::{report, report_peak_memory, solver};
use nim_solver::{
    Convention, HeapRuleset, HeapSolver, Level, MAX_RANGE, Move, Outcome, Position, Review, Rules,
    Sequence,
};

const NAMED_GAMES: [&str; 3] = ["nim", "kayles", "sub:1,2,3"];
const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

/// From a new solver, so the time includes proving the period.
fn verdict_and_move() {
    let won: Vec<u32> = (0..100).map(|n| 1_000_000_000 - n * n * n * 1_013 - n / 7).collect();
    let lost = [&won[..50], &won[..50]].concat();
    for game in NAMED_GAMES {
        for convention in CONVENTIONS {
            for (heaps, outcome) in [(&won, Outcome::Win), (&lost, Outcome::Loss)] {
                let name = format!("verdict and move, 100 heaps: {game} {convention} {outcome:?}");
                report(&name, Duration::from_millis(1), 101, || {
                    let mut solver = solver(game, convention);
                    assert_eq!(solver.outcome(heaps), Ok(outcome));
                    assert!(matches!(Level::Perfect.choose(&mut solver, heaps, 1), Ok(Some(_))));
                });
            }
        }
    }
}

fn other_theorems() {
    let many_piles = (0..20).map(|pile| 1_000_000_000 - pile * 37_000_001).collect();
    for (game, heaps) in [
        ("wythoff", vec![999_999_937, 700_000_001]),
        ("fibonacci", vec![1_000_000_000]),
        ("staircase", vec![1_000_000_000, 999_999_937, 987_654_321, 5]),
        ("moore:3", many_piles),
        ("euclid", vec![1_000_000_000, 37]),
    ] {
        let rules = Rules::new(game.parse().expect("a valid game"), Convention::Normal);
        let position = Position::new(rules, heaps);
        report(&format!("verdict and move: {game}"), Duration::from_millis(1), 101, || {
            let mut solver = position.rules.solver();
            assert_eq!(position.outcome(&mut solver), Ok(Outcome::Win));
            assert!(matches!(position.hint(&mut solver), Ok(Some(_))));
        });
    }
}

/// Kayles splits its rows, so this game ends with about a thousand of them.
fn review() {
    let opening = [1_000_000_000; 100];
    for game in NAMED_GAMES {
        let ruleset: HeapRuleset = game.parse().expect("a valid game");
        let play = |made: u32| {
            let left =
                if ruleset.can_split() { 999_999_000 - made * 7 } else { 999_999_999 - made / 100 };
            Move { pile: made as usize % 100, take: 1, left }
        };
        let moves: Vec<Move> = (0..1000).map(play).collect();
        report(
            &format!("review of 1,000 moves: {game} misere"),
            Duration::from_millis(50),
            21,
            || {
                let mut solver =
                    HeapSolver::new(game.parse().expect("a valid game"), Convention::Misere);
                let review = Review::new(&mut solver, &opening, &moves);
                assert_eq!(review.expect("legal moves").outcomes.iter().flatten().count(), 1001);
            },
        );
    }
}

fn longest_period() {
    let started = Instant::now();
    let mut sequence = Sequence::new("octal:0.376".parse().expect("a valid game"));
    sequence.extend_to(MAX_RANGE);
    let period = sequence.period().expect("a proved period");
    // From Flammenkamp's table of octal games.
    assert_eq!((period.length, period.start), (4, 2_268_248));
    println!("{:<56} {:>10.2?}", "proving the period of 0.376", started.elapsed());
    report_peak_memory();
}

fn main() {
    verdict_and_move();
    other_theorems();
    review();
    longest_period();
}
