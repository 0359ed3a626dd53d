//! Arrows from a pile to all that it can become.

use leptos::prelude::*;

use super::model::{Arrow, DrawnPile};
use super::pile::Pile;
use crate::platform::messages::t;

#[component]
pub fn Arrows(from: DrawnPile, arrows: Vec<Arrow>) -> impl IntoView {
    let arrow = |Arrow { take, parts, together }: Arrow| {
        view! {
            <li class:split=together.is_some()>
                <span class="arrow" prop:textContent=t!("picture-take", take = take) />
                <span class="parts">
                    {parts.into_iter().map(|pile| view! { <Pile pile /> }).collect_view()}
                </span>
                {together
                    .map(|worth| {
                        view! {
                            <span
                                class="tag worth"
                                prop:textContent=t!("tag-together", worth = worth)
                            />
                        }
                    })}
            </li>
        }
    };
    view! {
        <div class="arrows" class:of-pins=from.is_row()>
            <Pile pile=from.clone() />
            <ul aria-label=t!(
                "picture-can-become"
            )>{arrows.into_iter().map(arrow).collect_view()}</ul>
        </div>
    }
}
