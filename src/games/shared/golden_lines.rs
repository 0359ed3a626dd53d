//! A plot of two piles against the lines whose slopes are the golden ratio and its inverse.

use leptos::prelude::*;

use crate::platform::messages::t;

const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

/// The largest size on either axis of a plot that shows these piles.
pub fn extent(piles: [u32; 2]) -> u32 {
    piles[0].max(piles[1]).max(10)
}

#[component]
pub fn GoldenLines(
    piles: [u32; 2],
    /// The losing pairs, which lie along the lines. With `None`, those between the lines lose.
    losing: Option<Vec<(u64, u64)>>,
) -> impl IntoView {
    let ([x, y], scale) = (piles, 90.0 / f64::from(extent(piles)));
    let at = move |x: f64, y: f64| format!("{:.2} {:.2}", x * scale, 100.0 - y * scale);
    let both_ways = losing.iter().flatten().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let dots: Vec<String> =
        both_ways.map(|(x, y)| format!("M{}v0", at(x as f64, y as f64))).collect();
    let slant = 100.0 / GOLDEN_RATIO;
    let lines = format!("M{slant:.2} 0L0 100L100 {:.2}", 100.0 - slant);
    let ring = format!("M{}m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", at(x.into(), y.into()));
    view! {
        <figure class="golden-lines">
            <svg viewBox="-4 -2 108 106" role="img" aria-label=t!("golden-spoken", x = x, y = y)>
                <path class="frame" d="M0 0V100H100" />
                <path class="wedge" d=losing.is_none().then(|| format!("{lines}V0z")) />
                <path class="lines" d=lines.clone() />
                <path class="dots" d=dots.concat() />
                <path class="here" d=ring />
            </svg>
            <figcaption prop:textContent=t!("golden-caption", is_on_lines = losing.is_some()) />
        </figure>
    }
}
