//! SVG shapes. Across, places run from 0 to 1 of the chart's width, and down they are pixels, so a
//! chart fits any screen while its text keeps its size.

use std::fmt::Write;

use leptos::prelude::*;

use crate::ui::words;

fn across(share: f64) -> String {
    words::percent(share)
}

fn down(pixels: f64) -> String {
    words::decimal(pixels, 1)
}

/// `description` is its text equivalent.
pub fn frame(height: f64, description: String, shapes: Vec<AnyView>) -> AnyView {
    view! { <svg class="chart" width="100%" height=down(height) role="img" aria-label=description>{shapes}</svg> }.into_any()
}

pub fn bar(class: &'static str, (left, right): (f64, f64), (top, bottom): (f64, f64)) -> AnyView {
    view! { <rect class=class x=across(left) width=across(right - left) y=down(top) height=down(bottom - top) /> }.into_any()
}

pub fn line(class: &'static str, (left, right): (f64, f64), (top, bottom): (f64, f64)) -> AnyView {
    view! { <line class=class x1=across(left) x2=across(right) y1=down(top) y2=down(bottom) /> }
        .into_any()
}

pub fn label(class: &'static str, x: f64, y: f64, words: String) -> AnyView {
    view! { <text class=class x=across(x) y=down(y)>{words}</text> }.into_any()
}

/// Many rectangles as one path: `[x, y, width, height]` on a grid of `size`, stretched across the
/// chart between two heights.
pub fn blocks(
    class: &'static str,
    (top, bottom): (f64, f64),
    size: (u32, u32),
    blocks: &[[u32; 4]],
) -> AnyView {
    let mut path = String::new();
    for [x, y, width, height] in blocks {
        let _ = write!(path, "M{x} {y}h{width}v{height}h-{width}z");
    }
    view! {
        <svg y=down(top) height=down(bottom - top) viewBox=format!("0 0 {} {}", size.0, size.1) preserveAspectRatio="none">
            <path class=class d=path />
        </svg>
    }
    .into_any()
}
