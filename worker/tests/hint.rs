//! The hint's move must follow the method that the position's guide describes.

mod common;

use common::*;
use nim_solver::{
    Convention, Explanation, Guide, Move, Nimber, Outcome, Position, Rules, Ruleset, Solver,
};
use nim_worker::Engine;
use nim_worker::play::{BestMove, ExplainPosition};
use proptest::prelude::*;

const GAMES: [&str; 14] = [
    "nim",
    "kayles",
    "lasker",
    "grundy",
    "squares",
    "sub:1,2,3",
    "sub:2,4,7",
    "sub:1,70",
    "octal:0.07",
    "octal:0.75",
    "octal:0.123",
    "octal:4.7",
    "take:2k<=n",
    "take:n%k=0",
];

fn ruleset_of(rules: &Rules, pile: usize) -> Ruleset {
    let games = rules.ruleset.components();
    games.get(pile).unwrap_or(&games[0]).clone()
}

/// The values of the piles that a move leaves, each from a solver of its own.
fn values_after(rules: &Rules, heaps: &[u32], play: Move) -> Vec<u32> {
    let (left, right) = play.parts(heaps[play.pile]);
    let others = heaps.iter().copied().enumerate().filter(|&(pile, _)| pile != play.pile);
    let value = |(pile, size): (usize, u32)| {
        let mut solver = Solver::new(ruleset_of(rules, pile), Convention::Normal);
        solver.analyse(&[size]).unwrap().nim_sum.0
    };
    others.chain([(play.pile, left), (play.pile, right)]).map(value).collect()
}

fn assert_follows_guide(engine: &mut Engine, rules: &Rules, heaps: &[u32]) {
    let examine = ExplainPosition { position: Position::new(rules.clone(), heaps.to_vec()) };
    let Explanation { analysis, guide, product } = finish(engine, &examine).0.unwrap();
    let advice =
        finish(engine, &BestMove { position: Position::new(rules.clone(), heaps.to_vec()) })
            .0
            .unwrap();
    let Some(advice) = advice.filter(|_| analysis.outcome == Outcome::Win) else { return };
    let (play, case) = (
        heap_move(&examine.position, &advice.play),
        format!("{rules:?} {heaps:?} {guide:?} {:?}", advice.play),
    );
    let (values, (left, right)) = (values_after(rules, heaps, play), play.parts(heaps[play.pile]));
    assert_eq!(advice.after.outcome, Outcome::Loss, "{case}");
    match guide {
        Guide::Balance => {
            let largest_unpaired = 1 << analysis.nim_sum.0.ilog2();
            assert_ne!(analysis.values[play.pile].0 & largest_unpaired, 0, "{case}");
            assert_eq!(values.iter().fold(0, |sum, value| sum ^ value), 0, "{case}");
            assert_eq!(advice.after.nim_sum, Nimber(0), "{case}");
        }
        Guide::Singles => {
            assert!(values.iter().all(|&value| value <= 1), "{case}");
            assert_eq!(values.iter().sum::<u32>() % 2, 1, "{case}");
        }
        Guide::OnePile { pile, losing, target } => {
            assert_eq!(play.pile, pile, "{case}");
            if !ruleset_of(rules, pile).on_one_heap().unwrap().can_split() {
                assert!(target == Some(left) && losing.contains(&left), "{case}");
            }
        }
        Guide::Quotient if rules.ruleset.on_one_heap().is_some() => {
            let mut after = [heaps, &[right]].concat();
            after[play.pile] = left;
            let next =
                finish(engine, &ExplainPosition { position: Position::new(rules.clone(), after) })
                    .0
                    .unwrap()
                    .product;
            assert!(product.unwrap().losing.contains(&next.unwrap().element), "{case}");
        }
        Guide::Quotient | Guide::Family(_) | Guide::NearFamily(_) | Guide::Search => {}
        Guide::Theorem(_) => panic!("a sum of heaps has no theorem of its own: {case}"),
    }
}

#[test]
fn misere_kayles_is_balanced_whenever_the_guide_says_so() {
    let (mut engine, rules) = (engine(), misere("kayles"));
    let position = Position::new(rules.clone(), vec![7, 4]);
    let play = ask(&BestMove { position: position.clone() }).unwrap().unwrap().play;
    assert_eq!(heap_move(&position, &play), Move { pile: 0, take: 2, left: 2 });
    for first in 0..=54 {
        for second in 0..=first.min(26) {
            for third in [0, 1, 4, 5, 9] {
                assert_follows_guide(&mut engine, &rules, &[first, second, third]);
            }
        }
    }
}

#[test]
fn a_lone_pile_is_brought_to_the_guides_target() {
    let mut engine = engine();
    for text in ["sub:1,70", "take:2k<=n", "take:n%k=0", "octal:0.123", "octal:0.31"] {
        for size in (0..150).step_by(7) {
            assert_follows_guide(&mut engine, &normal(text), &[size]);
            assert_follows_guide(&mut engine, &misere(text), &[0, size]);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1901),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_hint_follows_the_guide_in_any_game_or_mix(
        games in prop::collection::vec(prop::sample::select(&GAMES[..]), 4),
        is_mixed in prop::bool::weighted(0.25),
        convention in prop::sample::select(&[Convention::Normal, Convention::Misere][..]),
        positions in prop::collection::vec(prop::collection::vec(0..12_u32, 1..=4), 12),
    ) {
        let mut engine = engine();
        for heaps in positions {
            let games = &games[..if is_mixed { heaps.len() } else { 1 }];
            let rules = mix(games, convention);
            assert_follows_guide(&mut engine, &rules, &heaps);
        }
    }
}
