//! Where a position has piles, every legal move can be typed, and no other can.

use std::collections::HashSet;

use nim_lens::games::interface::{FormKind, MoveRefusal, Shown};
use nim_lens::table::input::{Draft, MoveFields};
use nim_solver::AnyMove;

use crate::cases::games;
use crate::common::{own_address, shown, with_quantity};
use crate::words::is_a_sentence;

/// Fills the form in as a person would, by choosing each pile before typing for it.
fn type_move(shown: &Shown, play: &AnyMove) -> Result<AnyMove, MoveRefusal> {
    let MoveFields { pile, quantity, start, earlier, sizes } = MoveFields::of(shown, play);
    let mut draft = Draft::default();
    for (pile, take) in earlier {
        draft = with_quantity(draft.choosing(shown, pile)?, &take.to_string());
    }
    if let Some(pile) = pile {
        draft = draft.choosing(shown, pile)?;
    }
    draft
        .typing(|fields| (fields.quantity, fields.start, fields.sizes) = (quantity, start, sizes))
        .to_move(shown)
}

#[test]
fn every_legal_move_can_be_typed() {
    for game in games().filter(|game| !game.position().heaps.is_empty()) {
        let shown = shown(&game);
        for play in game.position().plays() {
            assert_eq!(type_move(&shown, &play), Ok(play), "{}", own_address(&game));
        }
    }
}

#[test]
fn whatever_is_typed_is_a_legal_move_or_has_a_reason() {
    for game in games() {
        let (shown, address) = (shown(&game), own_address(&game));
        let legal: HashSet<AnyMove> = game.position().plays().collect();
        let starts: &[&str] = match shown.depiction.form(&shown.position) {
            FormKind::QuantityAndStart => &["", "0", "1", "2", "99"],
            _ => &[""],
        };
        let mut refusals = Vec::new();
        for (pile, &size) in shown.position.heaps.iter().enumerate() {
            let numbers = [0, 1, 2, size, size + 1, u32::MAX].map(|number| number.to_string());
            for text in numbers.iter().map(String::as_str).chain(["", "x"]) {
                for &start in starts {
                    let typed = Draft::default().choosing(&shown, pile).and_then(|draft| {
                        let fill_in = |fields: &mut MoveFields| {
                            (fields.quantity, fields.start) = (text.into(), start.into());
                            fields.sizes.insert(pile, text.into());
                        };
                        draft.typing(fill_in).to_move(&shown)
                    });
                    match typed {
                        Ok(play) => assert!(legal.contains(&play), "{address}: {play}"),
                        Err(refusal) if !refusals.contains(&refusal) => refusals.push(refusal),
                        Err(_) => {}
                    }
                }
            }
        }
        for refusal in refusals {
            let reason = shown.refusal(refusal);
            assert!(is_a_sentence(&reason), "{address}: “{reason}”");
        }
    }
}
