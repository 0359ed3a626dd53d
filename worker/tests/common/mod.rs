//! Asks questions as the page does: through postcard.
#![allow(dead_code, reason = "each test file uses a part")]

use std::cell::Cell;

use nim_solver::games::Heaps;
use nim_solver::{
    AnyMove, Convention, HeapRuleset, ImpartialGame, Move, Position, Rules, Ruleset, Solver,
};
use nim_worker::{Engine, Progress, Question, Reply, WorkKind, decode, encode};

/// Ten milliseconds pass whenever it is read, so slices are short and the same on every machine.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 10.0)
}

pub fn engine() -> Engine {
    Engine::new(clock)
}

pub fn game(text: &str) -> HeapRuleset {
    text.parse().unwrap()
}

pub fn normal(text: &str) -> Rules {
    Rules::new(text.parse().unwrap(), Convention::Normal)
}

pub fn misere(text: &str) -> Rules {
    Rules::new(text.parse().unwrap(), Convention::Misere)
}

/// Each heap plays the game at its index.
pub fn mix(games: &[impl AsRef<str>], convention: Convention) -> Rules {
    let games: Vec<Ruleset> = games.iter().map(|text| text.as_ref().parse().unwrap()).collect();
    Rules::new(Ruleset::mix(&games).unwrap(), convention)
}

/// An opening with one piece in each heap, for a question that takes only its game from it.
pub fn any_opening(rules: Rules) -> Position {
    let count = rules.ruleset.components().len();
    Position::new(rules, vec![1; count])
}

pub fn heap_move(position: &Position, play: &AnyMove) -> Move {
    let (game, piles) = position.downcast::<Heaps>().unwrap();
    game.read_move(piles, play.as_str()).unwrap()
}

pub fn heap_moves(position: &Position, moves: &[AnyMove]) -> Vec<Move> {
    moves.iter().map(|play| heap_move(position, play)).collect()
}

pub fn solver(rules: &Rules) -> Solver {
    Solver::new(rules.ruleset.clone(), rules.convention)
}

pub fn serve(engine: &mut Engine, request: &[u8]) -> Reply {
    Reply::from_bytes(&engine.serve(request).unwrap()).unwrap()
}

/// One slice: the answer so far, and the progress if it is unfinished.
pub fn slice<Q: Question>(
    engine: &mut Engine,
    question: &Q,
) -> (Option<Q::Answer>, Option<Progress>) {
    let reply = serve(engine, &encode(question));
    let is_sound =
        |progress: Progress| progress.done <= progress.total || progress.kind == WorkKind::Quotient;
    assert!(reply.unfinished.is_none_or(is_sound));
    (reply.answer.map(|answer| decode::<Q>(&answer).unwrap()), reply.unfinished)
}

/// The final answer, and how many slices it took.
pub fn finish<Q: Question>(engine: &mut Engine, question: &Q) -> (Q::Answer, u32) {
    for slices in 1..100_000 {
        if let (answer, None) = slice(engine, question) {
            return (answer.unwrap(), slices);
        }
    }
    panic!("{question:?} gets nowhere");
}

/// The answer of a worker that has just started.
pub fn ask<Q: Question>(question: &Q) -> Q::Answer {
    finish(&mut engine(), question).0
}
