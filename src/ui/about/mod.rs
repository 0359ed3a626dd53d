//! About: how to play, credits and privacy. It never changes, so it is kept as plain HTML.

use leptos::prelude::*;

pub fn view() -> AnyView {
    view! { <article class="article" inner_html=include_str!("about.html") /> }.into_any()
}
