//! Wythoff's game.

use std::fmt;

use super::Sizes;
use crate::text::TextError;
use crate::{
    Convention, Dice, Difficulty, Effort, Facts, IllegalMove, ImpartialGame, Moves, Outcome,
};

/// `wythoff`: take any number from one of two piles, or the same number from both.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Wythoff;

impl Wythoff {
    /// The one pair of piles that loses and differs by `difference`, with the smaller first.
    pub fn losing_pair(difference: u32, convention: Convention) -> (u64, u64) {
        match (difference, convention) {
            (0, Convention::Misere) => (2, 2),
            (1, Convention::Misere) => (0, 1),
            _ => golden_pair(difference),
        }
    }
}

/// The two piles that lose in normal play and differ by `difference`: ⌊dφ⌋, and that plus d. It is
/// worked out in integers, because a double gives the wrong answer at d = 102,334,155.
fn golden_pair(difference: u32) -> (u64, u64) {
    let d = u64::from(difference);
    let smaller = u64::midpoint(d, (5 * u128::from(d) * u128::from(d)).isqrt() as u64);
    (smaller, smaller + d)
}

/// The pile that makes a losing pair with this one. Every number is in exactly one pair.
fn partner(size: u32) -> u64 {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    // The doubles only say where to look.
    let estimates =
        [GOLDEN_RATIO, GOLDEN_RATIO + 1.0].map(|slope| (f64::from(size) / slope) as u32);
    let nearby =
        estimates.into_iter().flat_map(|estimate| estimate.saturating_sub(1)..=estimate + 2);
    let pair = nearby
        .map(golden_pair)
        .find(|&(smaller, larger)| smaller == size.into() || larger == size.into());
    pair.map_or(0, |(smaller, larger)| smaller + larger - u64::from(size))
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("wythoff")
    }
}

impl ImpartialGame for Wythoff {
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
        Moves::by_amount(vec![piles[0], piles[1], piles[0].min(piles[1])], move |group, take| {
            match group {
                2 => piles.with(0, piles[0] - take).with(1, piles[1] - take),
                pile => piles.with(pile, piles[pile] - take),
            }
        })
    }

    fn check(&self, piles: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        piles.check_shrunk(after)?;
        let [first, second] = [0, 1].map(|pile| piles[pile] - after[pile]);
        if first == 0 || second == 0 || first == second {
            Ok(())
        } else {
            Err(IllegalMove::UnequalAmounts)
        }
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    fn theorem(&self, piles: &Sizes, convention: Convention) -> Option<Outcome> {
        let (smaller, _) = Self::losing_pair(piles[0].abs_diff(piles[1]), convention);
        Some(Outcome::from_mover_wins(smaller != piles[0].min(piles[1]).into()))
    }

    /// `losing` has the pair with this state's difference, and then those with the differences 0 to 4.
    fn facts(&self, piles: &Sizes, convention: Convention) -> Facts<Sizes> {
        let pair = |difference: u32| {
            let (smaller, larger) = Self::losing_pair(difference, convention);
            Some(piles.with(0, smaller.try_into().ok()?).with(1, larger.try_into().ok()?))
        };
        Facts {
            losing: [piles[0].abs_diff(piles[1])].into_iter().chain(0..5).map_while(pair).collect(),
            is_misere_ending: convention == Convention::Misere && piles[0].max(piles[1]) <= 2,
            ..Facts::default()
        }
    }

    fn candidates(&self, &piles: &Sizes, _: Convention, _: usize) -> Option<Vec<Sizes>> {
        // Misère play differs only among the sizes up to 2, so those are always tried.
        let or_small = |size: u64| [0, 1, 2].into_iter().chain(u32::try_from(size).ok());
        let on_one = [0, 1].into_iter().flat_map(|pile| {
            or_small(partner(piles[1 - pile])).map(move |size| piles.with(pile, size))
        });
        let smaller = piles[0].min(piles[1]);
        let takes = or_small(golden_pair(piles[0].abs_diff(piles[1])).0)
            .filter_map(|size| smaller.checked_sub(size));
        let on_both = takes.map(|take| piles.with(0, piles[0] - take).with(1, piles[1] - take));
        Some(on_one.chain(on_both).collect())
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let mut size = || dice.between(difficulty.pick([1, 2, 3]), difficulty.pick([7, 11, 15]));
        usual.with(0, size()).with(1, size())
    }
}
