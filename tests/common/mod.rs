#![allow(dead_code, reason = "each test file uses a part")]

use nim_lens::game::{Action, Game};
use nim_lens::link::{self, Link};
use nim_solver::Move;
use proptest::prelude::*;

pub fn game(query: &str) -> Game {
    open(&format!("#/play?{query}"))
}

pub fn open(address: &str) -> Game {
    match link::parse(address, 0) {
        Ok(Link::Play { game, .. }) => game,
        other => panic!("{address}: {other:?}"),
    }
}

pub fn after(game: &Game, actions: &[Action]) -> Game {
    actions.iter().fold(game.clone(), |game, action| game.apply(action.clone()).unwrap())
}

/// Takes from the right-hand end, as whoever is to move.
pub fn take(game: &Game, pile: usize, take: u32) -> Game {
    let play = Move { pile, take, left: game.piles().count(pile) - take };
    game.apply(by_the_mover(game, Action::Play(play))).unwrap()
}

pub fn by_the_mover(game: &Game, action: Action) -> Action {
    match (action, game.computers_dice()) {
        (Action::Play(play), Some(dice)) => Action::Reply { play, dice },
        (action, _) => action,
    }
}

pub fn any_game() -> impl Strategy<Value = Game> {
    "game=(nim|kayles|sub:1,2,3|sub:2,3|octal:0\\.137)&heaps=[3-6](,[0-4]){0,2}&rule=(normal|misere)&vs=(human|sharp)&first=(you|computer|ask)"
        .prop_map(|query| game(&query))
}

pub fn any_action() -> impl Strategy<Value = Action> {
    let play = (0..3usize, 0..4u32, 0..5u32)
        .prop_map(|(pile, take, left)| Action::Play(Move { pile, take, left }));
    let plain =
        [Action::Undo, Action::Redo, Action::PlayFromHere, Action::EndRetry, Action::Submit];
    prop_oneof![
        60 => play,
        6 => prop::sample::select(plain.to_vec()),
        1 => prop::sample::select(vec![Action::Reset, Action::MarkAssisted, Action::MarkTallied, Action::Identify(7)]),
        2 => any::<bool>().prop_map(|computer| Action::ChooseFirst { computer }),
        2 => (0..5usize).prop_map(Action::Select),
        2 => (0..5usize).prop_map(Action::Visit),
        1 => (0..5usize).prop_map(Action::Retry),
        2 => "[0-3]|\\PC{0,3}".prop_map(Action::TypeQuantity),
        2 => "[0-3]|[0-9]{0,25}".prop_map(Action::TypeStart),
    ]
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1901),
        failure_persistence: None,
        ..Default::default()
    }
}
