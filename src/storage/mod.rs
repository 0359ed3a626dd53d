//! The two things that are stored: the settings and the tally. Data that cannot be read is never
//! overwritten, and the app goes on from memory.

mod json;
mod settings;
mod tally;

use gloo_storage::{LocalStorage, Storage};
use json::Json;
pub use settings::Settings;
pub use tally::{GameResult, Matchup, Tally};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("This browser blocks storage, so Nim Lens cannot save your settings or results.")]
    Blocked,
    #[error("This browser’s storage is full, so Nim Lens cannot save your {0}.")]
    Full(&'static str),
    #[error(
        "Nim Lens could not read your saved {0}. That data is kept as it is, and changes are not saved."
    )]
    Unreadable(&'static str),
    #[error(
        "Nim Lens could not read your saved {0}, which a newer version wrote. That data is kept as it is, and changes are not saved."
    )]
    Newer(&'static str),
}

/// Something stored under a key of its own, as JSON with a format version.
pub trait Document: Default {
    const KEY: &str;
    const NAME: &str;

    /// The whole of it, or nothing.
    fn read(json: &Json) -> Option<Self>;
    fn write(&self) -> Json;
}

/// `gloo-storage` panics when the browser blocks storage, so the browser is asked first.
fn storage() -> Result<web_sys::Storage, Trouble> {
    let allowed = web_sys::window().and_then(|window| window.local_storage().ok()?);
    allowed.map(|_| LocalStorage::raw()).ok_or(Trouble::Blocked)
}

pub fn load<D: Document>() -> Result<D, Trouble> {
    let Some(text) = storage()?.get_item(D::KEY).or(Err(Trouble::Blocked))? else {
        return Ok(D::default());
    };
    let json = Json::parse(&text).ok_or(Trouble::Unreadable(D::NAME))?;
    match json.count("version") {
        Some(VERSION) => D::read(&json).ok_or(Trouble::Unreadable(D::NAME)),
        Some(version) if version > VERSION => Err(Trouble::Newer(D::NAME)),
        _ => Err(Trouble::Unreadable(D::NAME)),
    }
}

/// Changes what is stored now, not what this tab read earlier, so that other tabs lose nothing.
pub fn amend<D: Document>(change: impl FnOnce(&mut D)) -> Result<D, Trouble> {
    let mut document: D = load()?;
    change(&mut document);
    let text = document.write().to_text().ok_or(Trouble::Full(D::NAME))?;
    storage()?.set_item(D::KEY, &text).or(Err(Trouble::Full(D::NAME)))?;
    Ok(document)
}

pub fn discard<D: Document>() {
    if storage().is_ok() {
        LocalStorage::delete(D::KEY);
    }
}
