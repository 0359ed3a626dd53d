//! The article's figures.

mod common;

use std::collections::HashMap;

use common::*;
use nim_solver::Convention;
use nim_solver::study::{self, Finding, Rate, Spaces};

fn findings(spaces: &str) -> Vec<Finding> {
    let mut all = Vec::new();
    study::run(&spaces.parse().unwrap(), &mut |finding| all.push(finding));
    all
}

macro_rules! part {
    ($spaces:expr, $part:ident) => {
        findings($spaces)
            .into_iter()
            .find_map(|finding| if let Finding::$part(part) = finding { Some(part) } else { None })
            .unwrap()
    };
}

const USUAL: &str = "4x7,6x4";

fn percent(share: f64) -> String {
    format!("{:.2}", 100.0 * share)
}

#[test]
fn the_guess_scored() {
    let found = part!(USUAL, Counting);
    assert_eq!(
        (found.right.trials, found.right.hits, found.right.misses()),
        (19_721, 12_417, 7_304)
    );
    let (low, high) = found.right.interval();
    assert_eq!([found.right.share(), low, high].map(percent), ["62.96", "62.29", "63.63"]);
    assert_eq!(found.won.hits, 17_164);
    assert_eq!(found.right_by_parity.map(Rate::misses), [7_304, 0]);
    assert_eq!(found.right_by_total.iter().map(|rate| rate.hits).sum::<u32>(), 12_417);
    assert_eq!(found.right_on_zero_one, Rate { hits: 80, trials: 80 });
    assert_eq!(found.counterexample, Some(vec![2]));
    assert_eq!(part!("5x1", Counting).counterexample, None);
}

/// The exact chance that a player who draws uniformly among its moves beats the defender.
fn chance(
    oracle: &mut Oracle,
    memo: &mut HashMap<Vec<u32>, f64>,
    heaps: &[u32],
    counts: bool,
) -> f64 {
    // Once the defender holds the win it never lets go.
    if !oracle.wins(heaps) {
        return 0.0;
    }
    if let Some(&known) = memo.get(&sorted(heaps)) {
        return known;
    }
    let mut options: Vec<_> =
        oracle.moves(heaps).into_iter().map(|play| after(heaps, play)).collect();
    let even = |option: &Vec<u32>| option.iter().sum::<u32>() % 2 == 0;
    if counts && options.iter().any(even) {
        options.retain(even);
    }
    let mut sum = 0.0;
    for option in options.iter().filter(|option| !oracle.wins(option)).collect::<Vec<_>>() {
        let replies = oracle.moves(option);
        let each = replies.iter().map(|&reply| chance(oracle, memo, &after(option, reply), counts));
        sum += if replies.is_empty() { 1.0 } else { each.sum::<f64>() / replies.len() as f64 };
    }
    memo.insert(sorted(heaps), sum / options.len() as f64);
    sum / options.len() as f64
}

#[test]
fn the_guess_played_matches_its_exact_expectation() {
    let found = part!(USUAL, Playouts);
    assert_eq!(found.perfect, Rate { hits: 17_164, trials: 17_164 });
    for (rate, counts, published) in [(found.counter, true, "12.13"), (found.random, false, "2.54")]
    {
        let ((_, mut oracle), mut memo) = (pair("nim", Convention::Normal), HashMap::new());
        let all = tuples(4, 7).chain(tuples(6, 4));
        let expected = all.map(|heaps| chance(&mut oracle, &mut memo, &heaps, counts)).sum::<f64>();
        assert_eq!(percent(expected / 17_164.0), published);
        assert!(
            (f64::from(rate.hits) - expected).abs() < 3.0 * expected.sqrt(),
            "{rate:?} {expected}"
        );
    }
}

#[test]
fn the_pooled_z() {
    let rate = |hits| Rate { hits, trials: 100 };
    assert_eq!(format!("{:.4}", rate(60).z_against(rate(40)).unwrap()), "2.8284");
    assert_eq!(rate(100).z_against(rate(100)), None);
}

#[test]
fn the_two_conventions() {
    let found = part!(USUAL, Conventions);
    assert_eq!((found.outcomes_differ.hits, found.outcome_strays), (80, 0));
    assert_eq!((found.moves_differ.hits, found.move_strays), (846, 0));
    assert_eq!(found.games_that_matter, Rate { hits: 10_000, trials: 10_000 });
    assert_eq!(
        (found.normal_rule_converts.hits, found.converts_on_zero_one, found.converts_on_empty),
        (40, 40, 2)
    );
    // With one heap of 1 or 2, a game has that many moves, and every move matters.
    let tiny = part!("1x2", Conventions);
    assert!((14_800..15_200).contains(&tiny.moves_that_matter.trials));
    assert_eq!(
        (tiny.moves_that_matter.misses(), percent(tiny.mean_first_move)),
        (0, "100.00".into())
    );
}

#[test]
fn the_kayles_table() {
    let found = part!("1x1", Kayles);
    assert_eq!(found.exceptions, [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
    let period = found.period.unwrap();
    assert_eq!((period.length, period.start, found.largest), (12, 71, 8));
    assert_eq!(found.values[96..105], [4, 1, 2, 8, 1, 4, 7, 2, 1]);
}

#[test]
fn the_audit_passes_the_engine_and_catches_five_of_six_broken_rules() {
    let found = part!("1x1", Audit);
    assert_eq!(
        (found.positions, found.checks, found.failures),
        (3 * (17 + 36), 17 * 3 * (17 + 36), 0)
    );
    let caught: Vec<_> =
        found.faults.into_iter().map(|fault| fault.caught.map(|at| at.heaps)).collect();
    assert_eq!(
        caught,
        [Some(vec![3]), Some(vec![3]), Some(vec![2]), Some(vec![3]), Some(vec![4]), None]
    );
}

#[test]
fn a_study_repeats_exactly_and_its_progress_only_rises() {
    let all = findings(USUAL);
    assert_eq!(all, findings(USUAL));
    let progress: Vec<_> = all
        .iter()
        .filter_map(|f| if let Finding::Progress(p) = f { Some(p) } else { None })
        .collect();
    assert!(progress.len() > 5 && progress.is_sorted());
}

#[test]
fn spaces_as_typed() {
    for text in ["4x7,6x4", "4 × 7; 6 × 4", "4X7 6*4"] {
        assert_eq!(text.parse(), Ok(Spaces::default()));
    }
    assert_eq!("6x9".parse::<Spaces>().unwrap().positions(), 1_000_000);
    let many = "1x1,".repeat(21);
    let refused = [
        ("", "at least one"),
        ("4", "not a space"),
        ("4x7x2", "not a space"),
        ("0x3", "1 to 10"),
        ("11x1", "1 to 10"),
        ("2x32", "1 to 31"),
        ("2x0", "1 to 31"),
        ("6x9,1x1", "1,000,000"),
        ("10x31", "1,000,000"),
        (&many, "limit is 20"),
    ];
    for (text, cause) in refused {
        assert!(text.parse::<Spaces>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
