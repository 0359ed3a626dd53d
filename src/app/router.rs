//! Ties the address to the state, in both directions. `leptos_router` has no mode for `#` addresses.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::address_bar::AddressBar;
use super::history::{HistoryState, HistoryWrite};
use super::route::{self, Route};
use super::site_keys::SiteKeys;
use crate::article::ArticleState;
use crate::lab::LabState;
use crate::learn::{CardState, LearnState};
use crate::machine::MachineState;
use crate::platform::browser;
use crate::platform::embedding::Embedding;
use crate::platform::language::{LanguageState, languages};
use crate::platform::link::LinkError;
use crate::platform::navigation::{Arrival, Navigation, PageAddresses, address_of};
use crate::platform::page::Page;
use crate::platform::reactive::SharedMemo;
use crate::play::PlayState;
use crate::puzzles::PuzzlesState;
use crate::sheet::SheetState;
use crate::strip::StripState;
use crate::tally::SavedTally;

/// The pages whose addresses go into every step of the history, so that a reload keeps their work.
const REMEMBERED: [Page; 7] =
    [Page::Play, Page::Learn, Page::Machine, Page::Article, Page::Lab, Page::Strip, Page::Sheet];

/// Where the next pupil begins, and where every step of the last pupil's history leads.
const FRESH_START: &str = "#/learn";

/// A link that its page could not open. The page stays as it was, under a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLink {
    pub error: LinkError,
    address: String,
}

/// The language that a link named. It stays in the address, so that a reload keeps it.
#[derive(Clone, Copy, Default)]
pub struct LinkLanguage(pub RwSignal<Option<String>>);

/// Follows the address from now on, and keeps it up to date. The features' states must be in context.
pub fn connect(page: RwSignal<Page>) -> Memo<Option<BadLink>> {
    provide_context(PageAddresses(Page::ALL.map(watch_address)));
    provide_context(LinkLanguage::default());
    let (bar, navigation) = (AddressBar::default(), expect_context::<Navigation>());
    let (play, last_bad_link) = (expect_context::<PlayState>(), RwSignal::new(None));
    // A page may change by itself, as when the machine moves. Only a change after the visitor has
    // acted takes a bad link's message away, so this is the page's address when they first did.
    let address_when_acted = RwSignal::new(None::<String>);
    let (address, step) = bar.arrive();
    // Where nothing can be stored, only the step knows of the last Start afresh.
    let started_afresh = expect_context::<SavedTally>()
        .tally
        .read_untracked()
        .started_afresh
        .max(step.as_ref().and_then(|step| step.started_afresh));
    let is_last_pupils = move |step: &HistoryState| step.started_afresh < started_afresh;
    let go_to = move |address: &str, step: Option<&HistoryState>| {
        // Back and Forward leave the language as the reader has chosen it since.
        let key_error =
            follow_site_keys(address, !navigation.arrival.get_untracked().is_back_or_forward);
        let (opened, error) = if step.is_some_and(is_last_pupils) {
            open(FRESH_START, None)
        } else {
            let private = step.and_then(|step| step.private_address.clone());
            let (opened, error) =
                open(&private.unwrap_or_else(|| SiteKeys::remove_from(address)), step);
            (opened, error.or(key_error))
        };
        last_bad_link.set(error.map(|error| BadLink { error, address: address.into() }));
        address_when_acted.set(None);
        page.set(opened);
    };

    play.open_from_settings(browser::random_id());
    for remembered in
        step.iter().filter(|step| !is_last_pupils(step)).flat_map(|step| &step.addresses)
    {
        open(remembered, step.as_ref());
    }
    go_to(&address, step.as_ref());

    let owner = Owner::current().unwrap_or_default();
    browser::before_each_action({
        let owner = owner.clone();
        move || {
            if last_bad_link.read_untracked().is_some()
                && address_when_acted.read_untracked().is_none()
            {
                let address = owner.with(|| untrack(|| address_of(page.get())));
                address_when_acted.set(Some(address));
            }
        }
    });
    window_event_listener(ev::popstate, move |_| {
        let (address, step) = bar.arrive();
        let count = navigation.arrival.get_untracked().count + 1;
        navigation.arrival.set(Arrival { count, is_back_or_forward: step.is_some() });
        owner.with(|| go_to(&address, step.as_ref()));
    });

    let bad_link = Memo::new(move |_| {
        let is_unchanged = |before: String| before == address_of(page.get());
        last_bad_link.get().filter(|_| address_when_acted.get().is_none_or(is_unchanged))
    });
    Effect::new(move || {
        let is_shown = bad_link.read().is_some();
        navigation
            .shows_link_error
            .maybe_update(|was_shown| std::mem::replace(was_shown, is_shown) != is_shown);
        // Once the page has moved on, a return to the same address is no return to the bad link.
        last_bad_link.maybe_update(|link| link.take_if(|_| !is_shown).is_some());
    });
    write_addresses(bar, page, bad_link, started_afresh);
    bad_link
}

/// A link with neither key leaves both as they are, so they hold from page to page.
fn follow_site_keys(address: &str, follows_language: bool) -> Option<LinkError> {
    let codes: Vec<String> = languages().into_iter().map(|language| language.code).collect();
    let (keys, error) = SiteKeys::read(address, &codes);
    if let Some(is_embedded) = keys.is_embedded {
        expect_context::<Embedding>().0.set(is_embedded);
    }
    if let Some(code) = keys.language.filter(|_| follows_language) {
        expect_context::<LinkLanguage>().0.set(Some(code.clone()));
        let language = expect_context::<LanguageState>();
        if language.current.get_untracked() != code {
            spawn_local(async move { _ = language.switch_to(code).await });
        }
    }
    error
}

