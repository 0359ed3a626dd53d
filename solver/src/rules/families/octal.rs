//! Octal games, such as Kayles.

use super::heap_rules::{self, FROM_THE_END, FiniteRule, HeapRules, PeriodTheorem, Structure};
use crate::rules::number_list::NumberList;

/// An octal game `0.d1d2…`, where digit k says how k adjacent tokens may be taken from a row.
/// A leading 4 also allows a split that takes nothing, and digits in brackets repeat for ever.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OctalCode {
    pub(super) has_leading_four: bool,
    pub(super) digits: Vec<u8>,
    pub(super) repeating: Vec<u8>,
}

impl OctalCode {
    /// The bit of a digit that allows taking a whole row.
    pub const EMPTIES: u8 = heap_rules::EMPTIES;
    /// The bit of a digit that allows leaving one row.
    pub const SHORTENS: u8 = heap_rules::SHORTENS;
    /// The bit of a digit that allows leaving two rows.
    pub const SPLITS: u8 = heap_rules::SPLITS;
    /// The most digits that a code may have.
    pub const MAX_DIGITS: usize = 32;

    /// The digits after the point, up to any that repeat. Where none do, the last is never 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digits that follow those, again and again.
    pub fn repeating(&self) -> &[u8] {
        &self.repeating
    }

    pub(crate) fn kayles() -> Self {
        Self { has_leading_four: false, digits: vec![7, 7], repeating: Vec::new() }
    }

    pub(crate) fn is_kayles(&self) -> bool {
        self.digits == [7, 7] && !self.has_leading_four && self.repeating.is_empty()
    }

    pub(crate) fn digit_for(&self, take: usize) -> u8 {
        match take.checked_sub(self.digits.len() + 1) {
            None if take == 0 => u8::from(self.has_leading_four) * Self::SPLITS,
            None => self.digits[take - 1],
            Some(past) => past.checked_rem(self.repeating.len()).map_or(0, |at| self.repeating[at]),
        }
    }

    fn every_digit(&self) -> impl Iterator<Item = u8> {
        self.digits.iter().chain(&self.repeating).copied()
    }
}

impl HeapRules for OctalCode {
    fn takes(&self, size: u32) -> NumberList<'_> {
        let most = self.largest_take().map_or(size, |largest| largest.min(size));
        if self.has_leading_four { NumberList::run(0, most + 1) } else { NumberList::run(1, most) }
    }

    fn digit(&self, _size: u32, take: u32) -> u8 {
        self.digit_for(take as usize)
    }

    fn splits_without_taking(&self) -> bool {
        self.has_leading_four
    }

    fn splits_by_taking(&self) -> bool {
        self.every_digit().any(|digit| digit & Self::SPLITS != 0)
    }

    fn has_move(&self, size: u32) -> bool {
        // If a repeating digit allows a move that leaves something, its first occurrence does too.
        let first_round = 0..=(self.digits.len() + self.repeating.len()) as u32;
        first_round.chain([size]).any(|take| size > 0 && self.placements(size, take).count() > 0)
    }

    fn counts_by_parity(&self, size: u32) -> Option<[u64; 2]> {
        let (once, step) = (self.digits.len() as u32, 2 * self.repeating.len() as u32);
        if step == 0 || size < once + step + 2 {
            return None;
        }
        let (count, mut counts) = (|take| u64::from(self.placements(size, take).count()), [0; 2]);
        for take in (0..=once).chain([size - 1, size]) {
            counts[take as usize % 2] += count(take);
        }
        // While two or more tokens stay, the quantities that share a digit and a parity have counts
        // in arithmetic progression.
        for first in once + 1..=once + step {
            let steps = (size - 2 - first) / step;
            let ends = count(first) + count(first + steps * step);
            counts[first as usize % 2] += u64::from(steps + 1) * ends / 2;
        }
        Some(counts)
    }

    fn largest_take(&self) -> Option<u32> {
        self.repeating.is_empty().then_some(self.digits.len() as u32)
    }

    fn largest_heap(&self) -> u32 {
        if self.repeating.is_empty() { u32::MAX } else { 1_000_000 }
    }

    fn period_theorem(&self) -> Option<PeriodTheorem> {
        self.largest_take().map(PeriodTheorem::GuySmith)
    }

    fn structure(&self) -> Structure {
        if !self.repeating.is_empty() {
            return Structure::Endless;
        }
        let takes = |bit: u8| -> Vec<usize> {
            (0..=self.digits.len()).filter(|&take| self.digit_for(take) & bit != 0).collect()
        };
        Structure::Finite(FiniteRule {
            emptying: takes(Self::EMPTIES),
            shortening: takes(Self::SHORTENS),
            splitting: takes(Self::SPLITS),
            ..Default::default()
        })
    }

    fn only_subtracts(&self) -> bool {
        !self.has_leading_four
            && self.every_digit().all(|digit| digit == 0 || digit == FROM_THE_END)
    }
}
