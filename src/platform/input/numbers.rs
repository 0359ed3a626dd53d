//! One number, with or without separators between its thousands.

use std::ops::RangeInclusive;

use nim_solver::text::{TextError, whole_number, without_prose};

use crate::platform::messages::{ToMessage, t};

/// Drops the direction marks and joiners that a paste brings, and turns wide commas into plain ones.
pub fn without_invisibles(text: &str) -> String {
    let is_unseen = |c: char| matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    text.replace(is_unseen, "").replace('，', ",")
}

/// The digits of `1,500` or `12 345`, where `is_separator` says what may stand between thousands.
pub(super) fn ungrouped(text: &str, is_separator: impl Fn(char) -> bool) -> Option<String> {
    let groups: Vec<&str> = text.split(is_separator).collect();
    let digits = |group: &str| group.chars().all(char::is_numeric).then(|| group.chars().count());
    let (first, rest) = groups.split_first()?;
    let is_grouped = matches!(digits(first), Some(1..=3))
        && whole_number(first)
            .is_ok_and(|lead| Some(lead.to_string().len()) == digits(first) && lead > 0)
        && !rest.is_empty()
        && rest.iter().all(|group| digits(group) == Some(3));
    is_grouped.then(|| groups.concat())
}

/// Where a fraction is written `1,5`, people write `1.500` or `1 500` for one number. Elsewhere `1.500`
/// may be a fraction.
pub(super) fn has_decimal_comma() -> bool {
    t!("number-decimal-mark") == ","
}

pub fn parse_number(text: &str) -> Result<u64, TextError> {
    let (text, mark) =
        (without_prose(&without_invisibles(text)), if has_decimal_comma() { '.' } else { ',' });
    let digits =
        ungrouped(text.trim(), |c| c == mark).or(ungrouped(text.trim(), char::is_whitespace));
    whole_number(digits.as_ref().unwrap_or(&text))
}

/// Gives the words of its refusal.
pub fn parse_number_within(text: &str, allowed: RangeInclusive<u32>) -> Result<u32, String> {
    within(parse_number(text).map_err(|cause| cause.to_message())?, &allowed)
}

pub fn within(number: u64, allowed: &RangeInclusive<u32>) -> Result<u32, String> {
    let number = u32::try_from(number).ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| t!("input-bad-range", least = *allowed.start(), most = *allowed.end()))
}
