//! An octal code as text: `0.137`, `4.7`, and `0.0(7)`, `0.0[7]` or `0.0777...`.

use std::{fmt, str::FromStr};

use super::OctalCode;
use crate::text::{TextError, excerpt, plain};

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |digits: &[u8]| -> String { digits.iter().map(u8::to_string).collect() };
        write!(f, "{}.{}", self.digit_for(0), spell(&self.digits))?;
        match (&self.digits[..], &self.repeating[..]) {
            ([], []) => f.write_str("0"),
            (_, []) => Ok(()),
            (_, repeating) => write!(f, "({})", spell(repeating)),
        }
    }
}

impl FromStr for OctalCode {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let plain = plain(text).replace('…', "...");
        if plain.is_empty() {
            return Err(TextError::EmptyCode);
        }
        let (whole, places) = plain.split_once(['.', ',']).unwrap_or((&plain, ""));
        let (has_point, whole) = (whole.len() < plain.len(), whole.trim_start_matches('0'));
        let dotted = places.strip_suffix("...").map(str::trim_end);
        let (once, again) = dotted.map_or_else(|| bracketed(places), |digits| (digits, ""));
        let typed = || once.chars().chain(again.chars());
        if !whole.chars().chain(typed()).all(|c| c.is_ascii_digit())
            || !(has_point || whole.is_empty())
        {
            return Err(TextError::NotACode(excerpt(text)));
        }
        if !matches!(whole, "" | "4") {
            return Err(TextError::WholePart);
        }
        if let Some(digit) = typed().find(|&c| c > '7') {
            return Err(TextError::NotOctal(digit));
        }
        let length = typed().count();
        let again = match dotted {
            _ if length > Self::MAX_DIGITS && (dotted.is_some() || !again.is_empty()) => {
                return Err(TextError::CodeTooLong(length));
            }
            Some(_) => repeated_end(once).ok_or_else(|| TextError::NoRepeat(excerpt(text)))?,
            None => again,
        };
        let code = Self::shortest(whole == "4", once, again);
        match code.digits.len() + code.repeating.len() {
            0 if !code.has_leading_four => Err(TextError::AllZeros),
            0..=Self::MAX_DIGITS => Ok(code),
            length => Err(TextError::CodeTooLong(length)),
        }
    }
}

impl OctalCode {
    /// Reduces a code to its shortest form, so that `0.3(33)` becomes `0.(3)` and `0.70(0)` becomes
    /// `0.7`.
    fn shortest(has_leading_four: bool, once: &str, again: &str) -> Self {
        let read = |text: &str| -> Vec<u8> { text.bytes().map(|byte| byte - b'0').collect() };
        let (mut digits, mut repeating) = (read(once), read(again));
        let repeats_every =
            |length: &usize| repeating.chunks(*length).all(|chunk| *chunk == repeating[..*length]);
        repeating.truncate((1..repeating.len()).find(repeats_every).unwrap_or(usize::MAX));
        if repeating.is_empty() {
            repeating.push(0);
        }
        while digits.last() == repeating.last() {
            digits.pop();
            repeating.rotate_right(1);
        }
        if repeating == [0] {
            repeating.clear();
        }
        Self { has_leading_four, digits, repeating }
    }
}

/// The digits before a pair of brackets, and those inside.
fn bracketed(places: &str) -> (&str, &str) {
    let parts = |(open, close): (char, char)| places.strip_suffix(close)?.split_once(open);
    let parts = [('(', ')'), ('[', ']')].into_iter().find_map(parts);
    parts.filter(|(_, again)| !again.is_empty()).unwrap_or((places, ""))
}

/// Finds the block that is repeated at the end of `digits`, preferring the one that covers the most
/// digits.
fn repeated_end(digits: &str) -> Option<&str> {
    let blocks = (1..=digits.len() / 2).map(|length| &digits[digits.len() - length..]);
    let repeated = blocks.filter(|block| digits.ends_with(&block.repeat(2)));
    repeated.min_by_key(|block| digits.trim_end_matches(block).len())
}
