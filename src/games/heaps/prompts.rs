//! The sentences that tell the player how to make a move in a heap game, or how to finish one.

use nim_solver::{AnyMove, HeapRuleset, Move};

use super::gesture::{Gesture, Reach};
use super::moves::HeapPile;
use super::words;
use crate::games::interface::{Gap, LARGEST_DRAWN, Shown, Spot};
use crate::platform::messages::t;

pub fn for_held(shown: &Shown, held: &[Spot], so_far: Option<&AnyMove>) -> Option<String> {
    let spot = *held.first()?;
    let pile = HeapPile::of(&shown.position, spot.pile).ok()?;
    let gesture = Gesture::of(pile.ruleset);
    if gesture.reach == Reach::Span && !spot.gap {
        return Some(t!("prompt-last-pin", may_go_alone = so_far.is_some()));
    }
    let is_pair = |left: u32| pile.check(Move { pile: spot.pile, take: 2, left }).is_ok();
    let can_pair = gesture.gap == Some(Gap::Pair)
        && !spot.gap
        && (is_pair(spot.index) || spot.index.checked_sub(1).is_some_and(is_pair));
    Some(t!("prompt-tap-again", can_pair = can_pair, ..shown.words(so_far?).args()))
}

/// Says what may be typed as the quantity, and as the start where the place matters.
pub fn for_typing(HeapPile { ruleset, pile, size, .. }: HeapPile) -> [String; 2] {
    let may_split = ruleset.splits_without_taking();
    let quantity = match words::quantities(ruleset, size) {
        None => t!("prompt-quantity-by-rule", pile = pile, may_split = may_split),
        Some(amounts) if amounts.is_empty() => t!("prompt-split-only", pile = pile),
        Some(amounts) => {
            t!("prompt-quantity", pile = pile, amounts = amounts, may_split = may_split)
        }
    };
    let start = match (ruleset.splits_by_taking(), may_split) {
        (true, _) => t!("prompt-places", last = size),
        (false, true) => t!("prompt-split-places", last = size),
        (false, false) => String::new(),
    };
    [quantity, start]
}

pub fn for_first_move(shown: &Shown) -> String {
    match shown.position.rules.ruleset.on_one_heap() {
        _ if shown.position.heaps.iter().all(|&size| size > LARGEST_DRAWN) => {
            t!("prompt-large-piles")
        }
        None => t!("prompt-mixed"),
        Some(ruleset) => how_to_point(ruleset),
    }
}

fn how_to_point(ruleset: &HeapRuleset) -> String {
    let Gesture { reach, gap } = Gesture::of(ruleset);
    let may_cut = gap == Some(Gap::Cut);
    let most = ruleset.largest_take();
    let amounts = most.and_then(|most| words::quantities(ruleset, most.saturating_add(1)));
    match (reach, most, amounts) {
        (_, Some(0), _) => t!("prompt-pick-gap"),
        (Reach::Tail, _, Some(amounts)) if !amounts.is_empty() => {
            t!("prompt-pick-first-to-go", amounts = amounts, may_cut = may_cut)
        }
        (Reach::Tail, ..) => t!("prompt-pick-tail", may_cut = may_cut),
        (Reach::Single, Some(1), _) => t!("prompt-pick-pin", may_cut = may_cut),
        (Reach::Single, ..) if ruleset.quantities(u32::MAX).eq([2]) => t!("prompt-pick-pair"),
        (Reach::Single, ..) => t!("prompt-pick-pin-or-pair"),
        (Reach::Span, ..) => t!("prompt-pick-span", may_cut = may_cut),
    }
}
