//! An opening: a list of pile sizes, in any of the ways that people write one.

use nim_solver::Opening;
use nim_solver::text::{TextError, whole_number};

use crate::platform::input::{InputError, Readings, list_readings, plain_list};

const DASHES: [char; 4] = ['-', '‐', '–', '—'];

pub fn parse_opening(text: &str) -> Result<Readings<Opening>, InputError> {
    let as_a_list = |text: &str| Ok(without_notation(text).parse()?);
    let mut attempts = list_readings(text, as_a_list);
    attempts.extend(as_ranges(&plain_list(text)));
    if let Some((count, sizes)) = counted_list(text) {
        let has_count = |reading: &Result<Opening, InputError>| {
            reading.as_ref().is_ok_and(|opening| opening.heaps().len() as u64 == count)
        };
        attempts.extend(list_readings(sizes, as_a_list).into_iter().filter(has_count));
    }
    Readings::gather(attempts)
}

/// `*3 + *5`, `3-5-7` and `3 and 4` are lists. A dash before a number alone stays a minus sign.
fn without_notation(text: &str) -> String {
    let chars: Vec<char> = text.replace(" and ", " ").chars().collect();
    let plain = |(index, &c): (usize, &char)| {
        let before = index.checked_sub(1).map(|index| chars[index]);
        let after = chars.get(index + 1).copied();
        let is_between =
            |kind: fn(char) -> bool| before.is_some_and(kind) && after.is_some_and(kind);
        let is_dash = DASHES.contains(&c)
            && (is_between(char::is_numeric) || is_between(char::is_whitespace));
        let is_star = matches!(c, '*' | '∗')
            && !before.is_some_and(char::is_numeric)
            && after.is_some_and(char::is_numeric);
        if is_dash || is_star { ' ' } else { c }
    };
    chars.iter().enumerate().map(plain).collect()
}

/// Reads `1-3, 7-9` as every size from 1 to 3 and from 7 to 9. It gives `None` unless the text is a
/// list of numbers and rising ranges.
fn as_ranges(text: &str) -> Option<Result<Opening, InputError>> {
    let text =
        text.replace(DASHES, "-").replace(" - ", "-").replace(" to ", "-").replace("..", "-");
    let range = |item: &str| {
        let (low, high) = item.split_once('-').unwrap_or((item, item));
        let size = |text: &str| u32::try_from(whole_number(text).ok()?).ok();
        Some(size(low)?..=size(high)?).filter(|range| !range.is_empty())
    };
    let items = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let ranges: Vec<_> = items.filter(|item| !item.is_empty()).map(range).collect::<Option<_>>()?;
    let count = ranges.iter().map(|range| (range.end() - range.start()) as usize);
    let count = count.fold(ranges.len(), usize::saturating_add);
    let opening = match count {
        _ if !text.contains('-') => return None,
        ..=Opening::MOST_HEAPS => Opening::new(ranges.into_iter().flatten().collect()),
        _ => Err(TextError::TooManyHeaps(count)),
    };
    Some(opening.map_err(InputError::from))
}

/// Contest problems give the number of piles on one line, and their sizes on the next.
fn counted_list(text: &str) -> Option<(u64, &str)> {
    let (count, sizes) = text.trim().split_once('\n')?;
    Some((whole_number(count).ok()?, sizes))
}
