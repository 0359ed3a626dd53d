//! Nimble.

use std::fmt;

use super::Sizes;
use crate::text::TextError;
use crate::{Convention, Dice, Difficulty, Effort, IllegalMove, ImpartialGame, Moves};

/// `nimble`: slide one coin to any lower square. Each heap is the square of one coin.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Nimble;

impl fmt::Display for Nimble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nimble")
    }
}

impl ImpartialGame for Nimble {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        Sizes::read(text)
    }

    fn write(&self, coins: &Sizes) -> String {
        coins.to_string()
    }

    fn play(&self, coins: &mut Sizes, after: &Sizes) {
        *coins = *after;
    }

    fn heaps(&self, coins: &Sizes) -> Vec<u32> {
        coins.to_vec()
    }

    fn leave(&self, _: &Sizes, heaps: &[u32]) -> Result<Sizes, IllegalMove> {
        Sizes::new(heaps)
    }

    fn moves(&self, &coins: &Sizes) -> Moves<'_, Sizes> {
        Moves::by_amount(coins.to_vec(), move |coin, amount| coins.with(coin, coins[coin] - amount))
    }

    fn check(&self, coins: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        coins.check_shrunk(after)?;
        if coins.changed(after).count() == 1 { Ok(()) } else { Err(IllegalMove::NotAMove) }
    }

    fn canonical(&self, coins: &Sizes) -> Option<Sizes> {
        let mut sorted = *coins;
        sorted.sort_unstable();
        Some(sorted)
    }

    /// Coins on one square cannot be told apart, so a key lists the moves of the first alone.
    fn is_mirror_image(&self, coins: &Sizes, after: &Sizes) -> bool {
        coins.changed(after).any(|coin| coins[..coin].contains(&coins[coin]))
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    fn hidden_piles(&self, coins: &Sizes) -> Option<Vec<u32>> {
        Some(coins.to_vec())
    }

    /// A winning move clears the nim-sum, or else begins the misère ending on square 0 or 1.
    fn candidates(&self, coins: &Sizes, _: Convention, _: usize) -> Option<Vec<Sizes>> {
        let nim_sum = coins.iter().fold(0, |sum, square| sum ^ square);
        let slides = |coin: usize| [coins[coin] ^ nim_sum, 0, 1].map(|to| coins.with(coin, to));
        Some((0..coins.len()).flat_map(slides).collect())
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let square = |_| dice.between(1, difficulty.pick([6, 9, 12]));
        let mut coins: Vec<u32> = (0..difficulty.pick([3, 3, 4])).map(square).collect();
        coins.sort_unstable();
        Sizes::new(&coins).unwrap_or(*usual)
    }
}
