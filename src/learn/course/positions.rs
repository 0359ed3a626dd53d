//! The positions that a step draws from.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

#[derive(Debug)]
pub struct PositionPool {
    /// A pile of 0 is left out.
    sizes: &'static [RangeInclusive<u32>],
    keeps: fn(&[u32]) -> bool,
    is_ordered: bool,
}

pub const fn piles(sizes: &'static [RangeInclusive<u32>]) -> PositionPool {
    PositionPool { sizes, keeps: |_| true, is_ordered: false }
}

impl PositionPool {
    pub const fn such_that(self, keeps: fn(&[u32]) -> bool) -> Self {
        Self { keeps, ..self }
    }

    /// For piles that each play their own game. Others are shuffled.
    pub const fn in_order(self) -> Self {
        Self { is_ordered: true, ..self }
    }

    /// All of them, in a random order.
    pub fn shuffled(&self, dice: &mut Pcg32) -> Vec<Vec<u32>> {
        let mut all = vec![Vec::new()];
        for sizes in self.sizes {
            let extend = |piles: Vec<u32>| {
                sizes.clone().map(move |size| {
                    piles.iter().copied().chain((size > 0).then_some(size)).collect()
                })
            };
            all = all.into_iter().flat_map(extend).collect();
        }
        all.retain(|piles| (self.keeps)(piles));
        if !self.is_ordered {
            for piles in &mut all {
                piles.shuffle(dice);
            }
        }
        all.shuffle(dice);
        all
    }
}

pub fn all_differ(piles: &[u32]) -> bool {
    (1..piles.len()).all(|pile| !piles[..pile].contains(&piles[pile]))
}
