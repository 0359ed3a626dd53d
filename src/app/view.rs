//! All that the page shows. It is drawn anew when the language changes.

use leptos::prelude::*;
use leptos_meta::Title;

use super::embed::{FullSiteLink, open_other_pages_outside};
use super::language_menu::LanguageNotice;
use super::masthead::Masthead;
use super::offline::{NewRelease, ReleaseOffer};
use super::router::BadLink;
use super::storage_notices::StorageNotices;
use crate::about::AboutPage;
use crate::article::ArticlePage;
use crate::components::{Announcement, Feedback};
use crate::lab::LabPage;
use crate::learn::{CardPage, LearnPage, TeachersPage};
use crate::machine::MachinePage;
use crate::platform::browser;
use crate::platform::embedding::{Embedding, FullSiteOnly, is_embedded};
use crate::platform::messages::{ToMessage, t};
use crate::platform::page::Page;
use crate::platform::worker::Connection;
use crate::play::PlayPage;
use crate::puzzles::PuzzlesPage;
use crate::sheet::SheetPage;
use crate::strip::StripPage;

#[component]
pub fn AppView(
    page: Memo<Page>,
    bad_link: Memo<Option<BadLink>>,
    connection: Connection,
    release: NewRelease,
) -> impl IntoView {
    let Embedding(embedding) = expect_context();
    let link_error = move || {
        Announcement::from(bad_link.get().map(|link| link.error.to_message()).unwrap_or_default())
    };
    Effect::new(move || browser::set_description(&title_and_description(page.get()).1));
    let on_click = move |click| {
        if embedding.get_untracked() {
            open_other_pages_outside(&click, page.get_untracked());
        }
    };
    view! {
        <Title text=move || t!("window-title", page = title_and_description(page.get()).0) />

        <Show when=is_embedded fallback=move || view! { <Masthead page /> }>
            <FullSiteLink page />
        </Show>
        <main class:embedded=is_embedded data-busy=move || connection.is_busy() on:click=on_click>
            // A pupil in a frame can do nothing about its storage.
            <FullSiteOnly>
                <StorageNotices />
                <ReleaseOffer release />
            </FullSiteOnly>
            <div role="status">
                <LanguageNotice />
            </div>
            <Show when=move || bad_link.read().is_some()>
                <Feedback text=link_error />
            </Show>
            {move || match page.get() {
                Page::Play => view! { <PlayPage /> }.into_any(),
                Page::Puzzles => view! { <PuzzlesPage /> }.into_any(),
                Page::Learn => view! { <LearnPage /> }.into_any(),
                Page::Card => view! { <CardPage /> }.into_any(),
                Page::Machine => view! { <MachinePage /> }.into_any(),
                Page::Teachers => view! { <TeachersPage /> }.into_any(),
                Page::Article => view! { <ArticlePage /> }.into_any(),
                Page::Lab => view! { <LabPage /> }.into_any(),
                Page::Strip => view! { <StripPage /> }.into_any(),
                Page::Sheet => view! { <SheetPage /> }.into_any(),
                Page::About => view! { <AboutPage /> }.into_any(),
            }}
        </main>
    }
}

fn title_and_description(page: Page) -> (String, String) {
    match page {
        Page::Play => (t!("tab-play"), t!("description-play")),
        Page::Puzzles => (t!("puzzles-title"), t!("description-puzzles")),
        Page::Card => (t!("card-title"), t!("description-card")),
        Page::Machine => (t!("machine-title"), t!("description-machine")),
        Page::Teachers => (t!("teachers-title"), t!("description-teachers")),
        Page::Learn => (t!("tab-learn"), t!("description-learn")),
        Page::Article => (t!("article-title"), t!("description-article")),
        Page::Lab => (t!("tab-lab"), t!("description-lab")),
        Page::Strip => (t!("strip-title"), t!("description-strip")),
        Page::Sheet => (t!("sheet-title"), t!("description-sheet")),
        Page::About => (t!("tab-about"), t!("description-about")),
    }
}
