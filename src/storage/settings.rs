use super::{Document, Json, VERSION};
use crate::game::{Starter, Terms, opponent_word, parse_opponent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub terms: Terms,
    pub lens: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { terms: Terms::default(), lens: true }
    }
}

/// The keys and the words are those of a link.
impl Document for Settings {
    const KEY: &str = "nim-lens.settings";
    const NAME: &str = "settings";

    fn read(json: &Json) -> Option<Self> {
        let terms = Terms {
            ruleset: json.text("game")?.parse().ok()?,
            convention: json.text("rule")?.parse().ok()?,
            opponent: parse_opponent(&json.text("vs")?).ok()?,
            starter: Starter::from_word(&json.text("first")?)?,
        };
        Some(Self { terms, lens: json.flag("lens")? })
    }

    fn write(&self) -> Json {
        Json::object(&[
            ("version", VERSION.into()),
            ("game", self.terms.ruleset.to_string().into()),
            ("rule", self.terms.convention.to_string().into()),
            ("vs", opponent_word(self.terms.opponent).into()),
            ("first", self.terms.starter.word().into()),
            ("lens", self.lens.into()),
        ])
    }
}
