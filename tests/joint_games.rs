//! Joint games in the page: their links, their typed moves, and the Lab's grid.

mod common;

use common::{answer, engine, game, link_error, own_address, reloaded};
use nim_lens::lab::grid::report::{csv, has_no_move, losing_pairs};
use nim_lens::platform::messages::ToMessage;
use nim_lens::table::cells::CellInput;
use nim_lens::table::lens::joint_text::explanation;
use nim_solver::{Convention, JointGame, Outcome, Position, Rules};
use nim_worker::grid::SolveGrid;

#[test]
fn a_link_plays_its_moves_and_is_written_back() {
    let table: [(&str, &[u32]); 7] = [
        ("game=wythoff&heaps=7,12&rule=normal&moves=0-3,2x10", &[2, 10]),
        ("game=fibonacci&heaps=20&rule=normal&moves=0-2,0-4", &[14]),
        ("game=staircase&heaps=2,3,5,1&rule=normal&moves=1-3,0-1", &[4, 0, 5, 1]),
        ("game=moore:2&heaps=4,7,9,12&rule=normal&moves=4x7x3x7", &[4, 7, 3, 7]),
        ("game=euclid&heaps=7,30&rule=normal&moves=1-21", &[7, 9]),
        ("game=chomp&heaps=4,4,4&rule=misere&moves=1-2", &[4, 2, 2]),
        ("game=move:a>0 and b>0 and (a+b=x or a+b=y)&heaps=1,8&rule=normal&moves=3x5", &[3, 5]),
    ];
    for (query, piles) in table {
        let played = game(query);
        assert_eq!(played.piles().heaps(), piles, "{query}");
        assert_eq!(reloaded(&played).position(), played.position());
        assert!(own_address(&played).contains(query.split('&').next_back().unwrap()), "{query}");
    }
}

#[test]
fn bad_input_gets_its_cause() {
    for (query, cause) in [
        ("game=chomp&heaps=2,3", "longest row first"),
        ("game=wythoff&heaps=1,2,3", "exactly 2 piles"),
        ("game=wythoff&heaps=5,5&moves=4x3", "the same number from each"),
        ("game=fibonacci&heaps=1", "No move"),
        ("game=fibonacci&heaps=9&moves=0-9", "may not take the whole pile"),
        ("game=fibonacci&heaps=9&moves=0-1,0-3", "at most 2"),
        ("game=moore:0", "1 to 20"),
        ("game=moore:2&heaps=1,1,1&moves=0x0x0", "at most 2 piles"),
        ("game=euclid&heaps=3,8&moves=1-4", "multiple of 3"),
        ("game=move:a>x+y&heaps=3,4", "No move"),
        ("game=move:k=1", "Use x, y and z"),
        ("mix=wythoff&mix=nim&heaps=1,2", "cannot be mixed"),
    ] {
        let message = link_error(&format!("#/play?{query}"));
        assert!(message.contains(cause), "{query}: {message}");
    }
}

#[test]
fn a_move_on_several_piles_is_built_up_part_by_part() {
    let position = game("game=wythoff&heaps=7,12").position();
    let both = CellInput::default().cutting(&position, 0, 4).cutting(&position, 1, 8);
    assert!(both.to_play(&position).unwrap_err().to_message().contains("the same number"));
    let mended = both.choosing(&position, 1).typing(Some(1), " ３ ".into());
    assert_eq!(*mended.to_play(&position).unwrap().leaves().unwrap(), [4, 9]);
    assert_eq!(
        *mended.cutting(&position, 0, 4).to_play(&position).unwrap().leaves().unwrap(),
        [7, 9]
    );
}

#[test]
fn a_part_that_cannot_be_taken_goes_when_another_pile_is_chosen() {
    let position = game("game=wythoff&heaps=7,12").position();
    for text in ["9", "nine"] {
        let refused = CellInput::default().choosing(&position, 0).typing(Some(0), text.into());
        let typed = refused.clone().choosing(&position, 1).typing(Some(1), "9".into());
        for input in [typed, refused.cutting(&position, 1, 3)] {
            assert_eq!(*input.to_play(&position).unwrap().leaves().unwrap(), [7, 3]);
        }
    }
}

#[test]
fn every_pair_that_wythoffs_lens_names_loses() {
    for convention in [Convention::Normal, Convention::Misere] {
        let rules = Rules::new("wythoff".parse().unwrap(), convention);
        let mut solver = rules.solver();
        let position = |piles: [u32; 2]| Position::new(rules.clone(), piles.into());
        for piles in (0..12).flat_map(|x| (1..12).map(move |y| [x, y])) {
            let outcome = position(piles).outcome(&mut solver).unwrap();
            let text = explanation(&JointGame::Wythoff, &position(piles), outcome);
            let words: Vec<&str> = text.split([' ', ',', '.', '\n']).collect();
            let pair = |words: &[&str]| {
                (words[1] == "and").then_some([words[0].parse().ok()?, words[2].parse().ok()?])
            };
            let named: Vec<[u32; 2]> = words.windows(3).filter_map(pair).collect();
            assert!(named.len() >= 3, "{text}");
            for pair in named {
                let outcome = position(pair).outcome(&mut solver);
                assert_eq!(outcome, Ok(Outcome::Loss), "{convention} {pair:?}: {text}");
            }
        }
    }
}

fn grid_of(game: &str, last: u32) -> SolveGrid {
    SolveGrid {
        rules: Rules::new(game.parse().unwrap(), Convention::Normal),
        last,
        third: None,
        wants_values: true,
    }
}

#[test]
fn the_lab_lists_wythoffs_pairs_whether_it_is_named_or_typed() {
    for game in ["wythoff", "move:(a=x and b<y) or (b=y and a<x) or x-a=y-b"] {
        let question = grid_of(game, 20);
        let grid = answer(&mut engine(), &question).unwrap();
        let pairs =
            vec![[0, 0], [1, 2], [3, 5], [4, 7], [6, 10], [8, 13], [9, 15], [11, 18], [12, 20]];
        assert_eq!(losing_pairs(&grid), (pairs, true));
        assert!(csv(&question, &grid).contains("\n10,5,win,12\n"));
    }
}

#[test]
fn only_a_formula_with_no_move_is_said_to_have_none() {
    for (game, third, has_none) in [
        ("move:a>x+y", None, true),
        ("wythoff", None, false),
        ("move:a=x-1 and b=y-1 and c=z-1", Some(0), false),
        ("move:a=x and b=y and c=z-1", Some(2), false),
    ] {
        for convention in [Convention::Normal, Convention::Misere] {
            let mut question = SolveGrid { third, ..grid_of(game, 5) };
            question.rules.convention = convention;
            let grid = answer(&mut engine(), &question).unwrap();
            assert_eq!(has_no_move(&question, &grid), has_none, "{game} {convention}");
        }
    }
}
