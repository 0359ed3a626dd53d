//! The moves of one heap of a formula game, stored so that the formula is evaluated only once.

use std::iter::successors;

use super::batches::Batches;
use crate::rules::number_list::NumberList;

/// It is filled a batch at a time. Only [`Self::has_move`] may be asked before it is complete.
#[derive(Clone, Debug)]
pub(crate) struct MoveTable {
    size: u32,
    /// Whether a move that does not split may take from either end of the row.
    has_two_ends: bool,
    batches: Batches,
    takes: BitSet,
    /// For each quantity, the smaller parts of its splits.
    splits: Vec<BitSet>,
    /// How many moves take an even quantity, and how many an odd one.
    counts: [u64; 2],
}

impl MoveTable {
    pub(super) fn new(size: u32, has_two_ends: bool, batches: Batches) -> Self {
        let (takes, splits) = (BitSet::default(), Vec::new());
        Self { size, has_two_ends, batches, takes, splits, counts: [0; 2] }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.batches.is_finished()
    }

    /// Evaluates one more batch, and returns the work that it took.
    pub(crate) fn advance(&mut self) -> u32 {
        let Some(batch) = self.batches.next() else { return 0 };
        for &number in &batch.numbers {
            let (take, is_mirrored) = if let Some(take) = batch.split_take {
                if self.splits.len() <= take as usize {
                    self.splits.resize(take as usize + 1, BitSet::default());
                }
                self.splits[take as usize].insert(number);
                (take, 2 * number + take < self.size)
            } else {
                self.takes.insert(number);
                (number, self.has_two_ends && number < self.size)
            };
            self.counts[take as usize % 2] += 1 + u64::from(is_mirrored);
        }
        batch.work
    }

    /// Whether a move has been found so far.
    pub(crate) fn has_move(&self) -> bool {
        self.counts != [0; 2]
    }

    pub(crate) fn counts_by_parity(&self) -> [u64; 2] {
        self.counts
    }

    pub(crate) fn takes(&self) -> NumberList<'static> {
        let may_split = self.splits.len() as u32;
        let others = self.takes.iter().filter(|&take| take >= may_split);
        NumberList::Listed((0..may_split).chain(others).collect())
    }

    pub(crate) fn placements(&self, take: u32) -> NumberList<'static> {
        let parts = self.splits.get(take as usize).into_iter().flat_map(BitSet::iter);
        let rest = self.size.saturating_sub(take);
        placements(rest, parts, self.takes.contains(take), self.has_two_ends)
    }

    pub(crate) fn bytes(&self) -> usize {
        let sets = self.splits.iter().chain([&self.takes]);
        size_of::<Self>()
            + sets.map(|set| size_of::<BitSet>() + 8 * set.0.capacity()).sum::<usize>()
    }
}

/// How many tokens may stay to the left of a move that leaves `rest` in all.
pub(super) fn placements(
    rest: u32,
    smaller_parts: impl Iterator<Item = u32>,
    can_take: bool,
    has_two_ends: bool,
) -> NumberList<'static> {
    let mut lefts: Vec<u32> = smaller_parts.collect();
    if lefts.is_empty() && !(can_take && has_two_ends) {
        return NumberList::run(rest, can_take.into());
    }
    for index in (0..lefts.len()).rev() {
        lefts.push(rest - lefts[index]);
    }
    if can_take {
        lefts.splice(0..0, has_two_ends.then_some(0));
        lefts.push(rest);
    }
    lefts.dedup();
    NumberList::Listed(lefts.into())
}

#[derive(Clone, Debug, Default)]
struct BitSet(Vec<u64>);

impl BitSet {
    fn insert(&mut self, number: u32) {
        let word = number as usize / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (number % 64);
    }

    fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().zip(0_u32..).flat_map(|(&word, index)| {
            let nonzero = |bits: u64| (bits != 0).then_some(bits);
            successors(nonzero(word), move |bits| nonzero(bits & (bits - 1)))
                .map(move |bits| 64 * index + bits.trailing_zeros())
        })
    }
}
