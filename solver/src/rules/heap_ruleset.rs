//! Which game a heap plays, and its text form.

use std::{fmt, str::FromStr};

use super::families::{Grundy, HeapRules, Lasker, Nim};
use super::{Formula, OctalCode, SubtractionSet};
use crate::text::{TextError, excerpt, is_word};

/// Which moves a heap allows. As text: `nim`, `kayles`, `grundy`, `lasker`, `squares`, `sub:1,2,3`,
/// `octal:0.137`, or a [`Formula`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HeapRuleset {
    /// Take any positive number from one heap.
    Nim,
    /// Take a member of the set from one heap.
    Subtraction(SubtractionSet),
    /// Take adjacent tokens from one row, as the code allows.
    Octal(OctalCode),
    /// Take from one heap, or split it, where a condition holds.
    Formula(Formula),
    /// Split one heap into two that differ.
    Grundy,
    /// Take any positive number from one heap, or split it in two.
    Lasker,
}

impl HeapRuleset {
    pub(crate) fn rules(&self) -> &dyn HeapRules {
        match self {
            Self::Nim => &Nim,
            Self::Subtraction(set) => set,
            Self::Octal(code) => code,
            Self::Formula(formula) => formula,
            Self::Grundy => &Grundy,
            Self::Lasker => &Lasker,
        }
    }

    /// Kayles, the octal game 0.77.
    pub fn kayles() -> Self {
        Self::Octal(OctalCode::kayles())
    }

    /// The subtraction game {1, 2, 3}.
    pub fn one_two_three() -> Self {
        Self::Subtraction(SubtractionSet::one_two_three())
    }

    /// Whether this is Kayles, however it was spelled.
    pub fn is_kayles(&self) -> bool {
        matches!(self, Self::Octal(code) if code.is_kayles())
    }

    /// Whether this is Nim, Kayles or {1, 2, 3}, whose every position is solved at once.
    pub fn is_named(&self) -> bool {
        *self == Self::Nim || self.is_kayles() || *self == Self::one_two_three()
    }

    /// Whether some move may leave two rows. Only then does it matter where in a row a move is made.
    pub fn can_split(&self) -> bool {
        self.splits_by_taking() || self.splits_without_taking()
    }

    /// Whether a move may take from inside a row. Otherwise tokens go from its right-hand end.
    pub fn splits_by_taking(&self) -> bool {
        self.rules().splits_by_taking()
    }

    /// Whether a move may split a row and take nothing.
    pub fn splits_without_taking(&self) -> bool {
        self.rules().splits_without_taking()
    }

    /// Whether a move of this quantity must say where in the row it is made.
    pub fn needs_start(&self, take: u32) -> bool {
        self.splits_by_taking() || (take == 0 && self.splits_without_taking())
    }

    /// The most that one move can take, or `None` if no such bound is known.
    pub fn largest_take(&self) -> Option<u32> {
        self.rules().largest_take()
    }

    /// The largest heap whose moves are worked out. Only Grundy's game, a formula or an endless code
    /// has a limit below 1,000,000,000. For a larger heap no move is listed,
    /// and every question is refused.
    pub fn largest_heap(&self) -> u32 {
        self.rules().largest_heap()
    }

    /// Like the [`Display`](fmt::Display) text, but a set's runs of five or more members are written
    /// as ranges, as in `sub:1-1000`. It parses back to the same ruleset.
    pub fn short_text(&self) -> String {
        match self {
            Self::Subtraction(set) => format!("sub:{}", set.short_text()),
            _ => self.to_string(),
        }
    }

    /// Replaces a code or a formula with the named game that it spells, which has a faster
    /// solution.
    fn canonical(self) -> Self {
        let text = match &self {
            Self::Octal(code) if !code.repeating().is_empty() => code.to_string(),
            Self::Formula(formula) => formula.to_string(),
            _ => return self,
        };
        match &text[..] {
            "0.(3)" => Self::Nim,
            Lasker::CODE | Lasker::FORMULA => Self::Lasker,
            Grundy::FORMULA => Self::Grundy,
            _ => self,
        }
    }
}

impl fmt::Display for HeapRuleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nim => f.write_str("nim"),
            Self::Grundy => f.write_str("grundy"),
            Self::Lasker => f.write_str("lasker"),
            Self::Subtraction(set) => write!(f, "sub:{set}"),
            Self::Octal(_) if self.is_kayles() => f.write_str("kayles"),
            Self::Octal(code) => write!(f, "octal:{code}"),
            Self::Formula(formula) => match &formula.to_string()[..] {
                Formula::SQUARES => f.write_str("squares"),
                text => f.write_str(text),
            },
        }
    }
}

impl FromStr for HeapRuleset {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let ruleset = match text.split_once(':') {
            None if is_word(text, "nim") => Self::Nim,
            None if is_word(text, "kayles") => Self::kayles(),
            None if is_word(text, "grundy") => Self::Grundy,
            None if is_word(text, "lasker") => Self::Lasker,
            None if is_word(text, "squares") => Self::Formula(Formula::SQUARES.parse()?),
            Some((prefix, set)) if is_word(prefix, "sub") => Self::Subtraction(set.parse()?),
            Some((prefix, code)) if is_word(prefix, "octal") => Self::Octal(code.parse()?),
            Some((prefix, _)) if is_word(prefix, "take") || is_word(prefix, "split") => {
                Self::Formula(text.parse()?)
            }
            _ => return Err(TextError::UnknownGame(excerpt(text))),
        };
        Ok(ruleset.canonical())
    }
}

// A ruleset travels as text, so that deserialising validates it.
#[cfg(feature = "serde")]
impl serde::Serialize for HeapRuleset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for HeapRuleset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}
