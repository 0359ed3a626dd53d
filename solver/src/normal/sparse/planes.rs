//! The ranks of the common heaps as bits, laid out so that one part can be split off a whole block
//! of consecutive heaps with a few vector ORs.
//!
//! Plane p has a byte for each heap, whose bit b is set if the heap is common and of rank 8p + b.

use super::byte_block::{BLOCK, ByteBlock};

/// The most bytes of history that the planes keep in reach. They hold up to twice as many.
const HISTORY_BYTES: usize = 1 << 22;

/// The sizes of parts to split off, in groups of one rank.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts {
    groups: Vec<(usize, Vec<u32>)>,
    /// No part is larger.
    largest: usize,
}

impl Parts {
    pub(super) fn push(&mut self, rank: usize, size: usize) {
        let place = self.groups.partition_point(|&(group_rank, _)| group_rank < rank);
        if self.groups.get(place).is_none_or(|&(group_rank, _)| group_rank != rank) {
            self.groups.insert(place, (rank, Vec::new()));
        }
        self.groups[place].1.push(size as u32);
        self.largest = self.largest.max(size);
    }

    /// Removes the last part of this rank. There must be one.
    pub(super) fn pop(&mut self, rank: usize) {
        let place = self.groups.partition_point(|&(group_rank, _)| group_rank < rank);
        self.groups[place].1.pop();
        if self.groups[place].1.is_empty() {
            self.groups.remove(place);
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Plane {
    bytes: Vec<u8>,
    /// The last heap that has a bit here, or 0.
    last_marked: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Planes {
    /// The heap that the first byte of each plane stands for.
    oldest: usize,
    /// The largest part that can be split off.
    reach: usize,
    each: Vec<Plane>,
}

impl Planes {
    /// Makes planes for ranks below `ranks`, a power of two, and for blocks from the heap `first`
    /// on. The reach is less than `wanted_reach` where that would take too much memory.
    pub(super) fn new(ranks: usize, first: usize, wanted_reach: usize) -> Self {
        let planes = vec![Plane::default(); ranks.div_ceil(8)];
        let reach = wanted_reach.min(HISTORY_BYTES / planes.len());
        let mut new = Self { oldest: first.saturating_sub(reach), reach, each: planes };
        new.advance_to(first);
        new
    }

    pub(super) fn oldest(&self) -> usize {
        self.oldest
    }

    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    /// Makes room for the heaps of the block that starts at `first`.
    pub(super) fn advance_to(&mut self, first: usize) {
        if first + BLOCK - self.oldest > 2 * self.reach {
            let forgotten = first - self.reach - self.oldest;
            self.oldest += forgotten;
            for plane in &mut self.each {
                plane.bytes.drain(..forgotten);
            }
        }
        let length = first + BLOCK - self.oldest;
        for plane in self.each.iter_mut().filter(|plane| plane.bytes.len() < length) {
            plane.bytes.resize(length.next_multiple_of(4096), 0);
        }
    }

    pub(super) fn mark(&mut self, heap: usize, rank: usize) {
        let plane = &mut self.each[rank / 8];
        plane.bytes[heap - self.oldest] = 1 << (rank % 8);
        plane.last_marked = heap;
    }

    /// Splits each of `parts` off each heap of the block that starts at `first`, where that leaves
    /// a common heap. The ranks of the results go to `found`, a block of bytes for each plane.
    ///
    /// Every part must be at least [`BLOCK`], less than `first`, and within reach.
    #[inline(never)]
    pub(super) fn split_off(&self, parts: &Parts, first: usize, found: &mut [ByteBlock]) {
        found.fill(ByteBlock::EMPTY);
        let end = first - self.oldest + BLOCK;
        // One plane is finished before the next, so that it stays in the processor's nearest cache.
        for (index, plane) in self.each.iter().enumerate() {
            if plane.last_marked + parts.largest < first {
                continue;
            }
            for (rank, sizes) in &parts.groups {
                found[index ^ (rank / 8)].add_earlier(&plane.bytes[..end], sizes, rank % 8);
            }
        }
    }
}
