//! Lists of quantities, places and sizes, which can be too long to store.

use std::borrow::Cow;

/// An increasing list of numbers. One that follows a pattern takes no memory.
#[derive(Clone)]
pub(crate) enum NumberList<'a> {
    Stepped {
        first: u32,
        step: u32,
        count: u32,
    },
    /// The numbers from 1 to `last`, except `hole`.
    AllBut {
        last: u32,
        hole: u32,
    },
    Listed(Cow<'a, [u32]>),
}

impl NumberList<'_> {
    pub(crate) const NONE: Self = Self::run(0, 0);

    pub(crate) const fn run(first: u32, count: u32) -> Self {
        Self::Stepped { first, step: 1, count }
    }

    pub(crate) fn count(&self) -> u32 {
        match self {
            Self::Stepped { count, .. } => *count,
            Self::AllBut { last, .. } => last - 1,
            Self::Listed(numbers) => numbers.len() as u32,
        }
    }

    pub(crate) fn nth(&self, index: u32) -> u32 {
        match self {
            Self::Stepped { first, step, .. } => first + index * step,
            Self::AllBut { hole, .. } => index + 1 + u32::from(index + 1 >= *hole),
            Self::Listed(numbers) => numbers[index as usize],
        }
    }

    pub(crate) fn count_below(&self, limit: u32) -> u32 {
        let below = match self {
            Self::Stepped { first, step, .. } => limit.saturating_sub(*first).div_ceil(*step),
            Self::AllBut { hole, .. } => limit.saturating_sub(1 + u32::from(limit > *hole)),
            Self::Listed(numbers) => numbers.partition_point(|&number| number < limit) as u32,
        };
        below.min(self.count())
    }

    pub(crate) fn contains(&self, number: u32) -> bool {
        let index = self.count_below(number);
        index < self.count() && self.nth(index) == number
    }

    pub(crate) fn starting_at(self, least: u32) -> impl DoubleEndedIterator<Item = u32> {
        (self.count_below(least)..self.count()).map(move |index| self.nth(index))
    }
}
