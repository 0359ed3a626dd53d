//! Clicks, taps, pairs and spans.

mod common;

use common::*;
use nim_lens::game::Game;
use nim_lens::games::heaps::any_move;
use nim_lens::games::interface::{MoveRefusal, Shown, Spot};
use nim_lens::platform::messages::ToMessage;
use nim_lens::table::board::Pointer::{self, Hovers, Taps};
use nim_lens::table::input::{Draft, Press};
use nim_solver::{IllegalMove, Move};

fn presses(game: &Game, pointer: Pointer, spots: &str) -> Result<Press, IllegalMove> {
    spots.split(' ').try_fold(Press::Hold(Draft::default()), |so_far, spot| match so_far {
        Press::Hold(draft) => draft.press(&shown(game), Spot::from_text(spot).unwrap(), pointer),
        Press::Play(play) => panic!("{spots}: {play:?} was played before {spot}"),
    })
}

#[test]
fn presses_that_make_a_move() {
    let table = [
        ("nim", Hovers, "0:2", (0, 4, 2)),
        ("nim", Taps, "0:2 0:2", (0, 4, 2)),
        ("nim", Taps, "0:2 0:3 1:3 1:3", (1, 2, 3)),
        ("kayles", Hovers, "0:2", (0, 1, 2)),
        ("kayles", Hovers, "0:2+", (0, 2, 2)),
        ("kayles", Taps, "0:2 0:2", (0, 1, 2)),
        ("kayles", Taps, "0:2 0:3", (0, 2, 2)),
        ("kayles", Taps, "0:2 0:1", (0, 2, 1)),
        ("kayles", Taps, "0:2 0:4 1:3 1:3", (1, 1, 3)),
        ("kayles", Taps, "0:2 0:2+ 0:2+", (0, 2, 2)),
        ("octal:0.137", Hovers, "0:1 0:3", (0, 3, 1)),
        ("octal:0.137", Taps, "0:3 0:1", (0, 3, 1)),
        ("octal:0.137", Taps, "0:3 1:0 1:1", (1, 2, 0)),
    ];
    for (name, pointer, spots, (pile, take, left)) in table {
        let game = game(&format!("game={name}&heaps=6,5"));
        let play = any_move(game.position(), Move { pile, take, left }).unwrap();
        assert_eq!(presses(&game, pointer, spots), Ok(Press::Play(play)), "{name} {spots}");
    }
}

#[test]
fn presses_that_are_refused() {
    for (name, spots) in [("sub:1,2,3", "0:0"), ("octal:0.137", "0:0 0:4"), ("euclid", "1:2")] {
        for pointer in [Hovers, Taps] {
            let game = game(&format!("game={name}&heaps=6,11"));
            assert!(presses(&game, pointer, spots).is_err(), "{name}");
        }
    }
    for query in ["vs=perfect&first=computer", "vs=perfect&first=ask"] {
        let game = game(query);
        assert!(game.person_to_move().is_err() && game.apply(play("0-1")).is_err(), "{query}");
    }
}

#[test]
fn a_second_press_takes_back_one_that_is_no_move_by_itself() {
    let game = game("game=octal:0.137&heaps=6");
    for pointer in [Hovers, Taps] {
        assert_eq!(presses(&game, pointer, "0:2 0:2"), Ok(Press::Hold(Draft::default())));
    }
}

#[test]
fn a_second_tap_confirms_in_every_picture_of_wythoffs_game() {
    for (picture, spots, play) in
        [("piles", "0:4 0:4", "0-3"), ("piles", "0:4 1:9 1:9", "4x9"), ("grid", "9:4 9:4", "4x9")]
    {
        let game = game(&format!("game=wythoff&heaps=7,12&picture={picture}"));
        assert_eq!(presses(&game, Taps, spots), Ok(Press::Play(spelled(play))), "{spots}");
    }
}

fn on_pile(shown: &Shown, pile: usize, quantity: &str) -> Draft {
    with_quantity(Draft::default().choosing(shown, pile).unwrap(), quantity)
}

fn holding(draft: &Draft, shown: &Shown, spot: &str) -> Draft {
    match draft.press(shown, Spot::from_text(spot).unwrap(), Taps) {
        Ok(Press::Hold(held)) => held,
        other => panic!("a first tap only previews: {other:?}"),
    }
}

#[test]
fn the_board_and_the_form_hold_the_same_move() {
    let shown = shown(&game("heaps=3,4,5"));
    let typed = on_pile(&shown, 2, "2");
    let tapped = holding(&typed, &shown, "0:2");
    let retyped = with_quantity(tapped.clone(), "3");
    assert_eq!(retyped.held(&shown), []);
    for (draft, play) in [(typed, "2-2"), (tapped, "0-1"), (retyped, "0-3")] {
        assert_eq!(draft.preview(&shown), Some(spelled(play)));
        assert_eq!(draft.fields.to_move(&shown), Ok(spelled(play)));
    }
}

#[test]
fn with_one_pile_to_choose_the_form_chooses_it() {
    let typed = |query: &str| with_quantity(Draft::default(), "2").to_move(&shown(&game(query)));
    assert_eq!(typed("heaps=7"), Ok(spelled("0-2")));
    assert_eq!(typed("game=sub:2,3&heaps=1,0,4"), Ok(spelled("2-2")));
    assert_eq!(typed("heaps=7,1"), Err(MoveRefusal::NoSelection));
}

#[test]
fn a_quantity_typed_before_any_pile_was_chosen_is_kept() {
    for name in ["nim", "wythoff"] {
        let shown = shown(&game(&format!("game={name}&heaps=7,12")));
        let chosen = with_quantity(Draft::default(), "2").choosing(&shown, 1).unwrap();
        assert_eq!(chosen.to_move(&shown), Ok(spelled("1-2")), "{name}");
    }
}

#[test]
fn pointing_previews_only_a_legal_move() {
    let shown = shown(&game("game=sub:1,2,3&heaps=6"));
    let preview =
        |spot: &str| Draft::default().pointing_at(&shown, Spot::from_text(spot)).preview(&shown);
    assert_eq!([preview("0:3"), preview("0:2")], [Some(spelled("0-3")), None]);
}

#[test]
fn a_move_on_several_piles_is_built_up_part_by_part() {
    let shown = shown(&game("game=wythoff&heaps=7,12"));
    let leaves = |draft: &Draft| shown.heaps_after(&draft.to_move(&shown).unwrap());
    let both = holding(&holding(&Draft::default(), &shown, "0:4"), &shown, "1:8");
    assert!(both.to_move(&shown).unwrap_err().to_message().contains("the same number"));
    assert_eq!(leaves(&holding(&both, &shown, "0:4")), [7, 8]);
    let mended = with_quantity(both.choosing(&shown, 1).unwrap(), " ３ ");
    assert_eq!(leaves(&mended), [4, 9]);
    assert_eq!(mended.held(&shown), [Spot::new(0, 4)]);
    assert_eq!(leaves(&with_quantity(mended.choosing(&shown, 0).unwrap(), "")), [7, 9]);
}

#[test]
fn a_part_that_cannot_be_taken_goes_when_another_pile_is_chosen() {
    let shown = shown(&game("game=wythoff&heaps=7,12"));
    for text in ["9", "nine"] {
        let refused = on_pile(&shown, 0, text);
        let typed = with_quantity(refused.clone().choosing(&shown, 1).unwrap(), "9");
        for draft in [typed, holding(&refused, &shown, "1:3")] {
            assert_eq!(shown.heaps_after(&draft.to_move(&shown).unwrap()), [7, 3]);
        }
    }
}
