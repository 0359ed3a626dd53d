//! The two things that are stored: the settings and the tally. Data that cannot be read is never
//! overwritten, and the app goes on from memory.

mod settings;
mod tally;

use gloo_storage::{LocalStorage, Storage, errors::StorageError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use settings::Settings;
pub use tally::{Matchup, Score, Tally};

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
pub trait Document: Default + Serialize + DeserializeOwned {
    const KEY: &str;
    const NAME: &str;
}

#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

/// `gloo-storage` panics when the browser blocks storage, so this is asked first.
fn reach() -> Result<(), Trouble> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.map(drop).ok_or(Trouble::Blocked)
}

pub fn load<D: Document>() -> Result<D, Trouble> {
    reach()?;
    match LocalStorage::get::<Stamp>(D::KEY) {
        Err(StorageError::KeyNotFound(_)) => Ok(D::default()),
        Ok(Stamp { version: VERSION }) => {
            LocalStorage::get(D::KEY).map_err(|_| Trouble::Unreadable(D::NAME))
        }
        Ok(Stamp { version }) if version > VERSION => Err(Trouble::Newer(D::NAME)),
        _ => Err(Trouble::Unreadable(D::NAME)),
    }
}

/// Changes what is stored now, not what this tab read earlier, so that other tabs lose nothing.
pub fn amend<D: Document>(change: impl FnOnce(&mut D)) -> Result<D, Trouble> {
    let mut document = load()?;
    change(&mut document);
    LocalStorage::set(D::KEY, &document).map_err(|_| Trouble::Full(D::NAME))?;
    Ok(document)
}

pub fn discard<D: Document>() {
    if reach().is_ok() {
        LocalStorage::delete(D::KEY);
    }
}
