//! The chips that the lens puts on a pile's label. The lens's panel says the same in words.

use leptos::prelude::*;

use crate::games::interface::{Badge, Bundle};
use crate::platform::messages::{number, t};

/// Of a longer value, only the unpaired bundles are shown, and only this many.
const MOST_BUNDLES: usize = 5;
/// A larger bundle shows its number alone.
const MOST_DOTS: u32 = 8;

/// A pile that a preview splits has a badge for each part.
#[component]
pub fn Badges(badges: Vec<Badge>) -> impl IntoView {
    let badge = |badge: Badge| match badge {
        Badge::Bundles(bundles) => view! { <Bundles bundles /> }.into_any(),
        Badge::Single(place) => {
            view! { <span class="chip single" data-text=format!("#{place}") /> }.into_any()
        }
        Badge::Term(term) => view! { <span class="chip single" data-text=term /> }.into_any(),
        Badge::Element(name) => view! { <span class="chip element" data-text=name /> }.into_any(),
        Badge::Worth(worth) => {
            view! { <span class="chip worth" data-text=t!("tag-worth", worth = worth) /> }
                .into_any()
        }
        Badge::Losing(_) => ().into_any(),
    };
    badges.into_iter().map(badge).collect_view()
}

#[component]
fn Bundles(mut bundles: Vec<Bundle>) -> impl IntoView {
    let count = bundles.len();
    if count > MOST_BUNDLES {
        bundles.retain(|bundle| bundle.is_unpaired);
        bundles.truncate(MOST_BUNDLES / 2);
    }
    let is_cut = bundles.len() < count;
    let chip = |Bundle { size, is_unpaired }: Bundle| {
        view! {
            <span
                class="chip"
                class:unpaired=is_unpaired
                data-dots=(size <= MOST_DOTS).then_some(size)
                data-text=number(size)
            />
        }
    };
    view! {
        <span class="value" class:cut=is_cut>
            {bundles.into_iter().map(chip).collect_view()}
        </span>
    }
}