/// Writing out a long game is costly, so each page's address is worked out once for each change.
fn watch_address(page: Page) -> SharedMemo<String> {
    SharedMemo::new(move |_| match page {
        Page::Play => expect_context::<PlayState>().address(),
        Page::Puzzles => expect_context::<PuzzlesState>().address(),
        Page::Learn => expect_context::<LearnState>().address(),
        Page::Article => expect_context::<ArticleState>().address(),
        Page::Lab => expect_context::<LabState>().address(),
        Page::Strip => expect_context::<StripState>().address(),
        Page::Sheet => expect_context::<SheetState>().address(),
        Page::Card => expect_context::<CardState>().address(),
        Page::Machine => expect_context::<MachineState>().address(),
        Page::Teachers => "#/teachers".into(),
        Page::About => "#/about".into(),
    })
}

/// What opens a page as it stands, where that is more than its address may show.
fn private_address(page: Page) -> Option<String> {
    match page {
        Page::Puzzles => expect_context::<PuzzlesState>().private_address(),
        Page::Card => expect_context::<CardState>().private_address(),
        _ => None,
    }
}

fn write_addresses(
    bar: AddressBar,
    page: RwSignal<Page>,
    bad_link: Memo<Option<BadLink>>,
    started_afresh: Option<u64>,
) {
    let (navigation, game) =
        (expect_context::<Navigation>(), expect_context::<PlayState>().table.game());
    let (LinkLanguage(language), Embedding(is_embedded)) = (expect_context(), expect_context());
    let tally = expect_context::<SavedTally>().tally;
    let latest_start = Memo::new(move |_| tally.read().started_afresh);
    Effect::new(move |before: Option<(u32, u32)>| {
        let keys = SiteKeys { language: language.get(), is_embedded: Some(is_embedded.get()) };
        navigation.arrival.track();
        if latest_start.get() > started_afresh {
            let state =
                HistoryState { started_afresh: latest_start.get(), ..HistoryState::default() };
            bar.restart(&HistoryWrite {
                address: keys.add_to(FRESH_START),
                state,
                adds_step: false,
            });
            return before.unwrap_or_default();
        }
        let (page, steps, games_left) =
            (page.get(), navigation.back_steps.get(), game.games_left.get());
        let others = REMEMBERED.into_iter().filter(|&other| other != page);
        let puzzle = private_address(Page::Puzzles).filter(|_| page != Page::Puzzles);
        let (steps_before, games_before) = before.unwrap_or((steps, games_left));
        bar.write(HistoryWrite {
            address: bad_link
                .get()
                .map_or_else(|| keys.add_to(&address_of(page)), |bad_link| bad_link.address),
            state: HistoryState {
                key: game.key.get(),
                addresses: others.map(address_of).chain(puzzle).collect(),
                private_address: private_address(page).filter(|_| bad_link.read().is_none()),
                started_afresh,
                has_foreign_address: bad_link.read().is_some()
                    || game.active.read().kept_address.is_some(),
            },
            adds_step: steps != steps_before || (page == Page::Play && games_left != games_before),
        });
        (steps, games_left)
    });
}

/// Opens what an address names, and gives its page. `step` is there if the app has been at this step of
/// the history before. Play shows its own error, and any other page's is returned.
fn open(address: &str, step: Option<&HistoryState>) -> (Page, Option<LinkError>) {
    let page = route::page_of(address).unwrap_or(Page::Play);
    if page == Page::Play {
        open_play(address, step);
        return (page, None);
    }
    match parse(address, step) {
        Ok(Route::Puzzle(link, work)) => expect_context::<PuzzlesState>().open(link, work),
        Ok(Route::Learn(link)) => expect_context::<LearnState>().open(link, step.is_some()),
        Ok(Route::Card(link)) => expect_context::<CardState>().open(link, step.is_some()),
        Ok(Route::Machine(link)) => expect_context::<MachineState>().open(link),
        Ok(Route::Article(link)) => expect_context::<ArticleState>().open(link),
        Ok(Route::Lab(link)) => expect_context::<LabState>().open(link, step.is_some()),
        Ok(Route::Strip(link)) => expect_context::<StripState>().open(link),
        Ok(Route::Sheet(request)) => expect_context::<SheetState>().open(request),
        Ok(Route::About | Route::Teachers | Route::Home | Route::Play(_) | Route::ReadyGame(_)) => {
        }
        Err(error) => {
            if page == Page::Puzzles {
                expect_context::<PuzzlesState>().ensure_open();
            }
            return (page, Some(error));
        }
    }
    (page, None)
}

fn open_play(address: &str, step: Option<&HistoryState>) {
    let play = expect_context::<PlayState>();
    let (game, key) = (play.table.game(), step.map(|step| step.key));
    let is_on_the_table = match key {
        Some(key) => key == game.key.get_untracked(),
        None => address == untrack(|| address_of(Page::Play)),
    };
    if is_on_the_table {
        return;
    }
    let route = match key.and_then(|key| game.recent_address(key)) {
        Some(as_left) => route::parse_own(&as_left, 0),
        None => parse(address, step),
    };
    let key = key.unwrap_or_else(browser::random_id);
    match route {
        Ok(Route::Play(link)) => play.open(link, key),
        Ok(Route::ReadyGame(ready)) => play.open_ready(ready, key),
        Ok(_) => play.open_from_settings(key),
        Err(error) => play.open_bad_link(address, &error, key),
    }
}

fn parse(address: &str, step: Option<&HistoryState>) -> Result<Route, LinkError> {
    let is_own = step.is_some_and(|step| !step.has_foreign_address);
    let parse = if is_own { route::parse_own } else { route::parse };
    parse(address, browser::random_seed())
}
