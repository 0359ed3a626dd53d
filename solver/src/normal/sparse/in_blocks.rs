//! Tries the splits of a block of heaps at once, with a bit for each rank.
//!
//! A part as large as a block leaves, of each heap of the block, a heap whose value is known
//! already. So only the few rare parts that are smaller, or out of the planes' reach, are tried
//! one by one.

use super::byte_block::{BLOCK, ByteBlock};
use super::planes::{Parts, Planes};
use super::ranks::Ranks;
use super::search::take_that_leaves;
use super::sparse_space::SparseSpace;
use crate::rules::families::FiniteRule;

/// The cost of a split grows with the number of planes. Above this bound, flags are quicker.
const LARGEST_BOUND: usize = 1024;
/// The head start grows or shrinks so that a block has about one search for this many ranks.
const RANKS_PER_SEARCH: usize = 2;
/// Leaves the head start room to grow where every rare heap is small.
const LEAST_REACH: usize = 1 << 14;
/// Two blocks, since a heap's splitting quantities reach back into the block before.
const RING: usize = 2 * BLOCK;
/// Stands for the rank of a rare heap. Its XOR with any rank is beyond every word.
const NOT_COMMON: u16 = 1 << 15;

/// Which of 64 consecutive ranks are known to come from splitting each number of tokens, modulo
/// [`RING`].
#[derive(Clone, Debug)]
struct FoundRanks {
    common: [u64; RING],
    rare: [u64; RING],
}

#[derive(Clone, Debug)]
pub(super) struct InBlocks {
    ranks: Ranks,
    bound: usize,
    planes: Planes,
    /// The rank of each of the last heaps, by its size modulo [`RING`].
    last_ranks: [u16; RING],
    /// The size and the rank of each rare heap that is smaller than a block.
    small_parts: Vec<(u16, u16)>,
    rare_parts: Parts,
    /// How many rare heaps are in `small_parts` or `rare_parts`.
    rare_listed: usize,
    /// The common heaps from [`BLOCK`] up to `head_end`.
    head_start: Parts,
    head_end: usize,
    /// How many searches this block has needed.
    searches: usize,
    /// The fewest tokens whose splits have not been tried.
    next_tokens: usize,
    /// An entry for every 64 ranks.
    found: Vec<FoundRanks>,
    byte_blocks: Vec<[ByteBlock; 8]>,
}

impl InBlocks {
    /// Prepares for the heaps after `values`, until the mask changes or a value reaches `bound`.
    /// Returns `None` where trying the splits one by one is faster.
    #[inline(never)]
    pub(super) fn new(
        rule: &FiniteRule,
        space: &SparseSpace,
        bound: usize,
        values: &[u16],
    ) -> Option<Self> {
        let ranks = Ranks::of(space).filter(|_| bound <= LARGEST_BOUND)?;
        let tokens = values.len() - rule.splitting.last()?;
        let first = Some(tokens - tokens % BLOCK).filter(|&first| first > RING)?;
        let small_parts: Vec<_> = (space.rare.iter())
            .take_while(|&&(part, _)| (part as usize) < BLOCK)
            .map(|&(part, value)| (part as u16, ranks.rank(value.into()) as u16))
            .collect();
        // More rare heaps are likely until the heaps are several times as large as the last one.
        let reach = LEAST_REACH.max(4 * space.rare.last().map_or(0, |&(part, _)| part as usize));
        let words = (bound / 2).div_ceil(64);
        let mut method = Self {
            ranks,
            bound,
            planes: Planes::new(bound / 2, first, reach),
            last_ranks: [NOT_COMMON; RING],
            rare_listed: small_parts.len(),
            small_parts,
            rare_parts: Parts::default(),
            head_start: Parts::default(),
            head_end: BLOCK,
            searches: 0,
            next_tokens: first,
            found: vec![FoundRanks { common: [0; RING], rare: [0; RING] }; words],
            byte_blocks: vec![[ByteBlock::EMPTY; 8]; words],
        };
        for heap in method.planes.oldest().max(1)..first {
            method.add_heap(space, values, heap);
        }
        Some(method)
    }

    #[inline(never)]
    pub(super) fn next_value(
        &mut self,
        rule: &FiniteRule,
        space: &SparseSpace,
        values: &[u16],
    ) -> usize {
        let (size, least_take) = (values.len(), rule.splitting[0]);
        while self.next_tokens + least_take <= size {
            self.try_splits(space, &values[..self.next_tokens], least_take);
            self.next_tokens += 1;
        }
        // Of two values, the one whose rank is in an earlier word is the smaller.
        for word in 0..self.found.len() {
            let (common, rare) = self.options(rule, space, values, word);
            let free_rank = 64 * word + common.trailing_ones() as usize;
            let free_common = self.ranks.common_value(space, size, free_rank).min(self.bound);
            let mut missing = !rare;
            while missing != 0 {
                let rank = 64 * word + missing.trailing_zeros() as usize;
                let value = self.ranks.rare_value(space, size, rank);
                if value >= free_common {
                    break;
                }
                if !self.search(rule, values, value) {
                    return value;
                }
                missing &= missing - 1;
            }
            if common != u64::MAX {
                return free_common;
            }
        }
        self.bound
    }

