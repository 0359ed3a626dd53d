//! Makes the state, once, and connects it to the browser.

use leptos::ev;
use leptos::prelude::*;
use leptos_meta::{Html, provide_meta_context};
use web_sys::KeyboardEvent;

use super::language_menu::LanguageMenu;
use super::shortcuts::Keystroke;
use super::view::AppView;
use super::{offline, router};
use crate::article::ArticleState;
use crate::components::OpenSections;
use crate::lab::LabState;
use crate::lab::link::quotient_address;
use crate::learn::link::lesson_for;
use crate::learn::{CardState, LearnState};
use crate::machine::MachineState;
use crate::platform::browser;
use crate::platform::embedding::{Embedding, FullSiteOnly};
use crate::platform::language::{FirstLanguage, LanguageState};
use crate::platform::navigation::Navigation;
use crate::platform::page::Page;
use crate::platform::worker::Connection;
use crate::play::{PlayState, SavedSettings};
use crate::puzzles::PuzzlesState;
use crate::sheet::SheetState;
use crate::strip::StripState;
use crate::table::TableLinks;
use crate::table::lens::LensFold;
use crate::tally::SavedTally;

#[component]
pub fn App(first_language: FirstLanguage) -> impl IntoView {
    provide_meta_context();
    let language = LanguageState::new(first_language);
    provide_context(language);
    provide_context(Embedding::default());
    let (page, connection) = (RwSignal::new(Page::Play), Connection::default());
    provide_state(connection, page);
    let bad_link = router::connect(page);
    let release = offline::keep_on_device();
    listen_for_shortcuts(page);
    browser::ignore_stray_clicks();
    Effect::new(|| browser::set_page_state("running"));

    let page = Memo::new(move |_| page.get());
    view! {
        <Html attr:lang=move || language.current.get() />
        <For each=move || [language.current.get()] key=String::clone let(_)>
            <AppView page bad_link connection release />
        </For>
        <FullSiteOnly>
            <LanguageMenu />
        </FullSiteOnly>
    }
}

fn provide_state(connection: Connection, page: RwSignal<Page>) {
    // A feature computes nothing until its page has been opened once.
    let was_opened = |wanted: Page| -> Signal<bool> {
        Memo::new(move |before| before == Some(&true) || page.get() == wanted).into()
    };
    let (settings, tally) = (SavedSettings::load(), SavedTally::load());
    let (navigation, sections) = (Navigation::default(), OpenSections::default());
    provide_context(settings);
    provide_context(tally);
    provide_context(navigation);
    provide_context(sections);
    provide_context(TableLinks { quotient_in_lab: quotient_address, lesson_for });
    let save_fold =
        move |is_open: bool| settings.change(|settings| settings.shows_reasons = Some(is_open));
    provide_context(LensFold::new(settings.get().shows_reasons, Callback::new(save_fold)));
    provide_context(CardState::new(tally));
    provide_context(PlayState::new(connection, settings, tally, was_opened(Page::Play)));
    provide_context(PuzzlesState::new(connection, tally));
    provide_context(LearnState::new(connection, tally));
    provide_context(MachineState::new(connection, navigation, sections, was_opened(Page::Machine)));
    provide_context(ArticleState::new(connection, sections, was_opened(Page::Article)));
    provide_context(LabState::new(connection, navigation, sections, was_opened(Page::Lab)));
    provide_context(StripState::new(connection, navigation));
    provide_context(SheetState::new(connection, was_opened(Page::Sheet)));
}

/// Undo and Redo act on the game of the page that is open.
fn listen_for_shortcuts(page: RwSignal<Page>) {
    let (play, puzzles) = (expect_context::<PlayState>(), expect_context::<PuzzlesState>());
    window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        let table = match page.get_untracked() {
            Page::Play => play.table,
            Page::Puzzles => puzzles.table,
            _ => return,
        };
        let keystroke = Keystroke {
            key: event.key(),
            code: event.code(),
            command: (event.ctrl_key() || event.meta_key()) && !event.alt_key(),
            shift: event.shift_key(),
        };
        // A text field keeps its own undo.
        let is_typing = browser::is_within(&event, "input[type=text], dialog");
        if let Some(action) = keystroke.action().filter(|_| !is_typing) {
            event.prevent_default();
            table.game().send(action);
        }
    });
}
