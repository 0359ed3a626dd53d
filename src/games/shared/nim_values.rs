//! The values of a position that plays like Nim, as bundles on its piles.

use nim_solver::{Guide, Nimber};

use crate::games::interface::{Badge, Bundle, LensFinding};

/// The powers of two that make up a value, largest first.
pub fn bundle_sizes(value: Nimber) -> impl Iterator<Item = u32> {
    (0..u32::BITS).rev().map(|place| 1 << place).filter(move |size| value.0 & size != 0)
}

pub fn bundles(value: Nimber, is_unpaired: impl Fn(u32) -> bool) -> Badge {
    let bundle = |size: u32| Bundle { size, is_unpaired: is_unpaired(size) };
    Badge::Bundles(bundle_sizes(value).map(bundle).collect())
}

/// Marks only what really decides the position. Where there is a choice, the bundle that is left over is
/// that of the `preferred` pile.
pub fn badges(finding: &LensFinding, preferred: Option<usize>) -> Vec<Option<Badge>> {
    let values = &finding.analysis().values;
    let holder = |size: u32| {
        let mut piles = preferred.into_iter().chain((0..values.len()).rev());
        let holds = |pile: &usize| values.get(*pile).is_some_and(|value| value.0 & size != 0);
        Some((size, piles.find(holds)?))
    };
    let unpaired: Vec<(u32, usize)> =
        bundle_sizes(finding.analysis().nim_sum).filter_map(holder).collect();
    let mut singles = 1..;
    let badge = |(pile, &value): (usize, &Nimber)| match finding.guide() {
        _ if finding.position.heaps.get(pile) == Some(&0) => None,
        Guide::Balance => Some(bundles(value, |size| unpaired.contains(&(size, pile)))),
        Guide::Singles if value == Nimber(1) => singles.next().map(Badge::Single),
        Guide::Singles => Some(bundles(value, |_| false)),
        _ => None,
    };
    values.iter().enumerate().map(badge).collect()
}
