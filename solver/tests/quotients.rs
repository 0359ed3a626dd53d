//! Misère quotients: against published figures, a plainer check, brute force, and Kayles's theorem.

mod common;

use std::sync::LazyLock;

use common::table::Table;
use common::*;
use nim_solver::Convention::Misere;
use nim_solver::{Level, Move, Outcome, Quotient, Reason, Review, Solver, Unsolved};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn quotient(game: &str, to: u32) -> Quotient {
    let mut quotient = Quotient::new(game.parse().unwrap());
    quotient.extend_to(to, Quotient::BUDGET);
    quotient
}

fn solver_with(quotient: &Quotient) -> Solver {
    let mut solver = Solver::new(quotient.ruleset().clone().into(), Misere);
    *heap_solver(&mut solver).quotient_mut() = quotient.clone();
    solver
}

fn losing(quotient: &Quotient) -> Vec<String> {
    quotient.losing().map(|element| element.to_string()).collect()
}

/// Only the codes that are known to need it get the whole budget.
static CODES: LazyLock<Vec<(String, Quotient)>> = LazyLock::new(|| {
    let find = |code: u32| {
        let game = format!("octal:0.{code:03o}");
        let is_long = code & 0o744 == 0o644 || code == 0o156;
        let mut quotient = Quotient::new(game.parse().unwrap());
        quotient.extend_to(u32::MAX, Quotient::BUDGET / if is_long { 1 } else { 100 });
        (game, quotient)
    };
    (1..0o1000).map(find).collect()
});

fn solved_codes() -> impl Iterator<Item = &'static (String, Quotient)> {
    CODES.iter().filter(|(_, quotient)| quotient.period().is_some())
}

/// The orders are Plambeck and Siegel's.
#[test]
fn known_quotients_are_found() {
    let table = [
        ("0.333", 6, 2, 4, 1),
        ("0.75", 8, 2, 2, 8),
        ("0.34", 12, 3, 8, 7),
        ("0.53", 16, 3, 9, 21),
        ("0.123", 20, 5, 5, 5),
        ("0.72", 24, 5, 4, 16),
        ("0.71", 36, 9, 6, 3),
        ("0.77", 40, 9, 12, 71),
        ("0.15", 42, 12, 10, 66),
    ];
    for (code, order, losses, length, start) in table {
        let found = quotient(&format!("octal:{code}"), u32::MAX);
        let period = found.period().expect(code);
        assert_eq!(
            (found.order(), losing(&found).len(), period.length, period.start),
            (order, losses, length, start),
            "{code}"
        );
        assert!(found.reach() >= period.checked_to + length, "{code}");
    }
    let hard = quotient("octal:0.115", u32::MAX);
    assert_eq!((hard.order(), hard.period().is_some()), (42, true));
}

#[test]
fn dawsons_kayles_grows_as_published_and_then_stops() {
    let dawson = quotient("octal:0.07", u32::MAX);
    let published = [(14, 24), (25, 144), (27, 176), (30, 360), (31, 520), (32, 552), (33, 638)];
    assert!(dawson.growth().ends_with(&published));
    assert_eq!((dawson.reach(), dawson.period()), (33, None));
    assert!(dawson.element(&[33; 1000]).is_some() && dawson.element(&[34]).is_none());
}

#[test]
fn a_plainer_check_passes_every_solved_code() {
    assert!(solved_codes().count() >= 180);
    for (game, quotient) in solved_codes() {
        // Beyond the reach the elements come from the period.
        let table = Table::of(quotient, quotient.reach() + 30);
        assert!(table.is_right(&pair(game, Misere).1) && table.is_reduced(), "{game}");
    }
}

#[test]
fn a_plainer_check_passes_partial_quotients() {
    let partial =
        CODES.iter().filter(|(_, quotient)| quotient.period().is_none() && quotient.order() <= 100);
    let others = [("octal:0.07", 27), ("nim", 20), ("sub:2,5,7", 60)];
    let others = others.map(|(game, to)| (game.to_owned(), quotient(game, to)));
    for (game, quotient) in partial.chain(&others) {
        let table =
            Table::of(quotient, quotient.reach().min(200).max(quotient.growth().last().unwrap().0));
        assert!(table.is_right(&pair(game, Misere).1) && table.is_reduced(), "{game}");
    }
}

#[test]
fn the_plainer_check_catches_every_planted_error() {
    for game in ["octal:0.123", "octal:0.77"] {
        let (right, oracle) = (Table::of(&quotient(game, u32::MAX), 40), pair(game, Misere).1);
        let is_caught = |plant: &dyn Fn(&mut Table)| {
            let mut table = right.clone();
            plant(&mut table);
            !table.is_right(&oracle)
        };
        let order = right.loses.len();
        assert!(!is_caught(&|_| ()));
        for element in 0..order {
            assert!(is_caught(&|table| table.loses[element] ^= true), "{game} {element}");
            assert!(is_caught(
                &|table| table.times[2][element] = (table.times[2][element] + 1) % order
            ));
            assert_eq!(is_caught(&|table| table.heaps[40] = element), element != right.heaps[40]);
        }
    }
}

