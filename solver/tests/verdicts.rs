//! Verdicts and winning moves, against brute force and against known positions.

mod common;

use common::*;
use nim_solver::{Convention, Move, Nimber, Outcome, Reason, Ruleset, Sequence, Solver};

#[test]
fn nim_agrees_with_brute_force_on_both_spaces() {
    for convention in BOTH {
        let (mut solver, mut oracle) = pair("nim", convention);
        tuples(4, 7).chain(tuples(6, 4)).for_each(|heaps| oracle.hold(&mut solver, &heaps));
    }
}

#[test]
fn kayles_agrees_with_brute_force_up_to_36_pins() {
    let positions = partitions(36);
    assert_eq!(positions.len(), 99_133);
    for convention in BOTH {
        let (mut solver, mut oracle) = pair("octal:0.77", convention);
        for heaps in &positions {
            oracle.hold(&mut solver, heaps);
        }
    }
}

#[test]
fn misere_kayles_agrees_with_brute_force_on_the_families_beyond_36_pins() {
    let (mut solver, mut oracle) = pair("octal:0.77", Convention::Misere);
    for heaps in [&[25, 9, 4][..], &[25, 9, 9, 1], &[25, 20], &[17, 17, 4], &[20, 20], &[25, 17]] {
        oracle.hold(&mut solver, heaps);
    }
}

#[test]
fn subtraction_sums_agree_with_brute_force() {
    for set in ["1,2,3", "1", "2,3", "1,3,4", "2,4,7", "3,5,9", "1,2,6,11"] {
        for convention in BOTH {
            let (mut solver, mut oracle) = pair(&format!("sub:{set}"), convention);
            tuples(3, 13).chain(tuples(2, 40)).for_each(|heaps| oracle.hold(&mut solver, &heaps));
        }
    }
}

/// What winning moves can leave, in normal and in misère play. Nothing means a loss.
#[test]
fn known_positions() {
    let table = [
        ("nim", "1,2,3", "", ""),
        ("nim", "1,1,2", "1,1", "1,1,1"),
        ("nim", "1,1,1", "1,1", ""),
        ("nim", "3,4,5", "1,4,5", "1,4,5"),
        ("kayles", "4,1", "", "1,1,1 4"),
        ("kayles", "5,1", "1,4", ""),
        ("kayles", "8", "3,3", "1,5 3,3"),
        ("kayles", "9,12", "", "4,4,12 1,9,9"),
        ("kayles", "25,9,4", "4,4,4,25", ""),
        ("sub:1,2,3", "4", "", "1"),
        ("sub:1,2,3", "5,5", "", "4,5"),
        ("sub:2,3", "4", "1", "2"),
        ("sub:2,3", "3", "1 0", ""),
    ];
    let numbers = |text: &str| text.split(',').map(|n| n.parse().unwrap()).collect::<Vec<u32>>();
    for (game, heaps, normal, misere) in table {
        for (convention, left) in BOTH.into_iter().zip([normal, misere]) {
            let mut solver = Solver::new(game.parse().unwrap(), convention);
            let expected = left.split_whitespace().map(|p| sorted(&numbers(p))).collect();
            assert_eq!(winning_positions(&mut solver, &numbers(heaps)), expected, "{game} {heaps}");
            assert_eq!(solver.outcome(&numbers(heaps)) == Ok(Outcome::Loss), left.is_empty());
        }
    }
}

#[test]
fn five_single_kayles_rows_lose_in_misere_play() {
    let mut solver = Solver::new(Ruleset::kayles(), Convention::Misere);
    let losing: Vec<u32> =
        (0..500).filter(|&n| solver.outcome(&[n]) == Ok(Outcome::Loss)).collect();
    assert_eq!(losing, [1, 4, 9, 12, 20]);
}

#[test]
fn the_reason_names_the_rule_that_decided() {
    let reason = |game: &str, convention, heaps: &[u32]| {
        Solver::new(game.parse().unwrap(), convention).analyse(heaps).unwrap().reason
    };
    assert_eq!(reason("kayles", Convention::Normal, &[4, 1]), Reason::NimSum);
    assert_eq!(reason("kayles", Convention::Misere, &[4, 1]), Reason::KaylesException);
    assert_eq!(reason("octal:.770", Convention::Misere, &[8]), Reason::KaylesRegular);
    assert_eq!(reason("nim", Convention::Misere, &[1, 1]), Reason::BoutonSmall);
    assert_eq!(reason("nim", Convention::Misere, &[1, 2]), Reason::BoutonLarge);
    assert_eq!(reason("octal:0.07", Convention::Misere, &[9]), Reason::Quotient);
    assert_eq!(reason("octal:0.07", Convention::Misere, &[34]), Reason::Search);
}

#[test]
fn skipping_periodic_stretches_loses_no_winning_move() {
    for game in ["octal:0.77", "octal:0.137", "octal:0.07", "octal:0.4", "octal:0.51"] {
        let (mut solver, oracle) = pair(game, Convention::Normal);
        let mut sequence = Sequence::new(game.parse().unwrap());
        sequence.extend_to(1000);
        assert!(sequence.period().is_some(), "{game}");
        let value = |size| sequence.get(size).unwrap();
        for heaps in (130..420).step_by(7).flat_map(|row| (0..30).map(move |other| [row, other])) {
            let balances =
                |play: &Move| after(&heaps, *play).into_iter().map(value).sum::<Nimber>().0 == 0;
            let expected: Vec<Move> = oracle.moves(&heaps).into_iter().filter(balances).collect();
            assert_eq!(all_winning(&mut solver, &heaps), expected, "{game} {heaps:?}");
        }
    }
}

#[test]
fn huge_heaps_get_legal_winning_moves() {
    for game in ["nim", "kayles", "sub:1,2,3"] {
        for convention in BOTH {
            let mut solver = Solver::new(game.parse().unwrap(), convention);
            let heaps = [1_000_000_000, 999_999_999, 123_456_790, u32::MAX - 3];
            let moves = solver.winning_moves(&heaps, 5).unwrap();
            assert!(!moves.is_empty(), "{game}");
            for play in moves {
                assert_eq!(
                    solver.rules().ruleset.on_one_heap().unwrap().check(heaps[play.pile], play),
                    Ok(())
                );
                assert_eq!(solver.outcome(&after(&heaps, play)), Ok(Outcome::Loss));
            }
        }
    }
}

#[test]
fn check_allows_exactly_the_oracles_moves() {
    let codes = (1..64).map(|code| format!("octal:0.{code:02o}"));
    for game in codes.chain(["nim".into(), "sub:2,5".into()]) {
        let (solver, oracle) = pair(&game, Convention::Normal);
        for size in 0..8 {
            let every = (0..10).flat_map(|take| (0..10).map(move |left| (take, left)));
            let legal = |&(take, left): &_| {
                solver
                    .rules()
                    .ruleset
                    .on_one_heap()
                    .unwrap()
                    .check(size, Move { pile: 0, take, left })
                    .is_ok()
            };
            assert_eq!(every.filter(legal).collect::<Vec<_>>(), oracle.cuts(size), "{game} {size}");
        }
    }
}
