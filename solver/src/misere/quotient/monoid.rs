//! A table of elements that claims to settle every position whose heaps it knows.
//!
//! Positions are ordered as lists of their heaps, largest first, so every move goes down. Elements
//! are numbered in the order of their least positions, and 0 is that of the empty one.

use super::option_list::OptionList;

/// The most elements of a table, even of one that is only tried on the way.
pub(super) const MAX_ORDER: usize = 3000;

/// The number of an element.
pub(crate) type ElementId = u16;
/// Heap sizes, largest first.
pub(super) type SortedHeaps = Vec<u32>;

/// An element's least position: that of `rest`, and one more heap, which is its largest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LeastPosition {
    pub(super) rest: u32,
    pub(super) heap: u32,
}

pub(super) fn least_position(origins: &[LeastPosition], mut element: usize) -> SortedHeaps {
    let mut position = Vec::new();
    while element != 0 {
        position.push(origins[element].heap);
        element = origins[element].rest as usize;
    }
    position
}

/// A monoid without its table, which is by far its largest part.
#[derive(Clone, Debug)]
pub(super) struct CompactMonoid {
    pub(super) origins: Vec<LeastPosition>,
    pub(super) loses: Vec<bool>,
    pub(super) heaps: Vec<ElementId>,
    /// For each of the [`generators`], what adding that heap makes of each element.
    pub(super) steps: Vec<Vec<ElementId>>,
}

/// Each heap that is the largest of some least positions, with the origins of those.
pub(super) fn generators(
    origins: &[LeastPosition],
) -> impl Iterator<Item = (u32, &[LeastPosition])> {
    origins[1..].chunk_by(|a, b| a.heap == b.heap).map(|same| (same[0].heap, same))
}

#[derive(Clone, Debug)]
pub(super) struct Monoid {
    /// Every product, row by row.
    table: Vec<ElementId>,
    pub(super) origins: Vec<LeastPosition>,
    /// Whether each element loses for the player to move.
    loses: Vec<bool>,
    /// The element of each heap size.
    pub(super) heaps: Vec<ElementId>,
}

impl Monoid {
    pub(super) fn trivial() -> Self {
        Self {
            table: vec![0],
            origins: vec![LeastPosition::default()],
            loses: vec![false],
            heaps: vec![0],
        }
    }

    pub(super) fn new(CompactMonoid { origins, loses, heaps, steps }: CompactMonoid) -> Self {
        let order = origins.len();
        let mut table = Vec::with_capacity(order * order);
        table.extend(0..order as ElementId);
        for ((_, same_heap), step) in generators(&origins).zip(steps) {
            for origin in same_heap {
                let (from, to) = (origin.rest as usize * order, table.len());
                table.extend_from_within(from..from + order);
                for product in &mut table[to..] {
                    *product = step[usize::from(*product)];
                }
            }
        }
        Self { table, origins, loses, heaps }
    }

    pub(super) fn order(&self) -> usize {
        self.loses.len()
    }

    /// The largest heap that it knows.
    pub(super) fn reach(&self) -> u32 {
        self.heaps.len() as u32 - 1
    }

    /// The products of `element` with every element.
    pub(super) fn row(&self, element: ElementId) -> &[ElementId] {
        &self.table[usize::from(element) * self.order()..][..self.order()]
    }

    pub(super) fn times(&self, a: ElementId, b: ElementId) -> ElementId {
        self.table[usize::from(a) * self.order() + usize::from(b)]
    }

    pub(super) fn of_heap(&self, heap: u32) -> ElementId {
        self.heaps[heap as usize]
    }

    pub(super) fn is_losing(&self, element: ElementId) -> bool {
        self.loses[usize::from(element)]
    }

    /// The distinct elements of the options.
    pub(super) fn of_options(&self, options: &OptionList) -> Vec<ElementId> {
        let mut is_reached = vec![false; self.order()];
        options.visit(&self.heaps, |a, b| is_reached[usize::from(self.times(a, b))] = true);
        (0..)
            .zip(is_reached)
            .filter_map(|(element, is_reached)| is_reached.then_some(element))
            .collect()
    }

    pub(super) fn power(&self, element: ElementId, exponent: u32) -> ElementId {
        match exponent {
            0 => 0,
            1 => element,
            _ => {
                let even = self.power(self.times(element, element), exponent / 2);
                if exponent % 2 == 1 { self.times(even, element) } else { even }
            }
        }
    }

    /// How many elements the heaps up to this one make. They come first.
    pub(super) fn order_within(&self, heap: u32) -> usize {
        self.origins.partition_point(|origin| origin.heap <= heap)
    }
}