#[test]
fn verdicts_and_winning_moves_of_every_solved_code_agree_with_brute_force() {
    let positions =
        [partitions(14), tuples(2, 12).collect(), (15..=24).map(|size| vec![size]).collect()];
    for (game, quotient) in solved_codes() {
        let (mut solver, mut oracle) = (solver_with(quotient), pair(game, Misere).1);
        for heaps in positions.iter().flatten() {
            oracle.hold(&mut solver, heaps);
        }
        assert_ne!(solver.analyse(&[1_000_000_000, 5]).expect(game).reason, Reason::Search);
    }
}

#[test]
fn long_rows_lose_no_winning_move_to_the_period() {
    for (game, quotient) in solved_codes() {
        let (mut solver, oracle) = (solver_with(quotient), pair(game, Misere).1);
        let heaps = [2 * quotient.reach() + 9, 41, 6];
        let mut expected = oracle.moves(&heaps);
        expected.retain(|&play| {
            quotient.element(&after(&heaps, play)).unwrap().outcome() == Outcome::Loss
        });
        assert_eq!(all_winning(&mut solver, &heaps), expected, "{game}");
    }
}

#[test]
fn the_kayles_quotient_agrees_with_sibert_and_conway_on_a_million_positions() {
    let (kayles, mut theorem) = (quotient("kayles", u32::MAX), pair("kayles", Misere).0);
    let (mut dice, mut exceptions) = (Pcg32::seed_from_u64(1901), 0);
    for _ in 0..1_000_000 {
        let largest = [5, 5, 12, 25, 200, 1_000_000_000][dice.random_range(0..6)];
        let rows: Vec<u32> =
            (0..dice.random_range(0..9)).map(|_| dice.random_range(1..=largest)).collect();
        let analysis = theorem.analyse(&rows).unwrap();
        assert_eq!(kayles.element(&rows).unwrap().outcome(), analysis.outcome, "{rows:?}");
        exceptions += u32::from(analysis.reason == Reason::KaylesException);
    }
    assert!(exceptions > 10_000);
}

#[test]
fn elements_and_relations_are_written_as_in_the_papers() {
    let small = quotient("octal:0.75", u32::MAX);
    let relations = small.relations().into_iter().map(|(left, right)| format!("{left}={right}"));
    assert_eq!(relations.collect::<Vec<_>>(), ["a²=1", "b³=b", "bc=ab", "c²=b²"]);
    assert_eq!(losing(&small), ["a", "b²"]);
    let letters = small.generators().map(|(letter, heap)| format!("{letter}:{heap}"));
    assert_eq!(letters.collect::<Vec<_>>(), ["a:1", "b:2", "c:5"]);
}

/// The relations alone, used as rewriting rules, take every short word to its element's name.
#[test]
fn the_relations_present_the_quotient() {
    let powers = |word: &str| {
        let mut powers = [0_usize; 26];
        let mut last = 0;
        for sign in word.chars().filter(|&sign| sign != '1') {
            if let Some(power) = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == sign)
            {
                powers[last] = power;
            } else {
                last = sign as usize - 97;
                powers[last] = 1;
            }
        }
        powers
    };
    for game in ["kayles", "octal:0.15", "octal:0.123"] {
        let found = quotient(game, u32::MAX);
        let rules: Vec<_> = (found.relations().iter())
            .map(|(left, right)| (powers(left), powers(&right.to_string())))
            .collect();
        let letters: Vec<u32> = found.generators().map(|(_, heap)| heap).collect();
        for picks in tuples(5, letters.len() as u32 - 1) {
            let mut word = [0; 26];
            for &letter in &picks {
                word[letter as usize] += 1;
            }
            while let Some((left, right)) =
                rules.iter().find(|(left, _)| (0..26).all(|at| left[at] <= word[at]))
            {
                word = std::array::from_fn(|at| word[at] - left[at] + right[at]);
            }
            let heaps: Vec<u32> = picks.iter().map(|&letter| letters[letter as usize]).collect();
            assert_eq!(
                word,
                powers(&found.element(&heaps).unwrap().to_string()),
                "{game} {heaps:?}"
            );
        }
    }
}

