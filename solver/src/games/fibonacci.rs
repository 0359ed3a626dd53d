//! Fibonacci Nim.

use std::fmt;

use super::Sizes;
use crate::text::{TextError, read_sizes};
use crate::{
    Convention, Dice, Difficulty, Effort, Facts, IllegalMove, ImpartialGame, Moves, Outcome,
};

/// `fibonacci`: the first move takes any number but all, and each later one at most twice the last.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Fibonacci;

/// As text it is `12` in an opening, and `12:3` after a move that took 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FibonacciPile {
    /// How many counters are left.
    pub size: u32,
    /// How many the last move took. It is 0 in an opening.
    pub last_take: u32,
}

impl FibonacciPile {
    /// The most that the next move may take.
    pub fn most_to_take(self) -> u32 {
        match self.last_take {
            0 => self.size.saturating_sub(1),
            last => self.size.min(last.saturating_mul(2)),
        }
    }

    /// Misère play is normal play on all but the last counter.
    fn deciding_bundles(self, convention: Convention) -> Vec<u32> {
        Fibonacci::bundles(self.size.saturating_sub((convention == Convention::Misere).into()))
    }
}

impl Fibonacci {
    /// Writes a number as a sum of Fibonacci numbers, by always taking the largest that fits. The largest
    /// comes first. This is its Zeckendorf sum.
    pub fn bundles(mut number: u32) -> Vec<u32> {
        let pairs = std::iter::successors(Some((1_u32, 2_u32)), |&(low, high)| {
            Some((high, low.checked_add(high)?))
        });
        let mut sizes: Vec<u32> = [1].into_iter().chain(pairs.map(|(_, high)| high)).collect();
        sizes.reverse();
        sizes.retain(|&size| number.checked_sub(size).map(|rest| number = rest).is_some());
        sizes
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fibonacci")
    }
}

impl ImpartialGame for Fibonacci {
    type State = FibonacciPile;
    /// How many counters it takes.
    type Move = u32;

    fn read(&self, text: &str) -> Result<FibonacciPile, TextError> {
        let (size, last_take) = text.split_once(':').unwrap_or((text, "0"));
        let one_number =
            |text: &str| Ok::<_, TextError>(Sizes::new(&read_sizes(text)?)?.exactly(1)?[0]);
        Ok(FibonacciPile { size: one_number(size)?, last_take: one_number(last_take)? })
    }

    fn write(&self, &FibonacciPile { size, last_take }: &FibonacciPile) -> String {
        if last_take == 0 { size.to_string() } else { format!("{size}:{last_take}") }
    }

    fn moves(&self, pile: &FibonacciPile) -> Moves<'_, u32> {
        Moves::by_amount(vec![pile.most_to_take()], |_, take| take)
    }

    fn play(&self, pile: &mut FibonacciPile, &take: &u32) {
        *pile = FibonacciPile { size: pile.size - take, last_take: take };
    }

    fn heaps(&self, pile: &FibonacciPile) -> Vec<u32> {
        vec![pile.size]
    }

    fn pile_count(&self) -> Option<usize> {
        Some(1)
    }

    fn leave(&self, pile: &FibonacciPile, heaps: &[u32]) -> Result<u32, IllegalMove> {
        pile.size.checked_sub(Sizes::new(heaps)?.exactly(1)?[0]).ok_or(IllegalMove::NotAMove)
    }

    fn check(&self, pile: &FibonacciPile, &take: &u32) -> Result<(), IllegalMove> {
        match pile.most_to_take() {
            _ if take == 0 => Err(IllegalMove::Nothing),
            most if take <= most => Ok(()),
            _ if pile.last_take == 0 => Err(IllegalMove::WholePileFirst),
            most => Err(IllegalMove::MoreThanTwice(most)),
        }
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    fn theorem(&self, pile: &FibonacciPile, convention: Convention) -> Option<Outcome> {
        let smallest = pile.deciding_bundles(convention).pop();
        Some(Outcome::from_mover_wins(smallest.is_some_and(|size| size <= pile.most_to_take())))
    }

    /// `numbers` has the bundles that decide, the largest first.
    fn facts(&self, pile: &FibonacciPile, convention: Convention) -> Facts<FibonacciPile> {
        Facts { numbers: pile.deciding_bundles(convention), ..Facts::default() }
    }

    fn candidates(&self, pile: &FibonacciPile, rule: Convention, _: usize) -> Option<Vec<u32>> {
        let add = |take: &mut u32, bundle: u32| {
            *take += bundle;
            Some(*take)
        };
        Some(pile.deciding_bundles(rule).into_iter().rev().scan(0, add).collect())
    }

    fn random_opening(
        &self,
        _: &FibonacciPile,
        level: Difficulty,
        dice: &mut Dice,
    ) -> FibonacciPile {
        let size = dice.between(level.pick([2, 5, 8]), level.pick([13, 25, 37]));
        FibonacciPile { size, last_take: 0 }
    }
}
