//! Every figure in the article "What the numbers say". The same spaces always give the same figures.

mod audit;
mod claim;
mod conventions;
mod counting;
mod kayles;
mod playouts;
mod rate;
mod referee;
mod spaces;

pub use audit::{Audit, Fault, Mismatch};
pub use claim::{ClaimError, ClaimScore, test_claim};
pub use conventions::Conventions;
pub use counting::Counting;
pub use kayles::KaylesTable;
pub use playouts::Playouts;
pub use rate::Rate;
pub use spaces::{Space, Spaces, SpacesError};

const SEED: u64 = 1901;
const POSITIONS_PER_REPORT: u32 = 1 << 12;

/// A finished part of the study, or news of the part in hand.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each part is documented by its type")]
pub enum Finding {
    /// How much of the whole study is done, in hundredths.
    Progress(u32),
    Counting(Counting),
    Playouts(Playouts),
    Conventions(Conventions),
    Kayles(KaylesTable),
    /// Always the last.
    Audit(Audit),
}

/// Runs the whole study, and reports each part as it finishes.
pub fn run(spaces: &Spaces, report: &mut dyn FnMut(Finding)) {
    let counting = counting::study(spaces, &mut Meter::new(spaces, 0..5, report));
    report(Finding::Counting(counting));
    let playouts = playouts::study(spaces, &mut Meter::new(spaces, 5..70, report));
    report(Finding::Playouts(playouts));
    let conventions = conventions::study(spaces, &mut Meter::new(spaces, 70..95, report));
    report(Finding::Conventions(conventions));
    report(Finding::Kayles(kayles::study()));
    report(Finding::Audit(audit::study()));
}

/// Reports one pass over the spaces as a stretch of the whole study's progress.
struct Meter<'a> {
    done: u32,
    total: u32,
    stretch: std::ops::Range<u32>,
    report: &'a mut dyn FnMut(Finding),
}

impl<'a> Meter<'a> {
    fn new(
        spaces: &Spaces,
        stretch: std::ops::Range<u32>,
        report: &'a mut dyn FnMut(Finding),
    ) -> Self {
        Self { done: 0, total: spaces.positions(), stretch, report }
    }

    fn tick(&mut self) {
        if self.done.is_multiple_of(POSITIONS_PER_REPORT) {
            let width = self.stretch.end - self.stretch.start;
            (self.report)(Finding::Progress(self.stretch.start + width * self.done / self.total));
        }
        self.done += 1;
    }
}

fn is_zero_one(heaps: &[u32]) -> bool {
    heaps.iter().all(|&size| size <= 1)
}

/// Keeps the smallest position offered: least total, then fewest heaps, then first when sorted.
#[derive(Default)]
struct Smallest(Option<(u32, usize, Vec<u32>)>);

impl Smallest {
    fn offer(&mut self, heaps: &[u32]) {
        let total = heaps.iter().sum();
        if total == 0 || self.0.as_ref().is_some_and(|best| best.0 < total) {
            return;
        }
        let mut sorted: Vec<u32> = heaps.iter().copied().filter(|&size| size > 0).collect();
        sorted.sort_unstable();
        let candidate = (total, sorted.len(), sorted);
        if self.0.as_ref().is_none_or(|best| candidate < *best) {
            self.0 = Some(candidate);
        }
    }

    fn heaps(self) -> Option<Vec<u32>> {
        self.0.map(|(_, _, heaps)| heaps)
    }
}
