//! The move form's fields, and the move that they describe.

use std::collections::BTreeMap;

use nim_solver::{AnyMove, IllegalMove};

use crate::games::interface::{FormKind, MoveRefusal, Shown, Spot, read_quantity};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveFields {
    pub pile: Option<usize>,
    pub quantity: String,
    pub start: String,
    /// Where a move may take from several piles, this is what it takes from those chosen earlier.
    pub earlier: BTreeMap<usize, u32>,
    /// Where a pile can grow, this is what is typed as each pile's new size.
    pub sizes: BTreeMap<usize, String>,
}

impl MoveFields {
    /// The fields that describe a legal move.
    pub fn of(shown: &Shown, play: &AnyMove) -> Self {
        let words = shown.words(play);
        let chosen =
            Self { pile: Some(words.pile), quantity: words.take.to_string(), ..Self::default() };
        let after = || shown.heaps_after(play).into_iter().enumerate();
        match shown.depiction.form(&shown.position) {
            FormKind::Quantity => chosen,
            FormKind::QuantityAndStart => Self { start: words.place.to_string(), ..chosen },
            FormKind::Destination => Self { quantity: words.place.to_string(), ..chosen },
            FormKind::Quantities => {
                let others =
                    after().filter(|&(pile, left)| pile != words.pile && left < shown.size(pile));
                Self {
                    earlier: others.map(|(pile, left)| (pile, shown.size(pile) - left)).collect(),
                    ..chosen
                }
            }
            FormKind::Sizes => Self {
                sizes: after().map(|(pile, size)| (pile, size.to_string())).collect(),
                ..Self::default()
            },
        }
    }

    /// The fields for presses that are no move yet. Typing can finish a move on several piles, or
    /// that of a piece that was picked up.
    pub fn of_unfinished(shown: &Shown, presses: &[Spot]) -> Self {
        let has_parts = shown.depiction.form(&shown.position) == FormKind::Quantities;
        let Some((last, earlier)) = presses.split_last().filter(|_| has_parts) else {
            let is_picked_up = |&pile: &usize| {
                shown.depiction.piece_of_pile(shown, pile).is_some_and(|spot| presses == [spot])
            };
            return Self {
                pile: (0..shown.position.heaps.len()).find(is_picked_up),
                ..Self::default()
            };
        };
        let take = |spot: &Spot| shown.size(spot.pile).saturating_sub(spot.index);
        Self {
            pile: Some(last.pile),
            quantity: take(last).to_string(),
            earlier: earlier.iter().map(|spot| (spot.pile, take(spot))).collect(),
            ..Self::default()
        }
    }

    /// The pile that was chosen, or else the only one that can be played from.
    pub fn pile_in(&self, shown: &Shown) -> Option<usize> {
        self.pile.or_else(|| {
            let mut playable =
                (0..shown.position.heaps.len()).filter(|&pile| shown.pile_has_move(pile));
            playable.next().filter(|_| playable.next().is_none())
        })
    }

    /// What was typed before any pile was chosen goes to the first that is. What was typed for another
    /// pile stays only as a part of a move on several, and only if that pile can give it.
    pub fn choosing(self, shown: &Shown, pile: usize) -> Self {
        match self.pile {
            None => Self { pile: Some(pile), ..self },
            Some(_) if shown.depiction.form(&shown.position) == FormKind::Quantities => {
                let mut earlier = self.parts(shown).unwrap_or(self.earlier);
                let quantity =
                    earlier.remove(&pile).map(|take| take.to_string()).unwrap_or_default();
                Self { pile: Some(pile), quantity, earlier, ..Self::default() }
            }
            Some(_) => Self { pile: Some(pile), sizes: self.sizes, ..Self::default() },
        }
    }

    /// What a move on several piles takes from each.
    fn parts(&self, shown: &Shown) -> Result<BTreeMap<usize, u32>, MoveRefusal> {
        let (pile, mut parts) =
            (self.pile_in(shown).ok_or(MoveRefusal::NoSelection)?, self.earlier.clone());
        match read_quantity(&self.quantity, shown.size(pile)) {
            Err(MoveRefusal::BlankQuantity) if !parts.is_empty() => {}
            Ok(take) if take > shown.size(pile) => {
                return Err(IllegalMove::TooMany(shown.size(pile)).into());
            }
            take => parts.extend(Some((pile, take?)).filter(|&(_, take)| take > 0)),
        }
        Ok(parts)
    }

    /// The legal move that the form describes.
    pub fn to_move(&self, shown: &Shown) -> Result<AnyMove, MoveRefusal> {
        let mut heaps;
        match shown.depiction.form(&shown.position) {
            FormKind::Quantity | FormKind::QuantityAndStart | FormKind::Destination => {
                let pile = self.pile_in(shown).ok_or(MoveRefusal::NoSelection)?;
                return shown.depiction.typed_move(shown, pile, (&self.quantity, &self.start));
            }
            FormKind::Quantities => {
                heaps = shown.position.heaps.clone();
                self.parts(shown)?.into_iter().for_each(|(pile, take)| heaps[pile] -= take);
            }
            FormKind::Sizes => {
                heaps = shown.position.heaps.clone();
                let mut typed =
                    self.sizes.iter().filter(|(_, text)| !text.trim().is_empty()).peekable();
                typed.peek().ok_or(MoveRefusal::BlankQuantity)?;
                for (&pile, text) in typed {
                    heaps[pile] = read_quantity(text, heaps[pile])?;
                }
            }
        }
        Ok(shown.position.leave(&heaps)?)
    }
}
