//! Reads an address: which page it names, and all that the page shows. A link opens whole or not at all.

use nim_solver::text::excerpt;
use nim_worker::sheet::MakeWorksheet;

use crate::article::link::ArticleLink;
use crate::game::link::{PlayLink, ReadyLink, names_opening};
use crate::lab::link::LabLink;
use crate::learn::card::link::CardLink;
use crate::learn::link::LearnLink;
use crate::machine::link::MachineLink;
use crate::platform::link::{LinkError, MAX_CHARACTERS, Query};
use crate::platform::page::Page;
use crate::puzzles::link::{PuzzleLink, PuzzleWork};
use crate::sheet::link::read_sheet;
use crate::strip::link::StripLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The address names nothing, so Play opens from the saved settings.
    Home,
    Play(PlayLink),
    /// A ready game with no opening, against the saved opponent.
    ReadyGame(ReadyLink),
    Puzzle(PuzzleLink, Option<PuzzleWork>),
    Learn(LearnLink),
    Card(CardLink),
    Teachers,
    Machine(MachineLink),
    Article(ArticleLink),
    Lab(LabLink),
    Strip(StripLink),
    Sheet(MakeWorksheet),
    About,
}

/// Gives the page that an address belongs to, even if the rest of it is bad. It takes the part from
/// `#` on.
pub fn page_of(address: &str) -> Result<Page, LinkError> {
    let query = address.split_once('?').unwrap_or_default().1;
    Ok(match name_of(address).to_ascii_lowercase().as_str() {
        "puzzles" | "daily" => Page::Puzzles,
        "card" => Page::Card,
        "machine" => Page::Machine,
        "teachers" => Page::Teachers,
        "" | "play" if Query::parse(query).all("rung").next().is_some() => Page::Puzzles,
        "" | "play" => Page::Play,
        "learn" => Page::Learn,
        "numbers" => Page::Article,
        "lab" => Page::Lab,
        "strip" => Page::Strip,
        "sheet" => Page::Sheet,
        "about" => Page::About,
        _ => return Err(LinkError::UnknownPage(excerpt(name_of(address)))),
    })
}

fn name_of(address: &str) -> &str {
    address.split('?').next().unwrap_or_default().trim_matches(['#', '/'])
}

/// Reads a link that came from outside. `random_seed` serves one that has no seed.
pub fn parse(address: &str, random_seed: u64) -> Result<Route, LinkError> {
    if address.chars().count() > MAX_CHARACTERS {
        return Err(LinkError::TooLong);
    }
    parse_own(address, random_seed)
}

/// Reads an address that the app wrote itself, which may have any length.
pub fn parse_own(address: &str, random_seed: u64) -> Result<Route, LinkError> {
    let query = Query::parse(address.split_once('?').unwrap_or_default().1);
    Ok(match page_of(address)? {
        Page::Play if address.trim_matches(['#', '/', '?']).is_empty() => Route::Home,
        Page::Play => match ReadyLink::read(&query)? {
            Some(ready) if !names_opening(&query)? => Route::ReadyGame(ready),
            _ => Route::Play(PlayLink::read(&query, random_seed)?),
        },
        Page::Puzzles if name_of(address).eq_ignore_ascii_case("daily") => {
            Route::Puzzle(PuzzleLink::read_daily(&query)?, PuzzleWork::read(&query)?)
        }
        Page::Puzzles => {
            Route::Puzzle(PuzzleLink::read_ladder(&query, random_seed)?, PuzzleWork::read(&query)?)
        }
        Page::Card => Route::Card(CardLink::read(&query)?),
        Page::Machine => Route::Machine(MachineLink::read(&query)?),
        Page::Teachers => Route::Teachers,
        Page::Learn => Route::Learn(LearnLink::read(&query)?),
        Page::Article => Route::Article(ArticleLink::read(&query)?),
        Page::Lab => Route::Lab(LabLink::read(&query)?),
        Page::Strip => Route::Strip(StripLink::read(&query)?),
        Page::Sheet => Route::Sheet(read_sheet(&query)?),
        Page::About => Route::About,
    })
}
