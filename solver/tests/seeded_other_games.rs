//! Links replay the dice of games that are no sums of heaps too, and those of sheets and machines.

use nim_solver::machine::{GameGraph, Learner, Machine, Settings, Teacher};
use nim_solver::{Difficulty, Level, Position, Rules, Ruleset};

const MOVES_RECORDED: u64 = 30;

fn rules(games: &str, rule: &str) -> Rules {
    let games: Vec<Ruleset> = games.split('|').map(|game| game.parse().unwrap()).collect();
    Rules::new(Ruleset::mix(&games).unwrap(), rule.parse().unwrap())
}

fn position(games: &str, rule: &str, text: &str) -> Position {
    Position::read(rules(games, rule), text).unwrap()
}

fn piles(position: &Position) -> String {
    position.heaps.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn usual_opening(game: &str) -> &'static str {
    match game {
        "wythoff" | "euclid" => "7,12",
        "fibonacci" => "20",
        "staircase" | "moore:1" | "moore:2" => "2,3,5,1",
        "chomp" => "5,5,5",
        _ if game.starts_with("move:") => "6,9",
        _ => "3,4,5",
    }
}

/// The positions of a game, from its opening on.
fn self_play(opening: Position, level: Level, seed: u64) -> Vec<Position> {
    let (mut solver, mut positions) = (opening.rules.solver(), vec![opening]);
    for made in 0..MOVES_RECORDED {
        let here = positions.last().unwrap();
        let Some(play) = here.choose(level, &mut solver, seed + made).unwrap() else { break };
        positions.push(here.after(play).unwrap());
    }
    positions
}

fn sheet(game: &str, rule: &str, difficulty: &str, seed: u64) -> Vec<Position> {
    let difficulty = match difficulty {
        "easy" => Difficulty::Easy,
        "medium" => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let usual = position(game, rule, usual_opening(game));
    usual.exercises(&mut usual.rules.solver(), difficulty, seed).unwrap()
}

fn training(opening: &Position, level: Level) -> String {
    let graph = GameGraph::of(opening).unwrap();
    let (positions, moves) = (graph.positions(), graph.moves());
    let settings = Settings {
        learner: Learner::REWARD,
        teacher: Teacher::Level(level),
        starts: true,
        seed: 3,
    };
    let mut machine = Machine::new(graph.into(), settings);
    (0..200).for_each(|_| machine.train());
    format!("{positions} {moves} {} {:.6}", machine.losses(), machine.skill())
}

/// Where that release ate the poison although it had another move, Casual and Sharp now play on. The
/// game is the same up to there.
fn plays_on_where_the_release_gave_up(game: &[Position], released: &str) -> bool {
    let released: Vec<&str> = released.split(' ').collect();
    let last = released.len() - 1;
    let has_squares = |position: &Position| position.heaps[0] > 0;
    let ate_the_poison = released[last].starts_with("0,");
    ate_the_poison
        && game.iter().skip(1).take(last).map(piles).eq(released[..last].iter().copied())
        && game[last].plays().count() > 1
        && has_squares(&game[last + 1])
}

#[test]
fn games_hints_sheets_and_machines_are_those_of_the_release() {
    let fixture = include_str!("data/released-other-games.txt");
    let lines: Vec<&str> = fixture.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 480);
    let all_piles =
        |positions: &[Position]| positions.iter().map(piles).collect::<Vec<_>>().join(" ");
    for line in lines {
        let (question, released) = line.split_once(" =>").unwrap();
        let released = released.trim();
        let now = match question.split(' ').collect::<Vec<_>>()[..] {
            ["game", game, rule, opening, level, seed] => {
                let played = self_play(
                    position(game, rule, opening),
                    level.parse().unwrap(),
                    seed.parse().unwrap(),
                );
                if (game, rule) == ("chomp", "misere") && ["casual", "sharp"].contains(&level) {
                    assert_eq!(played[played.len() - 2].plays().count(), 1, "{question} gives up");
                    if plays_on_where_the_release_gave_up(&played, released) {
                        continue;
                    }
                }
                all_piles(&played[1..])
            }
            ["hint", game, rule, text] => {
                let here = position(game, rule, text);
                let hint = here.hint(&mut here.rules.solver()).unwrap();
                hint.map(|play| piles(&here.after(play).unwrap())).unwrap_or_default()
            }
            ["sheet", game, rule, difficulty, seed] => {
                all_piles(&sheet(game, rule, difficulty, seed.parse().unwrap()))
            }
            ["machine", game, rule, opening, level] => {
                training(&position(game, rule, opening), level.parse().unwrap())
            }
            _ => panic!("not a question: {question}"),
        };
        assert_eq!(now, released, "{question}");
    }
}
