//! The elements of a position's heaps, counted, since a product cannot be divided again.

use super::Quotient;
use super::monoid::ElementId;

/// The counts can be updated move by move. The quotient must cover every heap.
#[derive(Default)]
pub(crate) struct Factors(Vec<(ElementId, u32)>);

impl Factors {
    pub(crate) fn add(&mut self, quotient: &Quotient, size: u32) {
        *self.count(quotient.with(0, size)) += 1;
    }

    pub(crate) fn remove(&mut self, quotient: &Quotient, size: u32) {
        *self.count(quotient.with(0, size)) -= 1;
    }

    pub(crate) fn product(&self, Quotient { monoid, .. }: &Quotient) -> ElementId {
        self.0
            .iter()
            .fold(0, |all, &(factor, count)| monoid.times(all, monoid.power(factor, count)))
    }

    fn count(&mut self, element: ElementId) -> &mut u32 {
        let place =
            self.0.binary_search_by_key(&element, |&(factor, _)| factor).unwrap_or_else(|place| {
                self.0.insert(place, (element, 0));
                place
            });
        &mut self.0[place].1
    }
}
