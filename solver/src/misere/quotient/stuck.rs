//! Looks for the least position in which every heap is stuck.
//!
//! A position is built from its largest heap down. What a heap stands beside is the product of the
//! heaps *placed* before it and of those still *owed*. So a state is that pair of elements, and no
//! pair needs a second visit: the work is at most the square of the order, for each heap.

use super::element_set::ElementSet;
use super::monoid::{ElementId, Monoid, SortedHeaps};
use super::work::{OverLimit, WorkMeter};

/// Bounds the memory of the positions being built.
const MOST_OWED: usize = 4_000_000;

/// A heap, and the elements beside which it is said to win although none of its own moves does.
#[derive(Clone, Debug)]
pub(super) struct StuckHeap {
    pub(super) size: u32,
    element: ElementId,
    beside: ElementSet,
    /// The elements made of heaps up to this one, in the order of their products with it.
    factors: Vec<ElementId>,
    /// Where the factors of each product start.
    starts: Vec<ElementId>,
}

impl StuckHeap {
    pub(super) fn new(monoid: &Monoid, heap: u32, beside: ElementSet) -> Self {
        let element = monoid.of_heap(heap);
        let products = &monoid.row(element)[..monoid.order_within(heap)];
        let mut starts = vec![0; products.len() + 1];
        for &product in products {
            starts[usize::from(product)] += 1;
        }
        for product in 1..starts.len() {
            starts[product] += starts[product - 1];
        }
        let mut factors = vec![0; products.len()];
        for (factor, &product) in (0..).zip(products) {
            starts[usize::from(product)] -= 1;
            factors[usize::from(starts[usize::from(product)])] = factor;
        }
        Self { size: heap, element, beside, factors, starts }
    }

    /// What may still be owed once this heap is taken out of `owed`.
    fn left_of(&self, owed: ElementId) -> &[ElementId] {
        match self.starts.get(usize::from(owed)..usize::from(owed) + 2) {
            Some(&[from, to]) => &self.factors[from.into()..to.into()],
            _ => &[],
        }
    }
}

/// One heap of the position being built.
struct PlacedHeap {
    /// Its index among the stuck heaps. No later heap has a larger one.
    level: u16,
    /// The index to try next, for the heap after it.
    next: u16,
    placed: ElementId,
    /// Where, in the shared list, the elements start that the remaining heaps may make.
    owed_from: usize,
}

/// Finds the least stuck position that holds the last of `heaps`, if it is less than `bound`.
pub(super) fn least_stuck_position(
    monoid: &Monoid,
    heaps: &[StuckHeap],
    bound: Option<&SortedHeaps>,
    work: &mut WorkMeter,
) -> Result<Option<SortedHeaps>, OverLimit> {
    let (order, Some(top)) = (monoid.order(), heaps.last()) else { return Ok(None) };
    // For each pair, how many of the heaps were tried as its next one.
    let mut tried: Vec<Vec<u16>> = vec![Vec::new(); order];
    let mut owed: Vec<ElementId> =
        (0..order as ElementId).filter(|&element| top.beside.contains(element)).collect();
    let level = heaps.len() as u16 - 1;
    let mut stack = vec![PlacedHeap { level, next: 0, placed: top.element, owed_from: 0 }];
    let mut position = vec![top.size];
    let mut is_complete = top.beside.contains(0);
    while bound.is_none_or(|bound| position < *bound) {
        if is_complete {
            return Ok(Some(position));
        }
        let Some(frame) = stack.last_mut() else { break };
        if frame.next > frame.level {
            owed.truncate(frame.owed_from);
            stack.pop();
            position.pop();
            continue;
        }
        let (level, end) = (frame.next, owed.len());
        frame.next += 1;
        let (heap, products) = (&heaps[usize::from(level)], monoid.row(frame.placed));
        let tried = &mut tried[usize::from(frame.placed)];
        tried.resize(order, 0);
        for index in frame.owed_from..end {
            let whole = owed[index];
            if tried[usize::from(whole)] > level {
                continue;
            }
            tried[usize::from(whole)] = level + 1;
            for &left in heap.left_of(whole) {
                if heap.beside.contains(products[usize::from(left)]) {
                    is_complete |= left == 0;
                    owed.push(left);
                }
            }
        }
        work.add(8 + 3 * (end - frame.owed_from))?;
        if owed.len() > MOST_OWED {
            return Err(OverLimit);
        }
        if owed.len() > end {
            let placed = products[usize::from(heap.element)];
            stack.push(PlacedHeap { level, next: 0, placed, owed_from: end });
            position.push(heap.size);
        }
    }
    Ok(None)
}
