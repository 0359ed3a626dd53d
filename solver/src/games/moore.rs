//! Moore's Nim.

use std::fmt;

use super::Sizes;
use crate::text::{TextError, excerpt, is_word, whole_number};
use crate::{
    Convention, Dice, Difficulty, Effort, Facts, IllegalMove, ImpartialGame, Moves, Outcome,
    Ruleset,
};

/// `moore:2`: take any numbers from at least one pile, and at most so many.
#[derive(Debug, PartialEq, Eq)]
pub struct Moore(u32);

/// Some of the piles, with a bit for each.
type PileSet = u32;

fn piles_where(piles: &Sizes, holds: impl Fn(u32) -> bool) -> PileSet {
    (0..piles.len()).filter(|&pile| holds(piles[pile])).map(|pile| 1 << pile).sum()
}

/// Calls `visit` with each subset of this size, until it returns false.
fn for_each_subset(
    set: PileSet,
    size: u32,
    chosen: PileSet,
    visit: &mut dyn FnMut(PileSet) -> bool,
) -> bool {
    if size == 0 {
        return visit(chosen);
    }
    let lowest = set & set.wrapping_neg();
    set.count_ones() < size
        || (for_each_subset(set ^ lowest, size - 1, chosen | lowest, visit)
            && for_each_subset(set ^ lowest, size, chosen, visit))
}

/// Builds the losing positions that one move can leave, a binary column at a time from the top. A pile
/// that has lost a higher bit is free to have any lower ones. Moore's proof shows that every choice for
/// one column can be completed, so no work is wasted.
struct Targets<'a> {
    piles: &'a Sizes,
    most_changed: u32,
    convention: Convention,
    enough: usize,
    found: Vec<Sizes>,
}

impl Targets<'_> {
    /// `built` has the bits above `column`. It returns false once enough are found.
    fn fill(&mut self, column: u32, built: Sizes, free: PileSet) -> bool {
        let ones = piles_where(self.piles, |size| size >> column & 1 == 1) & !free;
        let is_ending = self.convention == Convention::Misere && column == 0 && built.total() == 0;
        let counts = (0..=self.most_changed - free.count_ones())
            .flat_map(|dropped| (0..=free.count_ones()).map(move |set| (dropped, set)));
        let modulus = self.most_changed + 1;
        let fits = |&(dropped, set): &(u32, u32)| {
            dropped <= ones.count_ones()
                && (ones.count_ones() - dropped + set) % modulus == u32::from(is_ending)
        };
        counts.filter(fits).all(|(dropped, set)| {
            for_each_subset(ones, dropped, 0, &mut |dropped| {
                for_each_subset(free, set, 0, &mut |set| {
                    let mut next = built;
                    for (pile, size) in next.iter_mut().enumerate() {
                        *size |= ((ones ^ dropped | set) >> pile & 1) << column;
                    }
                    if column > 0 {
                        return self.fill(column - 1, next, free | dropped);
                    }
                    self.found.push(next);
                    self.found.len() < self.enough
                })
            })
        })
    }
}

impl Moore {
    pub(super) fn read_name(text: &str) -> Option<Result<Ruleset, TextError>> {
        let (_, most) = text.split_once(':').filter(|(word, _)| is_word(word, "moore"))?;
        Some(match whole_number(most) {
            Ok(most) if (1..=Sizes::MOST as u64).contains(&most) => {
                Ok(Ruleset::new(Self(most as u32)))
            }
            _ => Err(TextError::MoorePiles(excerpt(most))),
        })
    }

    /// The most piles that one move may touch.
    pub fn most_piles(&self) -> u32 {
        self.0
    }

    /// `ways[pile][most]` counts the ways to take from at most `most` of the piles from `pile` on, with
    /// taking nothing included. A count that passes 64 bits stays at the largest number.
    fn ways(&self, piles: &Sizes) -> Vec<Vec<u64>> {
        let mut ways = vec![vec![1_u64; self.0 as usize + 1]; piles.len() + 1];
        for pile in (0..piles.len()).rev() {
            for most in 1..=self.0 as usize {
                ways[pile][most] = ways[pile + 1][most]
                    .saturating_add(ways[pile + 1][most - 1].saturating_mul(piles[pile].into()));
            }
        }
        ways
    }
}

