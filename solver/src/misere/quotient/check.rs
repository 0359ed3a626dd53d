//! Finds the least position on which a candidate is wrong.
//!
//! A candidate is right if no move goes from a losing element to a losing one, and every other
//! position that has a move has one to a losing element. The second half fails where every heap is
//! *stuck*: beside the product of the other heaps, none of its moves wins.

use super::element_set::ElementSet;
use super::monoid::{ElementId, Monoid, SortedHeaps, least_position};
use super::option_list::OptionList;
use super::stuck::{StuckHeap, least_stuck_position};
use super::work::{OverLimit, WorkMeter};

/// This bounds the memory, since a stuck heap takes four bytes for every element.
const MOST_STUCK_HEAPS: usize = 2048;

/// What the check has learnt of one candidate's heaps. It is kept while the table stays the same.
#[derive(Clone, Debug, Default)]
pub(super) struct Check {
    /// For each element, those whose product with it loses.
    partners: Vec<ElementSet>,
    /// For each element, beside what some heap of that element is stuck.
    stuck_so_far: Vec<ElementSet>,
    /// The heaps that are stuck somewhere that no smaller heap of their element is.
    stuck: Vec<StuckHeap>,
    /// The least position that is said to lose, although a move wins.
    false_loss: Option<SortedHeaps>,
}

impl Check {
    pub(super) fn new(
        monoid: &Monoid,
        options: &[OptionList],
        work: &mut WorkMeter,
    ) -> Result<Self, OverLimit> {
        let order = monoid.order();
        work.add(order * order)?;
        let partners =
            |element| ElementSet::of(monoid.row(element), |product| monoid.is_losing(product));
        let mut check = Self {
            partners: (0..order as ElementId).map(partners).collect(),
            stuck_so_far: vec![ElementSet::none(order); order],
            ..Self::default()
        };
        for (heap, options) in (0..).zip(options).filter(|(_, options)| !options.is_empty()) {
            work.add(options.count() + order)?;
            let won = check.won_beside(&monoid.of_options(options), work)?;
            check.add_heap(monoid, heap, won, work)?;
        }
        Ok(check)
    }

    /// The elements beside which a move to one of `options` wins.
    pub(super) fn won_beside(
        &self,
        options: &[ElementId],
        work: &mut WorkMeter,
    ) -> Result<ElementSet, OverLimit> {
        let mut won = ElementSet::none(self.partners.len());
        for &option in options {
            won.add_all(&self.partners[usize::from(option)]);
        }
        work.add(100 + options.len() * (self.partners.len() / 128 + 2))?;
        Ok(won)
    }

    /// The first element whose partners follow `wanted` the furthest.
    pub(super) fn nearest(&self, wanted: &ElementSet) -> ElementId {
        let agreement =
            |partners: &ElementSet| partners.first_difference(wanted).unwrap_or(ElementId::MAX);
        let all = (0..).zip(&self.partners);
        all.min_by_key(|(_, partners)| ElementId::MAX - agreement(partners))
            .map_or(0, |(element, _)| element)
    }

    /// Adds the next heap that has a move. `won` must be the result of [`Self::won_beside`] for its
    /// options.
    pub(super) fn add_heap(
        &mut self,
        monoid: &Monoid,
        heap: u32,
        won: ElementSet,
        work: &mut WorkMeter,
    ) -> Result<(), OverLimit> {
        let element = usize::from(monoid.of_heap(heap));
        if let Some(beside) = won.first_shared(&self.partners[element]) {
            let mut position = least_position(&monoid.origins, beside.into());
            position.insert(position.partition_point(|&other| other > heap), heap);
            self.false_loss = self.false_loss.take().into_iter().chain([position]).min();
        }
        let mut settled = won;
        settled.add_all(&self.partners[element]);
        // A failure that is stuck where a smaller heap of the same element is, is not the least.
        settled.add_all(&self.stuck_so_far[element]);
        let beside = settled.complement(monoid.order());
        if beside.is_empty() {
            return Ok(());
        }
        if self.stuck.len() == MOST_STUCK_HEAPS {
            return Err(OverLimit);
        }
        self.stuck_so_far[element].add_all(&beside);
        self.stuck.push(StuckHeap::new(monoid, heap, beside));
        work.add(3 * monoid.order())
    }

    /// The candidate must be right on every position without its largest heap.
    pub(super) fn least_failure(
        &self,
        monoid: &Monoid,
        work: &mut WorkMeter,
    ) -> Result<Option<SortedHeaps>, OverLimit> {
        let false_win = match self.stuck.last() {
            Some(last) if last.size == monoid.reach() => {
                least_stuck_position(monoid, &self.stuck, self.false_loss.as_ref(), work)?
            }
            _ => None,
        };
        Ok(false_win.or_else(|| self.false_loss.clone()))
    }
}