    /// The common and the rare ranks, from 64 × `word` on, that the next heap is known to have.
    fn options(
        &self,
        rule: &FiniteRule,
        space: &SparseSpace,
        values: &[u16],
        word: usize,
    ) -> (u64, u64) {
        let (size, found) = (values.len(), &self.found[word]);
        let (mut common, mut rare) = (0, 0);
        for take in &rule.splitting {
            common |= found.common[(size - take) % RING];
            rare |= found.rare[(size - take) % RING];
        }
        for take in &rule.shortening {
            let value = usize::from(values[size - take]);
            let bit = bit_in(word, self.ranks.rank(value));
            *(if space.is_common(size, value) { &mut common } else { &mut rare }) |= bit;
        }
        (common, rare)
    }

    /// Whether some split has this rare value.
    fn search(&mut self, rule: &FiniteRule, values: &[u16], wanted: usize) -> bool {
        self.searches += 1;
        let Some(take) = take_that_leaves(values, &rule.splitting, |_| 1, wanted as u16) else {
            return false;
        };
        let rank = self.ranks.rank(wanted);
        self.found[rank / 64].rare[(values.len() - take) % RING] |= 1 << (rank % 64);
        true
    }

    /// Tries the splits of `values.len()` tokens, which is what taking `take` leaves of a heap.
    #[inline(never)]
    fn try_splits(&mut self, space: &SparseSpace, values: &[u16], take: usize) {
        let tokens = values.len();
        self.add_heap(space, values, tokens - 1);
        if tokens.is_multiple_of(BLOCK) {
            self.start_block(space, values);
        }
        for (word, found) in self.found.iter_mut().enumerate() {
            found.common[tokens % RING] |=
                self.small_parts.iter().fold(0, |bits, &(part, part_rank)| {
                    let other = self.last_ranks[(tokens - usize::from(part)) % RING];
                    bits | bit_in(word, usize::from(part_rank ^ other))
                });
        }
        let unlisted = space.rare[self.rare_listed..].iter();
        for &(part, part_value) in unlisted.take_while(|&&(part, _)| (part as usize) < tokens) {
            let value = usize::from(part_value ^ values[tokens - part as usize]);
            let rank = self.ranks.rank(value);
            self.found[rank / 64].common[tokens % RING] |=
                u64::from(space.is_common(tokens + take, value)) << (rank % 64);
        }
    }

    fn add_heap(&mut self, space: &SparseSpace, values: &[u16], heap: usize) {
        let rank = self.common_rank(space, values, heap);
        self.last_ranks[heap % RING] = rank.map_or(NOT_COMMON, |rank| rank as u16);
        if let Some(rank) = rank {
            self.planes.mark(heap, rank);
        }
    }

    fn common_rank(&self, space: &SparseSpace, values: &[u16], heap: usize) -> Option<usize> {
        let value = usize::from(values[heap]);
        space.is_common(heap, value).then(|| self.ranks.rank(value))
    }

    #[inline(never)]
    fn start_block(&mut self, space: &SparseSpace, values: &[u16]) {
        let first = values.len();
        self.planes.advance_to(first);
        let largest_part = self.planes.reach().min(first - 1);
        let unlisted = space.rare[self.rare_listed..].iter();
        for &(part, value) in unlisted.take_while(|&&(part, _)| part as usize <= largest_part) {
            self.rare_parts.push(self.ranks.rank(value.into()), part as usize);
            self.rare_listed += 1;
        }
        self.resize_head_start(space, values, largest_part / 2);
        for (parts, gives_common) in [(&self.rare_parts, true), (&self.head_start, false)] {
            self.planes.split_off(parts, first, self.byte_blocks.as_flattened_mut());
            for (byte_blocks, found) in self.byte_blocks.iter_mut().zip(&mut self.found) {
                let ring = if gives_common { &mut found.common } else { &mut found.rare };
                ByteBlock::transpose(
                    byte_blocks,
                    &mut ring.as_chunks_mut().0[first % RING / BLOCK],
                );
            }
        }
    }

    #[inline(never)]
    fn resize_head_start(&mut self, space: &SparseSpace, values: &[u16], limit: usize) {
        let wanted = self.bound / 2 / RANKS_PER_SEARCH + 1;
        let end = (self.head_end + self.searches).saturating_sub(wanted).clamp(BLOCK, limit);
        for part in self.head_end.min(end)..self.head_end.max(end) {
            match self.common_rank(space, values, part) {
                Some(rank) if end > self.head_end => self.head_start.push(rank, part),
                Some(rank) => self.head_start.pop(rank),
                None => {}
            }
        }
        (self.head_end, self.searches) = (end, 0);
    }
}

/// The bit of `rank` among the 64 ranks from 64 × `word` on, or 0 if it is not one of them.
fn bit_in(word: usize, rank: usize) -> u64 {
    u64::from(rank / 64 == word) << (rank % 64)
}
