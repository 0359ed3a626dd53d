//! The levels, and random openings.

mod common;

use std::collections::BTreeMap;

use common::*;
use nim_solver::{Convention, Level, Move, Outcome, Unsolved};

fn choices(level: Level, game: &str, convention: Convention, heaps: &[u32]) -> Vec<Move> {
    let (mut solver, _) = pair(game, convention);
    (0..3000).map(|seed| level.choose(&mut solver, heaps, seed).unwrap().unwrap()).collect()
}

fn histogram(moves: &[Move]) -> BTreeMap<(usize, u32, u32), usize> {
    let mut counts = BTreeMap::new();
    for play in moves {
        *counts.entry((play.pile, play.take, play.left)).or_default() += 1;
    }
    counts
}

#[test]
fn every_level_moves_legally_exactly_when_a_move_exists() {
    for game in ["nim", "octal:0.77", "sub:1,2,3", "sub:2,3", "octal:0.137", "octal:0.6"] {
        for convention in BOTH {
            let (mut solver, mut oracle) = pair(game, convention);
            for (seed, heaps) in (0..).zip(tuples(3, 5)) {
                let legal = oracle.moves(&heaps);
                for level in Level::ALL {
                    let play = level.choose(&mut solver, &heaps, seed).unwrap();
                    assert!(play.map_or(legal.is_empty(), |play| legal.contains(&play)));
                }
                if let Some(play) = Level::Perfect.choose(&mut solver, &heaps, seed).unwrap() {
                    assert_eq!(oracle.wins(&heaps), !oracle.wins(&after(&heaps, play)));
                }
            }
        }
    }
}

#[test]
fn random_is_uniform_over_the_six_opening_moves() {
    let counts = histogram(&choices(Level::Random, "nim", Convention::Misere, &[1, 2, 3]));
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (430..570).contains(count)), "{counts:?}");
}

#[test]
fn counter_uses_every_move_that_leaves_an_even_total() {
    for (game, heaps) in
        [("nim", [3, 4]), ("nim", [5, 5]), ("octal:0.77", [3, 5]), ("sub:1,2,3", [9, 2])]
    {
        let (_, oracle) = pair(game, Convention::Normal);
        let mut even = oracle.moves(&heaps);
        even.retain(|&play| after(&heaps, play).iter().sum::<u32>() % 2 == 0);
        let played = histogram(&choices(Level::Counter, game, Convention::Normal, &heaps));
        assert!(played.keys().eq(histogram(&even).keys()), "{game}");
    }
}

#[test]
fn casual_and_sharp_find_the_win_at_their_stated_rates() {
    for (level, expected) in [(Level::Casual, 1400..1600), (Level::Sharp, 2640..2760)] {
        let moves = choices(level, "nim", Convention::Normal, &[1_000_000]);
        let wins = moves.iter().filter(|play| play.left == 0).count();
        assert!(expected.contains(&wins), "{level}: {wins}");
    }
}

#[test]
fn perfect_varies_among_its_winning_moves() {
    assert_eq!(histogram(&choices(Level::Perfect, "nim", Convention::Normal, &[5, 6, 7])).len(), 3);
}

#[test]
fn perfect_leaves_room_for_error_when_lost() {
    let moves = choices(Level::Perfect, "nim", Convention::Normal, &[9, 9]);
    let taken: u32 = moves.iter().map(|play| play.take).sum();
    assert!(taken < 2 * 3000, "a random move takes 5 on average, this took {taken} in 3000");
}

#[test]
fn perfect_takes_a_large_bite_from_a_huge_lost_heap() {
    let heaps = [1_000_000_000; 2];
    let nim = choices(Level::Perfect, "nim", Convention::Normal, &heaps);
    assert!(nim.iter().all(|play| (1..=60).contains(&play.left)));
    let subtraction = choices(Level::Perfect, "sub:1,2,3", Convention::Normal, &heaps);
    assert!(subtraction.iter().all(|play| play.take == 3));
}

#[test]
fn only_the_levels_that_need_a_verdict_decline_a_position_too_large_to_search() {
    let (mut solver, _) = pair("octal:0.07", Convention::Misere);
    for level in Level::ALL {
        for seed in 0..20 {
            let refusal = level.choose(&mut solver, &[5000], seed).err();
            assert_eq!(refusal, level.needs_verdict().then_some(Unsolved::TooLargeToSearch));
        }
    }
}

#[test]
fn a_dealt_opening_is_playable_and_has_the_wanted_outcome() {
    for game in
        ["nim", "octal:0.77", "sub:1,2,3", "sub:7,30", "octal:0.07", "octal:0.1", "octal:0.007"]
    {
        for convention in BOTH {
            let (mut solver, mut oracle) = pair(game, convention);
            for seed in 0..30 {
                for wanted in [Outcome::Win, Outcome::Loss] {
                    let heaps = heap_solver(&mut solver).deal(Some(wanted), seed);
                    assert!(heaps.iter().all(|&size| !oracle.cuts(size).is_empty()));
                    assert_eq!(oracle.wins(&heaps), wanted == Outcome::Win, "{game} {heaps:?}");
                }
            }
        }
    }
}
