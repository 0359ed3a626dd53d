//! Counts of a few heap sizes, which tell a failure from the positions that it was taken for.

use super::monoid::{Monoid, SortedHeaps};
use super::option_list::OptionList;
use super::work::OverLimit;

/// The table of sums has the square of this many entries.
const MOST_STATES: usize = 2048;

/// Runs 0, 1, …, `held`, `held` + 1, `held`, `held` + 1, …. A longer run makes larger candidates,
/// and can chase one kind of failure for ever.
struct Counter {
    heaps: Vec<u32>,
    held: usize,
}

impl Counter {
    fn states(&self) -> usize {
        self.held + 2
    }

    fn fold(&self, count: usize) -> usize {
        count.checked_sub(self.held).map_or(count, |past| self.held + past % 2)
    }

    fn counts(&self, heap: u32) -> bool {
        self.heaps.binary_search(&heap).is_ok()
    }
}

/// The states of all the counters together are numbered from 0, which is that of no heap.
pub(super) struct HeapCounters {
    each: Vec<Counter>,
    pub(super) states: usize,
    sums: Vec<u16>,
}

impl HeapCounters {
    pub(super) fn none() -> Self {
        Self { each: Vec::new(), states: 1, sums: vec![0] }
    }

    /// Adds a counter for a heap of the failure. At first it also counts the older heaps whose
    /// elements divide that heap's and are divided by it, since those tend to fail in the same way.
    pub(super) fn add(
        &mut self,
        heap: u32,
        failure: &SortedHeaps,
        monoid: &Monoid,
        options: &[OptionList],
    ) -> Result<(), OverLimit> {
        let heap_element = monoid.of_heap(heap);
        let is_alike = |&other: &u32| {
            let element = monoid.of_heap(other);
            !options[other as usize].is_empty()
                && monoid.row(heap_element).contains(&element)
                && monoid.row(element).contains(&heap_element)
        };
        let is_alone = heap == monoid.reach() || self.each.iter().any(|old| old.counts(heap));
        let heaps: Vec<u32> =
            if is_alone { vec![heap] } else { (1..monoid.reach()).filter(is_alike).collect() };
        let held = failure.iter().filter(|failed| heaps.contains(failed)).count();
        self.push(Counter { heaps, held })
    }

    fn push(&mut self, counter: Counter) -> Result<(), OverLimit> {
        let (lower, states) = (self.states, self.states * counter.states());
        if states > MOST_STATES {
            return Err(OverLimit);
        }
        let mut sums = Vec::with_capacity(states * states);
        for state in 0..states {
            let lower_sums = &self.sums[state % lower * lower..][..lower];
            for count in 0..counter.states() {
                let high = (counter.fold(state / lower + count) * lower) as u16;
                sums.extend(lower_sums.iter().map(|low| high + low));
            }
        }
        (self.states, self.sums) = (states, sums);
        self.each.push(counter);
        Ok(())
    }

    pub(super) fn of_heap(&self, heap: u32) -> u16 {
        let with = |high: u16, counter: &Counter| {
            high * counter.states() as u16 + u16::from(counter.counts(heap))
        };
        self.each.iter().rfold(0, with)
    }

    pub(super) fn sum(&self, a: u16, b: u16) -> u16 {
        self.sums[usize::from(a) * self.states + usize::from(b)]
    }
}
