use std::{fmt, str::FromStr};

use super::text::{TextError, excerpt, plain};

/// An octal game `0.d1d2…`, where digit k says how k adjacent tokens may be taken from a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OctalCode(pub(super) Vec<u8>);

impl OctalCode {
    /// The bit of a digit that allows taking a whole row.
    pub const EMPTIES: u8 = 1;
    /// The bit of a digit that allows leaving one row.
    pub const SHORTENS: u8 = 2;
    /// The bit of a digit that allows leaving two rows.
    pub const SPLITS: u8 = 4;
    /// The most digits that a code may have.
    pub const MAX_DIGITS: usize = 32;

    /// The digits after the point. The last is never 0.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("0.")?;
        self.0.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl FromStr for OctalCode {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let plain = plain(text);
        if plain.is_empty() {
            return Err(TextError::EmptyCode);
        }
        let (whole, places) = plain.split_once(['.', ',']).unwrap_or((&plain, ""));
        let has_point = whole.len() < plain.len();
        let all_digits = whole.bytes().chain(places.bytes()).all(|b| b.is_ascii_digit());
        let zero_before = whole.bytes().all(|b| b == b'0');
        if !all_digits || !(has_point || zero_before) {
            return Err(TextError::NotACode(excerpt(text)));
        }
        if !zero_before {
            return Err(TextError::WholePart);
        }
        if let Some(digit) = places.chars().find(|&c| c > '7') {
            return Err(TextError::NotOctal(digit));
        }
        let places = places.trim_end_matches('0');
        match places.len() {
            0 => Err(TextError::AllZeros),
            1..=Self::MAX_DIGITS => Ok(Self(places.bytes().map(|b| b - b'0').collect())),
            length => Err(TextError::CodeTooLong(length)),
        }
    }
}
