//! Worksheets for games at the edge of what a formula can say.

mod common;

use common::*;
use nim_solver::Difficulty;
use nim_worker::sheet::MakeWorksheet;
use nim_worker::strip::SolveStrip;

#[test]
fn a_game_without_any_move_gets_a_sheet_without_exercises() {
    for rules in [normal("take:k>n"), misere("take:k>n"), normal("split:b>a")] {
        let sheet = ask(&MakeWorksheet {
            usual: any_opening(rules.clone()),
            difficulty: Difficulty::Medium,
            seed: 1,
        })
        .unwrap();
        let strip = ask(&SolveStrip { rules, last: 20, is_grid: false }).unwrap();
        assert_eq!((sheet.problems.len(), strip.len()), (0, 21));
    }
}

#[test]
fn the_look_for_a_first_move_can_be_stopped() {
    let question = MakeWorksheet {
        usual: any_opening(normal("split:n>190")),
        difficulty: Difficulty::Easy,
        seed: 1,
    };
    assert!(slice(&mut engine(), &question).1.is_some());
}