/// How many piles have a 1 in this binary column.
fn column_sum(piles: &Sizes, column: u32) -> u32 {
    piles_where(piles, |size| size >> column & 1 == 1).count_ones()
}

fn is_misere_ending(piles: &Sizes, convention: Convention) -> bool {
    convention == Convention::Misere && piles.iter().all(|&size| size < 2)
}

impl fmt::Display for Moore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "moore:{}", self.0)
    }
}

impl ImpartialGame for Moore {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        Sizes::read(text)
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

    fn moves(&self, &piles: &Sizes) -> Moves<'_, Sizes> {
        let (ways, most) = (self.ways(&piles), self.0 as usize);
        Moves::indexed(ways[0][most] - 1, move |index| {
            let (mut after, mut index, mut most) = (piles, index + 1, most);
            for (size, later) in after.iter_mut().zip(&ways[1..]) {
                if index >= later[most] {
                    index -= later[most];
                    most -= 1;
                    *size -= 1 + (index / later[most]) as u32;
                    index %= later[most];
                }
            }
            after
        })
    }

    fn check(&self, piles: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        piles.check_shrunk(after)?;
        if piles.changed(after).count() <= self.0 as usize {
            Ok(())
        } else {
            Err(IllegalMove::TooManyPilesTouched(self.0))
        }
    }

    fn has_move_quickly(&self, piles: &Sizes) -> Option<bool> {
        Some(piles.total() > 0)
    }

    /// Where the moves are too many to count, nearly all of them touch as many piles as they may.
    fn random_moves(&self, piles: &Sizes, count: usize, dice: &mut Dice) -> Vec<Sizes> {
        if self.ways(piles)[0][self.0 as usize] < u64::MAX {
            return self.moves(piles).sample(count, dice);
        }
        let draw = |_| {
            let mut after = *piles;
            let mut untouched: Vec<usize> =
                (0..after.len()).filter(|&pile| after[pile] > 0).collect();
            for _ in 0..untouched.len().min(self.0 as usize) {
                let pile = untouched.swap_remove(dice.below(untouched.len() as u64) as usize);
                after[pile] = dice.between(0, after[pile] - 1);
            }
            after
        };
        (0..count).map(draw).collect()
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    fn theorem(&self, piles: &Sizes, convention: Convention) -> Option<Outcome> {
        let rest_of = |column: u32| column_sum(piles, column) % (self.0 + 1);
        let loses = if is_misere_ending(piles, convention) {
            rest_of(0) == 1
        } else {
            (0..u32::BITS).all(|column| rest_of(column) == 0)
        };
        Some(Outcome::from_mover_wins(!loses))
    }

    /// `numbers` has the sum of each binary column, from the ones up to the highest that is in use.
    fn facts(&self, piles: &Sizes, convention: Convention) -> Facts<Sizes> {
        let highest = piles.iter().fold(1, |all, size| all | size).ilog2();
        Facts {
            numbers: (0..=highest).map(|column| column_sum(piles, column)).collect(),
            is_misere_ending: is_misere_ending(piles, convention),
            ..Facts::default()
        }
    }

    fn candidates(
        &self,
        piles: &Sizes,
        convention: Convention,
        enough: usize,
    ) -> Option<Vec<Sizes>> {
        let mut targets =
            Targets { piles, most_changed: self.0, convention, enough, found: Vec::new() };
        let mut empty = *piles;
        empty.fill(0);
        targets.fill(u32::BITS - 1, empty, 0);
        Some(targets.found)
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let count = (self.0 + difficulty.pick([1, 2, 2])).min(Sizes::MOST as u32);
        let size = |_| dice.between(1, difficulty.pick([5, 6, 7]));
        Sizes::new(&(0..count).map(size).collect::<Vec<_>>()).unwrap_or(*usual)
    }
}
