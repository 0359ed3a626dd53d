//! Finds the smallest counterexample.

/// Keeps the smallest position offered: least total, then fewest heaps, then first when sorted.
#[derive(Default)]
pub(super) struct SmallestPosition {
    best: Option<(u32, usize, Vec<u32>)>,
    /// How many empty heaps it had when it was offered.
    pub(super) empty_heaps: usize,
    /// Where the piles are not separate heaps, their order matters, and so do the empty ones.
    pub(super) keeps_order: bool,
}

impl SmallestPosition {
    pub(super) fn offer(&mut self, heaps: &[u32]) {
        let total = heaps.iter().sum();
        if total == 0 || self.best.as_ref().is_some_and(|best| best.0 < total) {
            return;
        }
        let mut sorted: Vec<u32> =
            heaps.iter().copied().filter(|&size| size > 0 || self.keeps_order).collect();
        if !self.keeps_order {
            sorted.sort_unstable();
        }
        let candidate = (total, sorted.len(), sorted);
        if self.best.as_ref().is_none_or(|best| candidate < *best) {
            self.empty_heaps = heaps.len() - candidate.1;
            self.best = Some(candidate);
        }
    }

    pub(super) fn heaps(&self) -> Option<Vec<u32>> {
        self.best.as_ref().map(|(_, _, heaps)| heaps.clone())
    }
}
