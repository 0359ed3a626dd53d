//! Bundles. Each size has a colour and a shape of its own.

use leptos::prelude::*;

use super::bundle_chart::{BundleCell, BundleChart, BundleRow};
use super::model::Tag;
use super::pile::{PileTag, dots};
use crate::platform::messages::t;

#[component]
fn BundleShape(size: u32) -> impl IntoView {
    view! {
        <span
            class=format!("bundle size-{size}")
            role="img"
            aria-label=t!("picture-bundle", size = size)
        >
            {dots(size)}
        </span>
    }
}

#[component]
pub fn BundleTable(chart: BundleChart) -> impl IntoView {
    let BundleChart { columns, rows } = chart;
    let cell = |(cell, &size): (BundleCell, &u32)| {
        view! {
            <td
                class=format!("size-{size}")
                class:joins-up=cell.joins_up
                class:joins-down=cell.joins_down
                class:alone=cell.is_alone
            >
                {cell.has_bundle.then(|| view! { <BundleShape size /> })}
                {cell
                    .is_alone
                    .then(|| view! { <small prop:textContent=t!("picture-no-partner") /> })}
            </td>
        }
    };
    let row = |row: BundleRow| {
        view! {
            <tr class:covered=row.is_covered>
                <th scope="row">
                    <span prop:textContent=t!(
                        "picture-pile", size = row.size, is_row = row.is_row_of_pins
                    ) + " " />
                    {row.worth.map(|worth| view! { <PileTag tag=Tag::Worth(worth) /> })}
                </th>
                {row.cells.into_iter().zip(&columns).map(cell).collect_view()}
            </tr>
        }
    };
    let heading = |&size: &u32| view! { <th scope="col" prop:textContent=t!("picture-column", size = size) /> };
    let (headings, rows) =
        (columns.iter().map(heading).collect_view(), rows.into_iter().map(row).collect_view());
    view! {
        <table class="bundle-chart">
            <thead>
                <tr>
                    <td />
                    {headings}
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

#[component]
pub fn Tying(bundles: Vec<u32>, loose: u32) -> impl IntoView {
    view! {
        <div class="tying">
            {bundles.into_iter().map(|size| view! { <BundleShape size /> }).collect_view()}
            <span class="dots" aria-hidden="true">
                {dots(loose)}
            </span> <p prop:textContent=t!("picture-loose", count = loose) />
        </div>
    }
}
