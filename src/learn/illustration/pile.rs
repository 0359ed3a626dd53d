//! A small drawing of a pile, with its size and what is written on it.

use leptos::prelude::*;
use nim_solver::Outcome;

use super::model::{DrawnPile, Tag};
use crate::games::openings;
use crate::platform::messages::t;
use crate::rules::{Sketch, SketchStyle};

pub fn dots(count: u32) -> impl IntoView {
    (0..count).map(|_| view! { <i /> }).collect_view()
}

#[component]
pub fn Piles(piles: Vec<DrawnPile>) -> impl IntoView {
    let item = |pile: DrawnPile| {
        view! {
            <li>
                <small prop:textContent=pile.rule.clone() />
                <Pile pile />
            </li>
        }
    };
    view! { <ul class="drawn-piles">{piles.into_iter().map(item).collect_view()}</ul> }
}

#[component]
pub fn Pile(pile: DrawnPile) -> impl IntoView {
    let size = pile.position.heaps[0];
    let spoken = t!("picture-pile", size = size, is_row = pile.is_row());
    let style = SketchStyle {
        group: if pile.is_in_fours { 4 } else { u32::MAX },
        ..SketchStyle::default()
    };
    view! {
        <span class="drawn-pile">
            <b role="img" aria-label=spoken prop:textContent=size.to_string() />
            <Sketch picture=openings::shown(&pile.position).picture() style />
            {pile.tag.map(|tag| view! { <PileTag tag /> })}
        </span>
    }
}

fn tag_class(tag: Tag) -> &'static str {
    match tag {
        Tag::Outcome(Outcome::Win) => "tag wins",
        Tag::Outcome(Outcome::Loss) => "tag loses",
        Tag::Worth(_) => "tag worth",
        Tag::Asked => "tag asked",
    }
}

fn tag_text(tag: Tag) -> String {
    match tag {
        Tag::Outcome(Outcome::Win) => t!("tag-wins"),
        Tag::Outcome(Outcome::Loss) => t!("tag-loses"),
        Tag::Worth(worth) => t!("tag-worth", worth = worth),
        Tag::Asked => "?".to_owned(),
    }
}

#[component]
pub fn PileTag(tag: Tag) -> impl IntoView {
    view! { <span class=tag_class(tag) prop:textContent=tag_text(tag) /> }
}
