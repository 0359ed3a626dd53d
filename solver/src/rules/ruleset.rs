use std::{fmt, str::FromStr};

use super::text::{TextError, excerpt, is_word};
use super::{OctalCode, SubtractionSet};

/// Which moves a heap allows. As text: `nim`, `kayles`, `sub:1,2,3` or `octal:0.137`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruleset {
    /// Take any positive number from one heap.
    Nim,
    /// Take a member of the set from one heap.
    Subtraction(SubtractionSet),
    /// Take adjacent tokens from one row, as the code allows.
    Octal(OctalCode),
}

const KAYLES: [u8; 2] = [7, 7];

impl Ruleset {
    /// Kayles, the octal game 0.77.
    pub fn kayles() -> Self {
        Self::Octal(OctalCode(KAYLES.to_vec()))
    }

    /// The subtraction game {1, 2, 3}.
    pub fn one_two_three() -> Self {
        Self::Subtraction(SubtractionSet(vec![1, 2, 3]))
    }

    /// Whether this is Kayles, however it was spelled.
    pub fn is_kayles(&self) -> bool {
        matches!(self, Self::Octal(code) if code.digits() == KAYLES)
    }

    /// Whether this is Nim, Kayles or {1, 2, 3}, whose every position is solved at once.
    pub fn is_named(&self) -> bool {
        *self == Self::Nim || self.is_kayles() || *self == Self::one_two_three()
    }

    /// Whether some move leaves two rows. Only then does it matter where in a row a move takes.
    pub fn can_split(&self) -> bool {
        matches!(self, Self::Octal(code) if code.digits().iter().any(|d| d & OctalCode::SPLITS != 0))
    }

    /// The most that one move can take, or `None` if there is no such bound.
    pub fn largest_take(&self) -> Option<u32> {
        match self {
            Self::Nim => None,
            Self::Subtraction(set) => set.members().last().copied(),
            Self::Octal(code) => Some(code.digits().len() as u32),
        }
    }

    /// The octal digit for taking `take`. Every ruleset has one for every quantity.
    pub(crate) fn digit(&self, take: u32) -> u8 {
        const FROM_THE_END: u8 = OctalCode::EMPTIES | OctalCode::SHORTENS;
        match self {
            _ if take == 0 => 0,
            Self::Nim => FROM_THE_END,
            Self::Subtraction(set) if set.members().contains(&take) => FROM_THE_END,
            Self::Subtraction(_) => 0,
            Self::Octal(code) => code.digits().get(take as usize - 1).copied().unwrap_or(0),
        }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nim => f.write_str("nim"),
            Self::Subtraction(set) => write!(f, "sub:{set}"),
            Self::Octal(_) if self.is_kayles() => f.write_str("kayles"),
            Self::Octal(code) => write!(f, "octal:{code}"),
        }
    }
}

impl FromStr for Ruleset {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match text.split_once(':') {
            None if is_word(text, "nim") => Ok(Self::Nim),
            None if is_word(text, "kayles") => Ok(Self::kayles()),
            Some((kind, set)) if is_word(kind, "sub") => set.parse().map(Self::Subtraction),
            Some((kind, code)) if is_word(kind, "octal") => code.parse().map(Self::Octal),
            _ => Err(TextError::UnknownGame(excerpt(text))),
        }
    }
}

// Through the text form, so that a deserialised ruleset has been validated.
#[cfg(feature = "serde")]
impl serde::Serialize for Ruleset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Ruleset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}
