//! Whether every heap plays like some Nim position.
//!
//! Such a heap is *fickle* if it is like no counter or like one: worth 0 and won, or worth 1 and
//! lost. Any other is *firm*. A position with a firm heap loses at a nim-sum of 0, and one without
//! at a nim-sum of 1.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::monoid::{ElementId, Monoid};
use crate::Sequence;

/// All that the quotient and Nim's rule know of a position.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Signature {
    element: ElementId,
    nim_sum: u32,
    is_firm: bool,
}

pub(super) fn unlike_nim(values: &Sequence, monoid: &Monoid) -> Option<Vec<u32>> {
    let heaps = least_heaps(values, monoid);
    let mut fewest: FxHashMap<Signature, u32> = FxHashMap::from_iter([(Signature::default(), 0)]);
    // This is Dijkstra's algorithm, with the number of tokens as the distance.
    let mut open = BinaryHeap::from([Reverse((0, Signature::default(), Vec::new()))]);

    while let Some(Reverse((tokens, signature, mut position))) = open.pop() {
        if monoid.is_losing(signature.element)
            != (signature.nim_sum == u32::from(!signature.is_firm))
        {
            position.sort_unstable_by_key(|&size| Reverse(size));
            return Some(position);
        }
        if tokens > fewest[&signature] {
            continue;
        }
        for &(size, of_heap) in &heaps {
            let sum = Signature {
                element: monoid.times(signature.element, of_heap.element),
                nim_sum: signature.nim_sum ^ of_heap.nim_sum,
                is_firm: signature.is_firm || of_heap.is_firm,
            };
            let best = fewest.entry(sum).or_insert(u32::MAX);
            if tokens + size < *best {
                *best = tokens + size;
                open.push(Reverse((tokens + size, sum, [&position[..], &[size]].concat())));
            }
        }
    }
    None
}

/// The least heap of each signature.
fn least_heaps(values: &Sequence, monoid: &Monoid) -> Vec<(u32, Signature)> {
    let mut seen: FxHashSet<Signature> = FxHashSet::default();
    let signature = |size: u32| {
        let (element, nim_sum) = (monoid.of_heap(size), values.get(size).unwrap_or_default().0);
        (
            size,
            Signature {
                element,
                nim_sum,
                is_firm: nim_sum != u32::from(monoid.is_losing(element)),
            },
        )
    };
    (1..=monoid.reach()).map(signature).filter(|&(_, signature)| seen.insert(signature)).collect()
}
