//! Euclid's game.

use std::fmt;

use super::Sizes;
use crate::text::TextError;
use crate::{Convention, Dice, Difficulty, Effort, IllegalMove, ImpartialGame, Moves, Outcome};

/// `euclid`: take a multiple of the smaller pile from the larger. An empty pile ends the game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Euclid;

impl fmt::Display for Euclid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("euclid")
    }
}

impl ImpartialGame for Euclid {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        Ok(Sizes::read(text)?.exactly(2)?)
    }

    fn write(&self, piles: &Sizes) -> String {
        piles.to_string()
    }

    fn play(&self, piles: &mut Sizes, after: &Sizes) {
        *piles = *after;
    }

    fn heaps(&self, piles: &Sizes) -> Vec<u32> {
        piles.to_vec()
    }

    fn leave(&self, _: &Sizes, heaps: &[u32]) -> Result<Sizes, IllegalMove> {
        Sizes::new(heaps)
    }

    fn pile_count(&self) -> Option<usize> {
        Some(2)
    }

    fn moves(&self, &piles: &Sizes) -> Moves<'_, Sizes> {
        let counts = [0, 1].map(|pile| piles[pile].checked_div(piles[1 - pile]).unwrap_or(0));
        Moves::by_amount(counts.into(), move |pile, times| {
            piles.with(pile, piles[pile] - times * piles[1 - pile])
        })
    }

    fn check(&self, piles: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        piles.check_shrunk(after)?;
        let is_multiple = |pile: usize| {
            after[1 - pile] == piles[1 - pile]
                && (piles[pile] - after[pile]).is_multiple_of(piles[1 - pile])
        };
        if is_multiple(0) || is_multiple(1) {
            Ok(())
        } else {
            Err(IllegalMove::NotAMultiple(piles[0].min(piles[1])))
        }
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    fn theorem(&self, piles: &Sizes, convention: Convention) -> Option<Outcome> {
        let (smaller, larger) =
            (u128::from(piles[0].min(piles[1])), u128::from(piles[0].max(piles[1])));
        // The golden ratio is the root of r² = r + 1.
        let is_below_golden_ratio = larger * larger < smaller * (larger + smaller);
        let loses =
            is_below_golden_ratio && (smaller != larger || convention == Convention::Misere);
        Some(Outcome::from_mover_wins(!loses))
    }

    /// Any other move leaves one pile at least twice the other, which wins.
    fn candidates(&self, &piles: &Sizes, _: Convention, _: usize) -> Option<Vec<Sizes>> {
        let ends = |pile: usize| {
            let rest = piles[pile].checked_rem(piles[1 - pile]).unwrap_or(0);
            [rest, rest.saturating_add(piles[1 - pile])].map(|size| piles.with(pile, size))
        };
        Some([0, 1].into_iter().flat_map(ends).collect())
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let first = dice.between(difficulty.pick([2, 3, 4]), difficulty.pick([7, 10, 13]));
        let second = dice.between(difficulty.pick([5, 7, 9]), difficulty.pick([12, 19, 26]));
        usual.with(0, first).with(1, second)
    }
}