#[test]
fn a_wild_game_shows_its_smallest_position_that_is_unlike_nim() {
    for tame in ["nim", "sub:1,3,4", "octal:0.333", "lasker"] {
        assert_eq!(quotient(tame, 40).unlike_nim(), None, "{tame}");
    }
    assert_eq!(quotient("kayles", u32::MAX).unlike_nim(), Some(vec![5, 1]));
    for (game, quotient) in CODES.iter().filter(|(_, quotient)| quotient.reach() >= 14) {
        let ((_, mut misere), (mut normal, _)) = (pair(game, Misere), pair(game, BOTH[0]));
        let mut is_unlike = |heaps: &[u32]| {
            let analysis = normal.analyse(heaps).unwrap();
            let mut alone = heaps.iter().zip(&analysis.values);
            let all_fickle =
                alone.all(|(&size, value)| value.0 == u32::from(!misere.wins(&[size])));
            misere.wins(heaps) == (analysis.nim_sum.0 == u32::from(all_fickle))
        };
        let tokens = |heaps: Vec<u32>| heaps.iter().sum::<u32>();
        let fewest = partitions(14).into_iter().filter(|heaps| is_unlike(heaps)).map(tokens).min();
        let found = quotient.unlike_nim().filter(|heaps| tokens(heaps.clone()) <= 14);
        assert!(found.as_ref().is_none_or(|heaps| is_unlike(heaps)), "{game}");
        assert_eq!(found.map(tokens), fewest, "{game}");
    }
}

#[test]
fn a_theorem_comes_first_then_the_quotient_then_the_search() {
    let reason = |game: &str, heaps: &[u32]| {
        pair(game, Misere).0.analyse(heaps).map(|analysis| analysis.reason)
    };
    assert_eq!(reason("kayles", &[60, 61]), Ok(Reason::KaylesRegular));
    assert_eq!(reason("octal:0.75", &[60, 61]), Ok(Reason::Quotient));
    assert_eq!(reason("octal:0.07", &[25; 30]), Ok(Reason::Quotient));
    assert_eq!(reason("octal:0.07", &[30, 30]), Ok(Reason::Quotient));
    assert_eq!(reason("grundy", &[13; 100]), Ok(Reason::Quotient));
    assert_eq!(reason("octal:0.07", &[34]), Ok(Reason::Search));
    assert_eq!(reason("octal:0.07", &[34; 30]), Err(Unsolved::TooLargeToSearch));
}

#[test]
fn a_mix_uses_the_quotient_of_the_one_game_that_still_has_moves() {
    let games = ["sub:5", "octal:0.75", "octal:0.75"].map(|game| game.parse().unwrap());
    let (mut mixed, mut alone) = (pair("sub:5", Misere).0, pair("octal:0.75", Misere).0);
    mixed.mix(&games);
    assert_eq!(mixed.analyse(&[4, 600, 61]).unwrap().reason, Reason::Quotient);
    let shifted = all_winning(&mut alone, &[600, 61])
        .into_iter()
        .map(|play| Move { pile: play.pile + 1, ..play });
    assert_eq!(all_winning(&mut mixed, &[4, 600, 61]), shifted.collect::<Vec<_>>());
    assert_eq!(mixed.outcome(&[5, 600, 61]), Err(Unsolved::TooLargeToSearch));
}

#[test]
fn perfect_keeps_its_win_among_a_hundred_huge_heaps_and_the_review_agrees() {
    for game in ["octal:0.75", "octal:0.15", "octal:0.123"] {
        let mut solver = pair(game, Misere).0;
        let opening: Vec<u32> = (0..100).map(|n| 1_000_000_000 - n * n * 1013).collect();
        let (mut heaps, mut moves, mut outcomes) = (opening.clone(), vec![], vec![]);
        for (seed, level) in (0..200).zip([Level::Random, Level::Perfect].into_iter().cycle()) {
            let (before, play) =
                (solver.outcome(&heaps), level.choose(&mut solver, &heaps, seed).unwrap().unwrap());
            heaps = after(&heaps, play);
            if level == Level::Perfect {
                assert_ne!(solver.outcome(&heaps), before, "{game}");
            }
            moves.push(play);
            outcomes.push(before.ok());
        }
        outcomes.push(solver.outcome(&heaps).ok());
        assert_eq!(
            Review::new(heap_solver(&mut pair(game, Misere).0), &opening, &moves).unwrap().outcomes,
            outcomes
        );
    }
}

#[test]
fn small_steps_end_in_the_same_quotient() {
    let (whole, mut stepped) =
        (quotient("octal:0.07", 30), Quotient::new("octal:0.07".parse().unwrap()));
    while stepped.reach() < 30 {
        stepped.extend_to(30, stepped.work() + 1);
        let known = whole.growth().iter().rfind(|&&(heap, _)| heap <= stepped.reach());
        assert_eq!(stepped.order(), known.map_or(1, |&(_, order)| order));
    }
    assert_eq!((stepped.work(), losing(&stepped)), (whole.work(), losing(&whole)));
}
