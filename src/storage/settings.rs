use serde::{Deserialize, Serialize};

use super::{Document, VERSION};
use crate::game::{Starter, Terms, opponent_word, parse_opponent};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Settings {
    pub terms: Terms,
    pub lens: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { terms: Terms::default(), lens: true }
    }
}

impl Document for Settings {
    const KEY: &str = "nim-lens.settings";
    const NAME: &str = "settings";
}

/// The words are those of a link.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    game: String,
    rule: String,
    vs: String,
    first: String,
    lens: bool,
}

impl From<Settings> for Stored {
    fn from(Settings { terms, lens }: Settings) -> Self {
        Self {
            version: VERSION,
            game: terms.ruleset.to_string(),
            rule: terms.convention.to_string(),
            vs: opponent_word(terms.opponent),
            first: terms.starter.word().into(),
            lens,
        }
    }
}

impl TryFrom<Stored> for Settings {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let terms = Terms {
            ruleset: stored.game.parse().or(Err("game"))?,
            convention: stored.rule.parse().or(Err("rule"))?,
            opponent: parse_opponent(&stored.vs).or(Err("vs"))?,
            starter: Starter::from_word(&stored.first).ok_or("first")?,
        };
        Ok(Self { terms, lens: stored.lens })
    }
}
