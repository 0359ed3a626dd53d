//! An opening that the app chose can be won, and one that a person chose is kept.

mod common;

use common::brute_force::BruteForce;
use common::*;
use nim_lens::game::link::Origin;
use nim_lens::game::{Action, Game, GameOptions, Opponent, Player};
use nim_lens::play::dealing::{DealRequest, Plan, after_change, first_game};
use nim_lens::rules::RuleMemory;
use nim_solver::{Convention, Rules, Ruleset};
use nim_worker::Engine;

fn options(query: &str) -> GameOptions {
    game(&format!("heaps=9&{query}")).setup().options.clone()
}

/// Puts an order's questions to the worker, as the page does.
fn fill(engine: &mut Engine, order: &DealRequest) -> Game {
    let suits = |check: &_| {
        Some(answer::<nim_worker::play::Verdict>(engine, check).unwrap().outcome) == order.wanted()
    };
    let opening = match order.check().filter(suits) {
        Some(check) => check.position,
        None => answer(engine, &order.deal()).unwrap(),
    };
    order.game(opening).unwrap()
}

fn follow(engine: &mut Engine, plan: Plan) -> Game {
    match plan {
        Plan::Start(game) => game,
        Plan::Deal(order) => fill(engine, &order),
    }
}

#[test]
fn however_the_player_comes_to_face_the_computer_the_opening_can_be_won() {
    let mut engine = engine();
    for name in ["nim", "kayles", "sub:1,2,3", "sub:5,7", "octal:0.137"] {
        for rule in ["normal", "misere"] {
            let mut oracle = BruteForce::new(name, rule == "misere");
            for (first, other, seed) in
                (0..4).flat_map(|seed| [("you", "computer", seed), ("computer", "you", seed)])
            {
                let new = options(&format!("game={name}&rule={rule}&vs=perfect&first={first}"));
                let flipped =
                    if rule == "normal" { Convention::Misere } else { Convention::Normal };
                let earlier = [
                    GameOptions::default(),
                    GameOptions { opponent: Opponent::Friend, ..new.clone() },
                    GameOptions {
                        rules: Rules::new(new.rules.ruleset.clone(), flipped),
                        ..new.clone()
                    },
                    options(&format!("game={name}&rule={rule}&vs=perfect&first={other}")),
                    options(&format!("game={name}&rule={rule}&vs=perfect&first=ask")),
                ];
                let (meanwhile, order) = first_game(new.clone(), seed);
                let mut games = vec![order.map_or(meanwhile, |order| fill(&mut engine, &order))];
                games.push(fill(&mut engine, &DealRequest::random(new.clone(), seed)));
                for old in earlier {
                    let old = fill(&mut engine, &DealRequest::random(old, seed));
                    games.push(follow(
                        &mut engine,
                        after_change(old.setup(), Origin::Dealt, new.clone(), seed + 9),
                    ));
                }
                for game in games {
                    assert_eq!(game.setup().options, new);
                    let starter_wins = oracle.mover_wins(&heaps(&game));
                    assert_eq!(
                        starter_wins,
                        game.first() == Some(Player::You),
                        "{}",
                        own_address(&game)
                    );
                }
            }
        }
    }
}

#[test]
fn an_opening_stays_unless_it_has_to_go() {
    let table = [
        ("heaps=13,21,34", Origin::Typed, "game=kayles&vs=perfect&first=ask", true),
        ("heaps=2,2", Origin::Typed, "vs=perfect", true),
        ("heaps=2,2", Origin::Typed, "game=sub:5,7", false),
        ("heaps=2,2", Origin::Linked, "vs=perfect", true),
        ("heaps=20,20", Origin::Linked, "game=kayles", false),
        ("heaps=2,2", Origin::Dealt, "rule=normal", true),
        ("heaps=2,3", Origin::Dealt, "vs=perfect", true),
        ("heaps=2,2", Origin::Dealt, "vs=perfect", false),
        // The lens has shown who wins, which would answer "First or second?".
        ("heaps=2,3&vs=perfect", Origin::Dealt, "vs=perfect&first=ask", false),
        ("heaps=2,3&vs=human&first=ask", Origin::Dealt, "vs=perfect&first=ask", false),
    ];
    for (old, origin, new, stays) in table {
        let before = game(old);
        let next = follow(&mut engine(), after_change(before.setup(), origin, options(new), 1));
        assert_eq!(heaps(&next) == heaps(&before), stays, "{old} {origin:?} {new}");
    }
}

#[test]
fn first_or_second_has_either_answer() {
    let mut oracle = BruteForce::new("nim", true);
    let deal =
        |seed| fill(&mut engine(), &DealRequest::random(options("vs=perfect&first=ask"), seed));
    assert_eq!((0..20).filter(|&seed| oracle.mover_wins(&heaps(&deal(seed)))).count(), 10);
}

#[test]
fn a_first_visit_is_misere_one_two_three() {
    assert_eq!(first_game(GameOptions::default(), 0), (game("heaps=1,2,3&rule=misere"), None));
}

#[test]
fn a_return_visit_opens_on_piles_that_suit_its_game() {
    let (opened, _) = first_game(options("game=grundy&rule=normal"), 0);
    let goes_on = |play| opened.apply(Action::Play(play)).unwrap().winner().is_none();
    assert!(opened.position().plays().all(goes_on), "{}", opened.position());
}

#[test]
fn the_players_rule_comes_back_after_a_game_that_brings_its_own() {
    let nim = Rules::new(Ruleset::Nim, Convention::Misere);
    let memory = RuleMemory::new(Convention::Normal);
    let wythoff = memory.rules_for("wythoff".parse().unwrap(), &nim);
    assert_eq!(wythoff.convention, Convention::Normal);
    assert_eq!(memory.rules_for(Ruleset::Nim, &wythoff), nim);
}
