//! Plays a new heap out beside each element's least position, to see which element it acts like.

use super::element_set::ElementSet;
use super::monoid::{ElementId, Monoid, generators};
use super::option_list::OptionList;
use super::work::{OverLimit, WorkMeter};

/// For each element, the elements of its least position's options. They all come before it.
#[derive(Clone, Debug)]
pub(super) struct LeastOptions(Vec<Vec<ElementId>>);

impl LeastOptions {
    pub(super) fn new(
        monoid: &Monoid,
        options: &[OptionList],
        work: &mut WorkMeter,
    ) -> Result<Self, OverLimit> {
        let mut lists: Vec<Vec<ElementId>> = vec![Vec::new()];
        for (heap, origins) in generators(&monoid.origins) {
            let heap_options = monoid.of_options(&options[heap as usize]);
            for origin in origins {
                let in_rest = lists[origin.rest as usize].iter();
                let in_rest = in_rest.map(|&option| monoid.times(monoid.of_heap(heap), option));
                let in_heap = heap_options
                    .iter()
                    .map(|&option| monoid.times(origin.rest as ElementId, option));
                let mut list: Vec<ElementId> = in_rest.chain(in_heap).collect();
                work.add(10 * list.len())?;
                list.sort_unstable();
                list.dedup();
                list.shrink_to_fit();
                lists.push(list);
            }
        }
        Ok(Self(lists))
    }

    /// The elements beside whose least position a heap loses, given those beside which one of its
    /// own moves wins. If the heap has an element already, they are that element's partners.
    pub(super) fn lost_beside(
        &self,
        won: &ElementSet,
        work: &mut WorkMeter,
    ) -> Result<ElementSet, OverLimit> {
        let mut loses: Vec<bool> = Vec::with_capacity(self.0.len());
        for (beside, options) in (0..).zip(&self.0) {
            work.add(8 + options.len() / 4)?;
            let wins =
                won.contains(beside) || options.iter().any(|&option| loses[usize::from(option)]);
            loses.push(!wins);
        }
        Ok(ElementSet::of(&loses, |loses| loses))
    }
}
