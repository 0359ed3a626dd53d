//! The address: which view, and all that it shows. A link loads whole or not at all.

mod lab;
mod numbers;
mod play;
mod practice;
mod query;

use std::fmt::Display;

pub use lab::lab_address;
use nim_solver::text::excerpt;
use nim_solver::{Ruleset, Rung};
pub use numbers::Inquiry;
pub use play::{opening_address, play_address, shared_address};
pub use practice::practice_address;
use query::Query;

use crate::game::Game;

const MAX_CHARACTERS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// No view is named: Play, from the saved settings.
    Bare,
    Play {
        game: Game,
        lens: Option<bool>,
    },
    Practice {
        rung: Rung,
        seed: u64,
    },
    Numbers(Inquiry),
    Lab(Ruleset),
    About,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is too long. The limit is 200,000 characters.")]
    TooLong,
    #[error("This link names a page, “{0}”, that does not exist.")]
    UnknownView(String),
    #[error("This link’s “{key}” cannot be used. {cause}")]
    Part { key: &'static str, cause: String },
}

impl LinkError {
    fn part(key: &'static str, cause: &dyn Display) -> Self {
        Self::Part { key, cause: cause.to_string() }
    }
}

/// Reads the part of an address from `#` on. `fresh_seed` serves a link that has none.
pub fn parse(hash: &str, fresh_seed: u64) -> Result<Link, LinkError> {
    if hash.chars().count() > MAX_CHARACTERS {
        return Err(LinkError::TooLong);
    }
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let view = path.trim_matches(['#', '/']);
    let (is_bare, query) = (query.is_empty(), Query::parse(query));
    match view.to_ascii_lowercase().as_str() {
        "" if is_bare => Ok(Link::Bare),
        "" | "play" => {
            practice::read(&query, fresh_seed)?.map_or_else(|| play::read(&query, fresh_seed), Ok)
        }
        "numbers" => Inquiry::read(&query).map(Link::Numbers),
        "lab" => lab::read(&query).map(Link::Lab),
        "about" => Ok(Link::About),
        _ => Err(LinkError::UnknownView(excerpt(view))),
    }
}
