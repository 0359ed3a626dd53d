//! The learning machines, against the published figures and against the solver's own verdicts.

use std::sync::Arc;

use nim_solver::machine::{GameGraph, Learner, Machine, NotItsGame, Settings, Teacher, TooLarge};
use nim_solver::{Convention, Level, Outcome, Position, Rules, games};
use proptest::prelude::*;

fn opening(game: &str, rule: &str, heaps: &[u32]) -> Position {
    Position::new(Rules::new(game.parse().unwrap(), rule.parse().unwrap()), heaps.to_vec())
}

fn graph(opening: &Position) -> Arc<GameGraph> {
    Arc::new(GameGraph::of(opening).unwrap())
}

fn machine(graph: &Arc<GameGraph>, learner: Learner, teacher: Teacher, seed: u64) -> Machine {
    Machine::new(graph.clone(), Settings { learner, teacher, starts: true, seed })
}

#[test]
fn remove_is_safe_after_the_known_losses_and_about_the_known_games() {
    for (game, size, losses, means) in [
        ("sub:1,2", 8, 8, [34.3, 13.6]),
        ("sub:1,2,3", 10, 17, [95.6, 29.4]),
        ("sub:1,2,3", 21, 41, [177.6, 54.3]),
    ] {
        let graph = graph(&opening(game, "normal", &[size]));
        for (level, mean) in [Level::Random, Level::Perfect].into_iter().zip(means) {
            let mut games = 0;
            for seed in 0..1000 {
                let mut machine = machine(&graph, Learner::Remove, Teacher::Level(level), seed);
                while !machine.is_safe() {
                    machine.train();
                }
                assert_eq!(machine.losses(), losses, "{game} {size} {level} {seed}");
                games += machine.games();
            }
            assert!(
                (f64::from(games) / 1000.0 / mean - 1.0).abs() < 0.05,
                "{game} {size} {level}: {games}"
            );
        }
    }
}

#[test]
fn q_learning_on_one_three_five_seven_follows_the_known_curve() {
    let graph = graph(&opening("nim", "misere", &[1, 3, 5, 7]));
    assert_eq!((graph.positions(), graph.moves()), (384, 3072));
    let mut skills: [Vec<f64>; 4] = Default::default();
    for seed in 0..30 {
        let mut machine = machine(&graph, Learner::Q, Teacher::Itself, seed);
        assert_eq!(machine.won_positions().count(), 335);
        (0..10_000).for_each(|_| machine.train());
        let curve = machine.curve();
        for (all, games) in skills.iter_mut().zip([0, 100, 1000, 10_000]) {
            all.push(100.0 * curve.iter().find(|point| point.games == games).unwrap().skill);
        }
    }
    // The spreads are those of 30 other runs, so a few of these may fall just outside them.
    for (all, spread) in
        skills.iter().zip([18.605..=18.615, 24.0..=29.0, 64.0..=70.0, 98.5..=100.0])
    {
        assert!(
            all.iter().filter(|&skill| spread.contains(skill)).count() >= 25,
            "{spread:?}: {all:?}"
        );
    }
}

#[test]
fn a_game_that_is_too_large_is_refused() {
    assert_eq!(
        GameGraph::of(&opening("nim", "normal", &[1_000_000_000])).unwrap_err(),
        TooLarge::Positions
    );
    assert_eq!(
        GameGraph::of(&opening("sub:1", "normal", &[100_000])).unwrap_err(),
        TooLarge::Positions
    );
    assert_eq!(graph(&opening("sub:1", "normal", &[99_999])).positions(), 100_000);
}

#[test]
fn it_learns_from_a_person_only_games_that_it_can_have_played() {
    let start = opening("sub:1,2", "normal", &[3]);
    let mut machine = machine(&graph(&start), Learner::Remove, Teacher::Itself, 1);
    let mut lost = Vec::new();
    while let Some(play) = machine.draw(&start) {
        let after = start.after(&play).unwrap();
        assert_eq!(machine.learn_from(&start, std::slice::from_ref(&play)), Err(NotItsGame));
        lost = vec![play, after.take(0, after.heaps[0]).unwrap()];
        machine.learn_from(&start, &lost).unwrap();
    }
    assert_eq!(machine.learn_from(&start, &lost), Err(NotItsGame));
    assert_eq!(machine.learn_from(&start, &[]), Ok(()), "it resigns");
    assert_eq!((machine.games(), machine.losses()), (3, 3));
}

/// A sample of any game, or a deal of it.
fn any_opening() -> impl Strategy<Value = Position> {
    let samples = [Convention::Normal, Convention::Misere].into_iter().flat_map(games::samples);
    (prop::sample::select(samples.collect::<Vec<_>>()), prop::option::of(any::<u64>())).prop_map(
        |(sample, seed)| match seed {
            Some(seed) => sample.deal(&mut sample.rules.solver(), None, seed).unwrap(),
            None => sample,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: proptest::test_runner::RngSeed::Fixed(1961), failure_persistence: None, ..Default::default() })]

    #[test]
    fn remove_throws_away_one_losing_bead_for_each_loss(start in any_opening(), level in prop::sample::select(Level::ALL), starts: bool, seed: u64) {
        let graph = graph(&start);
        let mut machine = Machine::new(graph.clone(), Settings { learner: Learner::Remove, teacher: Teacher::Level(level), starts, seed });
        let beads = |machine: &Machine| (0..graph.positions()).flat_map(|position| machine.cup(position)).collect::<Vec<_>>();
        for _ in 0..300 {
            let (was_safe, skill, losses) = (machine.is_safe(), machine.skill(), machine.losses());
            machine.train();
            prop_assert!(machine.skill() >= skill - 1e-12);
            prop_assert!(!was_safe || (machine.is_safe() && machine.losses() == losses));
        }
        let mut solver = start.rules.solver();
        for bead in beads(&machine) {
            prop_assert_eq!(bead.wins, graph.position(bead.target).outcome(&mut solver) == Ok(Outcome::Loss));
            prop_assert!(bead.weight > 0.0 || !bead.wins);
        }
        let thrown = beads(&machine).iter().filter(|bead| bead.weight == 0.0).count() as u32;
        prop_assert!(thrown == machine.losses() || !machine.could_be_safe());
    }

    #[test]
    fn reward_never_leaves_a_cup_empty(start in any_opening(), seed: u64) {
        let graph = graph(&start);
        let mut machine = machine(&graph, Learner::Reward { beads: 1, reward: 1, punish: 2 }, Teacher::Itself, seed);
        (0..300).for_each(|_| machine.train());
        for position in (0..graph.positions()).filter(|&number| !graph.moves_from(number).is_empty()) {
            prop_assert!(machine.cup(position).any(|bead| bead.weight >= 1.0));
        }
    }
}
