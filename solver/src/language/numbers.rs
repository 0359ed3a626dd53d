//! A number in an expression, with or without separators between its thousands.

use crate::SyntaxError;

/// Reads the number that `text` starts with, and gives its length. A link does not say in which language it
/// was typed, so a separator is dropped only where no language could mean a fraction or a list by it.
pub(super) fn leading_number(
    text: &[char],
    is_in_a_list: bool,
) -> (usize, Result<i64, SyntaxError>) {
    let digits_at = |at: usize| text[at..].iter().take_while(|c| c.is_ascii_digit()).count();
    let lead = digits_at(0);
    let separator = text.get(lead).copied().filter(|c| ", .".contains(*c));
    let mut end = lead;
    while lead <= 3
        && text[0] != '0'
        && separator.is_some()
        && text.get(end).copied() == separator
        && digits_at(end + 1) == 3
    {
        end += 4;
    }
    let groups: Vec<&[char]> = text[lead..end].chunks(4).map(|group| &group[1..]).collect();
    // No member of a list has a leading zero.
    if is_in_a_list && separator != Some('.') && groups.iter().all(|group| group[0] != '0') {
        end = lead;
    } else if separator != Some(' ') && matches!(groups[..], [only] if only != ['0'; 3]) {
        return (end, Err(SyntaxError::AmbiguousSeparator));
    }
    if text.get(end) == Some(&'.') && digits_at(end + 1) > 0 {
        return (end + 1 + digits_at(end + 1), Err(SyntaxError::Fraction));
    }
    let digits: String = text[..end].iter().filter(|c| c.is_ascii_digit()).collect();
    (end, digits.parse().or(Err(SyntaxError::NumberTooLarge)))
}
