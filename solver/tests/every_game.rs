//! What must hold for every game. A game is covered by being in the crate's list.

mod common;

use common::BOTH;
use common::any_game::{GameTree, can_end_at_once};
use nim_solver::{
    Conclusion, Conjecture, Convention, Difficulty, Guide, IllegalMove, Outcome, Position, Rules,
    Ruleset, Solver, games,
};

/// The crate's samples, and a mix whose rows split.
fn samples() -> impl Iterator<Item = Position> {
    BOTH.into_iter().flat_map(|convention| {
        let mix = Ruleset::mix(&[Ruleset::Nim, Ruleset::kayles()]).unwrap();
        games::samples(convention).chain([Position::new(Rules::new(mix, convention), vec![3, 5])])
    })
}

fn rules(game: &str, convention: Convention) -> Rules {
    Rules::new(game.parse().unwrap(), convention)
}

#[test]
fn every_answer_agrees_with_brute_force() {
    for sample in samples() {
        let (mut tree, mut solver) = (GameTree::default(), sample.rules.solver());
        for seed in 0..20 {
            tree.hold_game(&mut solver, &sample, seed);
        }
    }
}

#[test]
fn one_solver_can_be_passed_from_game_to_game() {
    let mut solver = Solver::new(Ruleset::Nim, Convention::Normal);
    let formulas = ["move:a=x-1", "move:b=y-1"]
        .into_iter()
        .flat_map(|game| BOTH.map(|convention| Position::new(rules(game, convention), vec![4, 3])));
    for sample in samples().chain(formulas) {
        GameTree::default().hold_game(&mut solver, &sample, 1);
    }
}

#[test]
fn a_mix_that_is_no_sum_does_not_spoil_the_solver() {
    let nim = Position::new(rules("nim", Convention::Normal), vec![1, 2, 3]);
    let (mut solver, not_a_sum) = (nim.rules.solver(), [Ruleset::Nim, "chomp".parse().unwrap()]);
    solver.mix(&not_a_sum);
    assert_eq!(solver.outcome(&[1, 2]), Err(IllegalMove::NotASum.into()));
    assert_eq!(nim.outcome(&mut solver), Ok(Outcome::Loss));
    solver.mix(&not_a_sum);
    solver.mix(&[Ruleset::Nim, Ruleset::kayles()]);
    assert_eq!(solver.outcome(&[4, 5]), Ok(Outcome::Loss));
}

#[test]
fn every_position_that_a_theorem_names_as_losing_loses() {
    for sample in samples() {
        let (mut tree, mut solver) = (GameTree::default(), sample.rules.solver());
        for play in sample.plays() {
            let explanation = sample.after(play).unwrap().explain(&mut solver).unwrap();
            if let Guide::Theorem(facts) = explanation.guide {
                for losing in facts.losing {
                    assert_eq!(tree.outcome(&losing), Outcome::Loss, "{losing:?}");
                }
            }
        }
    }
}

#[test]
fn deals_and_exercises_have_a_move_and_depend_only_on_the_seed() {
    for sample in samples() {
        let mut solver = sample.rules.solver();
        for (seed, wanted) in (0..9).zip([None, Some(Outcome::Win), Some(Outcome::Loss)].repeat(3))
        {
            let dealt = sample.deal(&mut solver, wanted, seed).unwrap();
            assert!(dealt.plays().next().is_some(), "{dealt:?}");
            assert_eq!(sample.deal(&mut sample.rules.solver(), wanted, seed), Ok(dealt));
        }
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let sheet = sample.exercises(&mut solver, difficulty, 1).unwrap();
            assert_eq!(sheet.len(), 8, "{sample:?} {difficulty:?}");
            for (index, exercise) in sheet.iter().enumerate() {
                assert!(exercise.plays().next().is_some(), "{exercise:?}");
                assert!(!sheet[..index].contains(exercise), "{exercise:?}");
            }
        }
    }
}

#[test]
fn no_deal_is_won_in_one_move_unless_its_sample_is() {
    let (lasting, sudden): (Vec<_>, Vec<_>) =
        games::samples(Convention::Normal).partition(|sample| !can_end_at_once(sample));
    let is_sudden =
        |game: &str| sudden.iter().any(|sample| sample.rules.ruleset.to_string() == game);
    assert!(!is_sudden("euclid") && !is_sudden("wythoff"));
    for sample in lasting {
        let mut solver = sample.rules.solver();
        for (seed, wanted) in
            (0..300).zip([None, Some(Outcome::Win), Some(Outcome::Loss)].repeat(100))
        {
            let dealt = sample.deal(&mut solver, wanted, seed).unwrap();
            assert!(!can_end_at_once(&dealt), "{dealt:?}");
            assert!(
                wanted.is_none_or(|wanted| dealt.outcome(&mut solver) == Ok(wanted)),
                "{dealt:?}"
            );
        }
    }
}

#[test]
fn a_claim_gets_values_by_search_where_no_theorem_gives_them() {
    let conclusion = |game: &str, claim: &str| {
        let rules = rules(game, Convention::Normal);
        let mut solver = rules.solver();
        let mut conjecture = Conjecture::new(claim, rules, Some(12)).unwrap();
        std::iter::repeat_with(|| conjecture.step(&mut solver).unwrap()).flatten().next().unwrap()
    };
    // One row of Chomp is a Nim pile.
    assert_eq!(conclusion("chomp", "G(n) = n"), Conclusion::HoldsUpTo(12));
    assert_eq!(
        conclusion("fibonacci", "G(n) = 0 iff (n = 0 or fibonacci(n))"),
        Conclusion::HoldsUpTo(12)
    );
    // Two squares in a column are a Nim pile of 2.
    let refuted = |heaps: &[u32], value| Conclusion::Refuted {
        heaps: heaps.into(),
        outcome: None,
        value: Some(value),
    };
    assert_eq!(conclusion("chomp", "G(x, y) = x"), refuted(&[1, 1], 2));
    // Taking 1, 2 or 3 from 4 leaves the values 0, 2 and 1.
    assert_eq!(conclusion("fibonacci", "G(n) = 0"), refuted(&[4], 3));
}
