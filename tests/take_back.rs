//! Undo, Redo, looking back and retrying.

mod common;

use common::*;
use nim_lens::game::{Action, ActionError, Phase, Player};

#[test]
fn two_people_undo_and_redo_one_move() {
    let played = game("moves=2-2,1-2");
    let undone = after(&played, &[Action::Undo]);
    assert_eq!((heaps(&undone), undone.played()), (vec![1, 2, 1], 1));
    assert!(undone.is_assisted() && !played.is_assisted());
    assert!(after(&undone, &[Action::Redo]).log().eq(played.log()));
    assert_eq!(take(&undone, 0, 1).apply(Action::Redo), Err(ActionError::NothingToRedo));
}

#[test]
fn against_the_computer_one_undo_returns_to_the_last_decision() {
    let cases = [
        ("0-1", 0),
        ("0-1,1-1", 0),
        ("0-1,1-1,2-3", 2),
        ("0-1,1-1,2-3,1-1", 2),
        ("0-1,1-2,2-3", 2),
    ];
    for (moves, decision) in cases {
        let played = game(&format!("vs=perfect&moves={moves}"));
        let undone = after(&played, &[Action::Undo]);
        assert_eq!(
            (undone.played(), undone.phase()),
            (decision, Phase::Turn(Player::You)),
            "{moves}"
        );
        assert!(after(&undone, &[Action::Redo]).log().eq(played.log()), "{moves}");
    }
    assert_eq!(
        game("vs=perfect&first=computer&moves=0-1").apply(Action::Undo),
        Err(ActionError::NothingToUndo)
    );
}

#[test]
fn an_undo_meets_the_same_dice() {
    let played = game("vs=random&seed=9&moves=2-1");
    let undone = after(&played, &[Action::Undo]);
    assert_eq!(take(&undone, 2, 1).computers_dice(), played.computers_dice());
    assert_ne!(take(&undone, 2, 2).computers_dice(), played.computers_dice());
}

#[test]
fn looking_back_is_free_and_a_new_line_is_assisted() {
    let looking = after(&game("vs=perfect&moves=0-1,1-1,2-1,2-1"), &[Action::Visit(1)]);
    assert_eq!(
        (looking.played(), looking.computers_dice(), looking.is_assisted()),
        (4, None, false)
    );
    let resumed = after(&looking, &[Action::PlayFromHere]);
    assert!(resumed.is_assisted() && resumed.computers_dice().is_some());
    let branched = take(&after(&looking, &[Action::Visit(2)]), 2, 3);
    assert_eq!((branched.played(), branched.is_assisted()), (3, true));
}

#[test]
fn a_retry_can_return_to_the_finished_game() {
    let finished = game("moves=2-2,1-2,0-1,2-1");
    let tried = take(&after(&finished, &[Action::Retry(1)]), 1, 1);
    assert_eq!(
        (tried.cursor().retry, tried.winner(), tried.tallied().is_some()),
        (Some(1), None, true)
    );
    assert!(
        after(&tried, &[Action::Retry(1), Action::Follow(tried.cursor().home.unwrap())])
            .log()
            .eq(finished.log())
    );
}

#[test]
fn nobody_moves_until_the_starter_is_chosen() {
    let asking = game("vs=perfect&first=ask");
    assert_eq!(
        (asking.computers_dice(), asking.person_to_move()),
        (None, Err(ActionError::StarterUndecided))
    );
    let chosen = after(&asking, &[Action::ChooseFirst { computer: true }]);
    assert_eq!(chosen.phase(), Phase::Turn(Player::Computer));
    assert_eq!(chosen.again(), asking);
}

#[test]
fn undo_takes_back_the_choice_of_starter() {
    for (query, opening_moves) in
        [("first=you&moves=0-1,1-1", 0), ("first=computer&moves=0-1,1-1,2-1", 1)]
    {
        let played = game(&format!("vs=perfect&ask=on&{query}"));
        let asking = after(&played, &[Action::Undo, Action::Undo]);
        assert_eq!(
            (asking.phase(), asking.played(), asking.can_undo()),
            (Phase::Choosing, 0, false)
        );
        assert!(asking.is_assisted());
        let redone = after(&asking, &[Action::Redo]);
        assert_eq!((redone.first(), redone.played()), (played.first(), opening_moves));
        assert!(after(&redone, &[Action::Redo]).log().eq(played.log()));
        let chosen_again = after(&asking, &[Action::ChooseFirst { computer: opening_moves == 0 }]);
        assert_eq!(chosen_again.apply(Action::Redo), Err(ActionError::NothingToRedo));
    }
}
