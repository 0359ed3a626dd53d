//! The frame around every view: the header, and the view that the address names.

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};
use wasm_bindgen::JsCast;

use super::address::AddressBar;
use super::kit::{keyed, memo, plain, staged, text};
use super::memory::Memory;
use super::{about, annex, browser, play};
use crate::link::{self, Link, LinkError};

/// What outlives any one view.
#[derive(Clone, Copy)]
pub struct App {
    pub address: AddressBar,
    pub memory: Memory,
    /// The address of the game on the table, so that the link to Play leads back to it.
    pub last_game: RwSignal<String>,
    /// The same for the article and the Lab, as they were when the reader left them.
    last_inquiry: RwSignal<String>,
    last_invention: RwSignal<String>,
}

impl App {
    /// The annex writes its own addresses, so the shell learns them only as they are left.
    fn note_left(self, shown: Page, url: &str) {
        let hash = url.find('#').map_or("", |start| &url[start..]);
        match shown {
            Page::Numbers if hash.starts_with("#/numbers") => self.last_inquiry.set(hash.into()),
            Page::Lab if hash.starts_with("#/lab") => self.last_invention.set(hash.into()),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Play,
    Numbers,
    Lab,
    About,
}

impl Page {
    fn of(link: &Result<Link, LinkError>) -> Self {
        match link {
            Ok(Link::Numbers(_)) => Self::Numbers,
            Ok(Link::Lab(_)) => Self::Lab,
            Ok(Link::About) => Self::About,
            _ => Self::Play,
        }
    }

    fn title_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::Play => (
                "Play",
                "Play Nim, Kayles and subtraction games against a friend or the computer, and see why a move wins.",
            ),
            Self::Numbers => (
                "What the numbers say",
                "Can you win Nim by counting what is left? The belief is tested live, and you can test your own.",
            ),
            Self::Lab => (
                "Lab",
                "Invent a subtraction or octal game, get its Grundy values and its proved period, and play it.",
            ),
            Self::About => (
                "About",
                "How to play, how to read the lens, who found the theory, and what Nim Lens stores.",
            ),
        }
    }
}

/// Reads the settings and the address, and gives the function that draws the page.
pub fn prepare() -> impl FnOnce() -> AnyView {
    let app = App {
        address: AddressBar::new(),
        memory: Memory::load(),
        last_game: RwSignal::new("#/".into()),
        last_inquiry: RwSignal::new("#/numbers".into()),
        last_invention: RwSignal::new("#/lab".into()),
    };
    let arrive = move || link::parse(&app.address.read(), browser::fresh_seed());
    let arrival = RwSignal::new((0, arrive()));
    window_event_listener_untyped("hashchange", move |event| {
        let left = event.unchecked_into::<web_sys::HashChangeEvent>().old_url();
        app.note_left(arrival.with_untracked(|(_, link)| Page::of(link)), &left);
        arrival.update(|last| *last = (last.0 + 1, arrive()));
        browser::after_render(|| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus("main h1");
        });
    });
    move || frame(app, arrival)
}

/// Each arrival has a number, so that its view starts afresh and the last one's timers end.
fn frame(app: App, arrival: RwSignal<(usize, Result<Link, LinkError>)>) -> AnyView {
    let page = memo(move || arrival.with(|(_, link)| Page::of(link)));
    let view = keyed(
        move || vec![arrival.with(|(number, _)| *number)],
        move |number| staged(move || open(app, arrival.get().1, number > 0)),
    );
    let masthead = staged(move || {
        provide_meta_context();
        view! {
            <Title text=move || format!("{} · Nim Lens", page.get().title_and_description().0) />
            <Meta name="description" content=move || page.get().title_and_description().1 />
            {header(app, page)}
        }
        .into_any()
    });
    vec![masthead, plain("MAIN", "", vec![staged(move || app.memory.notices()), view].into_any())]
        .into_any()
}

fn open(app: App, link: Result<Link, LinkError>, takes_focus: bool) -> AnyView {
    match link {
        Ok(Link::Bare) => play::from_settings(app),
        Ok(Link::Play { game, lens }) => play::from_link(app, game, lens),
        Ok(Link::Practice { rung, seed }) => play::for_practice(app, rung, seed),
        Ok(Link::Numbers(_) | Link::Lab(_)) => annex::view(takes_focus),
        Ok(Link::About) => about::view(),
        Err(error) => play::after_bad_link(app, &error),
    }
}

fn header(app: App, page: Memo<Page>) -> AnyView {
    let tab = move |own: Page, last: Option<RwSignal<String>>, label: AnyView| {
        let href = move || last.map_or_else(|| "#/about".into(), |last| last.get());
        let current = move || (page.get() == own).then(|| "page".to_owned());
        view! { <a href=href aria-current=current>{label}</a> }.into_any()
    };
    view! {
        <header class="masthead">
            <span class="brand">"Nim Lens"</span>
            <nav aria-label="Views">
                {tab(Page::Play, Some(app.last_game), text("Play"))}
                {tab(Page::Numbers, Some(app.last_inquiry), numbers_tab())}
                {tab(Page::Lab, Some(app.last_invention), text("Lab"))}
                {tab(Page::About, None, text("About"))}
            </nav>
        </header>
    }
    .into_any()
}

fn numbers_tab() -> AnyView {
    let parts = [("wide", "What the "), ("narrow-capital", "numbers"), ("wide", " say")];
    let parts = parts.map(|(class, words)| plain("SPAN", class, text(words)));
    plain("SPAN", "", Vec::from(parts).into_any())
}
