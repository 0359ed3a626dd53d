//! Every legal move can be made by pressing pieces, and no other can.

use std::collections::HashSet;

use nim_lens::games::interface::{Aim, Spot};
use nim_lens::table::board::Pointer;
use nim_lens::table::input::{Draft, Press};
use nim_solver::{AnyMove, IllegalMove};

use crate::cases::{distinct_moves, games};
use crate::common::pressing::PressSearch;
use crate::common::{own_address, shown};
use crate::words::is_a_sentence;

fn check_every_sequence_of_presses(pointer: Pointer) {
    for game in games() {
        let (shown, address) = (shown(&game), own_address(&game));
        let search = PressSearch::of(&shown, pointer);
        assert_eq!(search.moves, HashSet::from_iter(distinct_moves(&game)), "{address}");
        for &cause in &search.refusals {
            let reason = shown.depiction.refusal(&shown, cause);
            assert!(is_a_sentence(&reason), "{address}: {cause:?} gives “{reason}”");
        }
        for draft in search.drafts.iter().filter(|draft| **draft != Draft::default()).take(20) {
            let prompt = draft.prompt(&shown).unwrap_or_default();
            assert!(is_a_sentence(&prompt), "{address}: {draft:?} gives “{prompt}”");
        }
    }
}

#[test]
fn clicks_make_exactly_the_legal_moves() {
    check_every_sequence_of_presses(Pointer::Hovers);
}

#[test]
fn taps_make_exactly_the_legal_moves() {
    check_every_sequence_of_presses(Pointer::Taps);
}

/// An offer need not say why its presses are no move yet.
fn without_cause(aim: Aim) -> Aim {
    match aim {
        Aim::Hold { held, so_far } => {
            Aim::Hold { held, so_far: so_far.or(Err(IllegalMove::NotAMove)) }
        }
        other => other,
    }
}

#[test]
fn a_piece_looks_legal_exactly_when_a_press_on_it_is_taken() {
    for game in games() {
        let shown = shown(&game);
        let spots: Vec<Spot> = shown.picture().spots().collect();
        let first_presses = shown.presses(&game.position().plays().last().unwrap());
        for held in [&[], &first_presses[..first_presses.len() - 1]] {
            for (&spot, offer) in spots.iter().zip(shown.depiction.offers(&shown, held, &spots)) {
                let pressed = shown.depiction.press(&shown, held, spot).ok();
                let [offer, pressed] = [offer, pressed].map(|aim| aim.map(without_cause));
                assert_eq!(offer, pressed, "{}: {spot}", own_address(&game));
            }
        }
    }
}

#[test]
fn the_pieces_that_are_marked_for_a_move_make_it() {
    for game in games() {
        let (shown, address) = (shown(&game), own_address(&game));
        let spots: HashSet<Spot> = shown.picture().spots().collect();
        for play in distinct_moves(&game) {
            let presses = shown.presses(&play);
            assert!(presses.iter().all(|spot| spots.contains(spot)), "{address}: {play}");
            let (mut draft, mut made) = (Draft::default(), None::<AnyMove>);
            // One more press on the last piece confirms a move that is still held.
            for &spot in presses.iter().chain(presses.last()) {
                match draft.press(&shown, spot, Pointer::Taps) {
                    Ok(Press::Hold(next)) => draft = next,
                    Ok(Press::Play(confirmed)) => {
                        made = Some(confirmed);
                        break;
                    }
                    Err(cause) => panic!("{address}: {play} is refused at {spot}: {cause:?}"),
                }
            }
            assert_eq!(made, Some(play), "{address}");
        }
    }
}
