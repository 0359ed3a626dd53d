//! Makes a candidate right up to and including its least failure.
//!
//! Each element is paired with counts of some of the failure's heaps, until the failure is the
//! least position of its pair. Every pair then gets the outcome of its least position, and the
//! pairs that no sum tells apart are merged.

use rustc_hash::FxHashSet;

use super::counters::HeapCounters;
use super::merge::classes;
use super::monoid::{
    CompactMonoid, ElementId, LeastPosition, Monoid, SortedHeaps, generators, least_position,
};
use super::option_list::OptionList;
use super::work::{OverLimit, WorkMeter};

/// This bounds the memory, since a pair takes up to about 30 bytes.
const MOST_PAIRS: usize = 1_000_000;
const UNSEEN: u32 = u32::MAX;

pub(super) fn repair(
    monoid: &Monoid,
    options: &[OptionList],
    failure: &SortedHeaps,
    work: &mut WorkMeter,
) -> Result<CompactMonoid, OverLimit> {
    let element = failure.iter().fold(0, |all, &heap| monoid.times(all, monoid.of_heap(heap)));
    let (mut counters, mut rival) =
        (HeapCounters::none(), least_position(&monoid.origins, element.into()));
    loop {
        if let Some(heap) = first_excess(failure, &rival) {
            counters.add(heap, failure, monoid, options)?;
        }
        let pairs = Pairs::new(monoid, &counters, work)?;
        let failed_pair =
            failure.iter().fold(Pair::default(), |all, &heap| pairs.sum(all, pairs.of_heap(heap)));
        rival = least_position(&pairs.origins, pairs.place(failed_pair));
        if rival == *failure {
            return pairs.merged(&pairs.outcomes(options, work)?, work);
        }
    }
}

/// The largest heap of which the failure has more than a position that comes before it.
fn first_excess(failure: &SortedHeaps, earlier: &SortedHeaps) -> Option<u32> {
    let differs = |&(index, heap): &(usize, &u32)| earlier.get(index) != Some(heap);
    failure.iter().enumerate().find(differs).map(|(_, &heap)| heap)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pair {
    counts: u16,
    element: ElementId,
}

/// The pairs that positions have, in the order of their least positions.
struct Pairs<'a> {
    monoid: &'a Monoid,
    counters: &'a HeapCounters,
    /// The pair of each heap size.
    heaps: Vec<Pair>,
    list: Vec<Pair>,
    origins: Vec<LeastPosition>,
    /// Each pair's place in the list, by its [slot](Self::slot).
    places: Vec<u32>,
}

impl<'a> Pairs<'a> {
    fn new(
        monoid: &'a Monoid,
        counters: &'a HeapCounters,
        work: &mut WorkMeter,
    ) -> Result<Self, OverLimit> {
        let slots = counters.states * monoid.order();
        if slots > MOST_PAIRS {
            return Err(OverLimit);
        }
        work.add(slots / 4 + counters.states * counters.states / 4 + 20 * monoid.heaps.len())?;
        let of_heap = |heap| Pair { counts: counters.of_heap(heap), element: monoid.of_heap(heap) };
        let mut pairs = Self {
            monoid,
            counters,
            heaps: (0..=monoid.reach()).map(of_heap).collect(),
            list: Vec::new(),
            origins: Vec::new(),
            places: vec![UNSEEN; slots],
        };
        pairs.insert(Pair::default(), LeastPosition::default());
        for heap in 1..=monoid.reach() {
            let heap_pair = pairs.of_heap(heap);
            if pairs.places[pairs.slot(heap_pair)] == UNSEEN {
                let mut rest = 0;
                while let Some(&pair) = pairs.list.get(rest) {
                    pairs.insert(
                        pairs.sum(heap_pair, pair),
                        LeastPosition { rest: rest as u32, heap },
                    );
                    rest += 1;
                }
                work.add(3 * rest)?;
            }
        }
        Ok(pairs)
    }

    fn insert(&mut self, pair: Pair, origin: LeastPosition) {
        let slot = self.slot(pair);
        if self.places[slot] == UNSEEN {
            self.places[slot] = self.list.len() as u32;
            self.list.push(pair);
            self.origins.push(origin);
        }
    }

    fn of_heap(&self, heap: u32) -> Pair {
        self.heaps[heap as usize]
    }

    fn sum(&self, a: Pair, b: Pair) -> Pair {
        let counts = self.counters.sum(a.counts, b.counts);
        Pair { counts, element: self.monoid.times(a.element, b.element) }
    }

    fn slot(&self, pair: Pair) -> usize {
        usize::from(pair.counts) * self.monoid.order() + usize::from(pair.element)
    }

    fn place(&self, pair: Pair) -> usize {
        self.places[self.slot(pair)] as usize
    }

    /// Whether each pair's least position loses. The pairs of its options all come before it.
    fn outcomes(
        &self,
        options: &[OptionList],
        work: &mut WorkMeter,
    ) -> Result<Vec<bool>, OverLimit> {
        let mut reached: Vec<Vec<Pair>> = vec![Vec::new(); options.len()];
        for (heap, _) in generators(&self.origins) {
            let (mut seen, options) = (FxHashSet::default(), &options[heap as usize]);
            work.add(5 * options.count())?;
            options.visit(&self.heaps, |a, b| _ = seen.insert(self.sum(a, b)));
            reached[heap as usize].extend(seen);
        }
        let mut loses = vec![false; self.places.len()];
        for place in 1..self.list.len() {
            let (mut larger, mut at, mut last, mut wins) = (Pair::default(), place, 0, false);
            while at != 0 && !wins {
                let LeastPosition { rest, heap } = self.origins[at];
                if heap != last {
                    let (beside, reached) =
                        (self.sum(larger, self.list[rest as usize]), &reached[heap as usize]);
                    wins = reached.iter().any(|&option| loses[self.slot(self.sum(beside, option))]);
                    work.add(2 * reached.len())?;
                }
                work.add(3)?;
                (larger, at, last) = (self.sum(self.of_heap(heap), larger), rest as usize, heap);
            }
            loses[self.slot(self.list[place])] = !wins;
        }
        Ok(self.list.iter().map(|&pair| loses[self.slot(pair)]).collect())
    }

    fn merged(&self, loses: &[bool], work: &mut WorkMeter) -> Result<CompactMonoid, OverLimit> {
        let step = |(heap, _): (u32, _)| -> Vec<u32> {
            let heap_pair = self.of_heap(heap);
            self.list.iter().map(|&pair| self.place(self.sum(heap_pair, pair)) as u32).collect()
        };
        let (class, firsts) = classes(loses, generators(&self.origins).map(step), work)?;
        let class_of = |pair: Pair| class[self.place(pair)];
        let origin = |&first: &usize| {
            let LeastPosition { rest, heap } = self.origins[first];
            LeastPosition { rest: class[rest as usize].into(), heap }
        };
        let origins: Vec<LeastPosition> = firsts.iter().map(origin).collect();
        let class_step = |(heap, _): (u32, _)| -> Vec<ElementId> {
            let heap_pair = self.of_heap(heap);
            firsts.iter().map(|&first| class_of(self.sum(heap_pair, self.list[first]))).collect()
        };
        Ok(CompactMonoid {
            loses: firsts.iter().map(|&first| loses[first]).collect(),
            heaps: self.heaps.iter().map(|&pair| class_of(pair)).collect(),
            steps: generators(&origins).map(class_step).collect(),
            origins,
        })
    }
}
