//! Subtraction sets as books write them: `S = {2, 5}`, `1 to 4`, `1, 3, …, 9` and `1, 2, 4, …`.

use std::iter::successors;

use nim_solver::text::{TextError, excerpt, whole_number};
use nim_solver::{HeapRuleset, Ruleset};

use crate::platform::input::{InputError, Readings, list_readings};

const DOTS: &str = "...";
const SEPARATORS: [char; 3] = [',', ';', ' '];
/// One more than a set may have, so that the set's own refusal follows.
const TOO_MANY: usize = 1001;
/// The sequences that are known by name.
const NAMED: [Pattern; 3] = [Pattern::Squares, Pattern::Primes, Pattern::Fibonacci];
/// No member of a set is larger, so a named sequence is followed no further.
const LARGEST_TERM: u64 = 1_000_000;

/// An endless set is given as a formula.
pub fn parse_set(text: &str) -> Result<Readings<Ruleset>, InputError> {
    // `2, 3, 5, …` begins both the primes and the Fibonacci numbers, so each order of those is tried.
    let orders = [NAMED, [NAMED[2], NAMED[1], NAMED[0]]];
    let readings = |named: [Pattern; 3]| {
        list_readings(text, move |text| {
            let plain = [(" to ", "-"), (" or ", ", "), (" and ", ", ")]
                .into_iter()
                .fold(with_three_dots(text), |text, (word, sign)| text.replace(word, sign));
            read(without_brackets(without_name(&plain)), named)
        })
    };
    Readings::gather(orders.into_iter().flat_map(readings).collect())
}

/// Spells every ellipsis alike. Two dots between digits are a range, as in `4..6`, and so stay.
fn with_three_dots(text: &str) -> String {
    let chars: Vec<char> = text.replace('…', DOTS).replace(". . .", DOTS).chars().collect();
    let runs: Vec<&[char]> = chars.chunk_by(|one, next| (*one == '.') == (*next == '.')).collect();
    let spell = |(index, run): (usize, &&[char])| {
        let follows_a_digit = index > 0 && runs[index - 1].last().is_some_and(|c| c.is_numeric());
        let precedes_a_digit = runs.get(index + 1).is_some_and(|next| next[0].is_numeric());
        match run {
            ['.', '.'] if follows_a_digit && precedes_a_digit => "..".to_owned(),
            ['.', '.', ..] => DOTS.to_owned(),
            _ => run.iter().collect(),
        }
    };
    runs.iter().enumerate().map(spell).collect()
}

/// `sub:` is a link's spelling, whose commas always separate.
pub(super) fn is_set_notation(text: &str) -> bool {
    let text = text.trim();
    without_name(text).len() < text.len() && !text.starts_with("sub:")
}

/// Drops the `S`, `S =`, `Sub` or `Subtraction` before a list.
fn without_name(text: &str) -> &str {
    let text = text.trim();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = text[..text.len() - rest.len()].to_ascii_lowercase();
    let list = rest.trim_start_matches([' ', '=', ':']);
    if matches!(&name[..], "s" | "sub" | "subtraction") { list } else { text }
}

fn without_brackets(text: &str) -> &str {
    let inside = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    [('{', '}'), ('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(text)
}

fn read(text: &str, named: [Pattern; 3]) -> Result<Ruleset, InputError> {
    let mut pieces = text.split(DOTS);
    let mut before = pieces.next().unwrap_or_default();
    let mut written = before.to_owned();
    for after in pieces {
        let terms = terms(before)?;
        let end =
            after.split(SEPARATORS).find(|item| !item.is_empty()).map(whole_number).transpose()?;
        let patterns = Pattern::all_of(
            &terms,
            !before.trim_end().ends_with(SEPARATORS) && end.is_some(),
            named,
        );
        let (Some(first), Some(&start)) = (patterns.first(), terms.first()) else {
            return Err(InputError::NoPattern(excerpt(text)));
        };
        let Some(end) = end else {
            let is_whole = written == before && text.matches(DOTS).count() == 1;
            return if is_whole {
                first.endless(start)
            } else {
                Err(InputError::NoPattern(excerpt(text)))
            };
        };
        let between = patterns.iter().find_map(|pattern| pattern.up_to(start, end));
        let between =
            between.filter(|_| terms.last() <= Some(&end)).ok_or(InputError::EndIsMissed(end))?;
        written = format!("{written} {between} {after}");
        before = after;
    }
    Ok(HeapRuleset::Subtraction(written.parse()?).into())
}

fn terms(text: &str) -> Result<Vec<u64>, TextError> {
    text.split(SEPARATORS).filter(|item| !item.is_empty()).map(whole_number).collect()
}

#[derive(Clone, Copy)]
enum Pattern {
    Step(u64),
    Ratio(u64),
    Squares,
    Primes,
    Fibonacci,
}

impl Pattern {
    /// A step comes first, and a named sequence last. One number alone has a pattern only if it is 1, or opens a range: `2...6`.
    fn all_of(terms: &[u64], may_be_range: bool, named: [Self; 3]) -> Vec<Self> {
        let mut candidates = match *terms {
            [only] if only == 1 || may_be_range => vec![Self::Step(1)],
            [first, second, ..] if first < second => {
                vec![Self::Step(second - first), Self::Ratio(second / first.max(1))]
            }
            _ => Vec::new(),
        };
        candidates.extend(named.into_iter().filter(|pattern| {
            terms.len() > 2
                && terms[0].checked_sub(1).and_then(|before| pattern.after(before))
                    == Some(terms[0])
        }));
        let fits =
            |pattern: &Self| terms.windows(2).all(|pair| pattern.after(pair[0]) == Some(pair[1]));
        candidates.into_iter().filter(fits).collect()
    }

    fn after(self, term: u64) -> Option<u64> {
        match self {
            Self::Step(step) => term.checked_add(step),
            Self::Ratio(ratio) => term.checked_mul(ratio),
            _ if term > LARGEST_TERM => None,
            Self::Squares => Some((term.isqrt() + 1).pow(2)),
            Self::Primes => (term.max(1) + 1..=2 * term + 2)
                .find(|number| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))),
            Self::Fibonacci => successors(Some((1, 2)), |&(low, high)| Some((high, low + high)))
                .map(|(low, _)| low)
                .find(|&next| next > term),
        }
    }

    /// Writes out the pattern's terms, if `end` is one of them.
    fn up_to(self, start: u64, end: u64) -> Option<String> {
        let all = successors(Some(start), |&term| self.after(term));
        let terms: Vec<u64> = all.take_while(|&term| term <= end).take(TOO_MANY).collect();
        let reaches = terms.last() == Some(&end) || terms.len() == TOO_MANY;
        reaches.then(|| terms.iter().map(u64::to_string).collect::<Vec<_>>().join(" "))
    }

    fn endless(self, start: u64) -> Result<Ruleset, InputError> {
        let from = |test: &str, first: u64| {
            if start == first { test.to_owned() } else { format!("k>={start} and {test}") }
        };
        let condition = match self {
            _ if start == 0 => return Err(TextError::ZeroMember.into()),
            Self::Squares => from("square(k)", 1),
            Self::Primes => from("prime(k)", 2),
            Self::Fibonacci => from("fibonacci(k)", 1),
            Self::Step(1) if start == 1 => return Ok(Ruleset::Nim),
            Self::Step(1) => format!("k>={start}"),
            Self::Step(step) if start <= step => format!("k%{step}={}", start % step),
            Self::Step(step) => format!("k>={start} and k%{step}={}", start % step),
            Self::Ratio(ratio) if start == 1 => format!("power({ratio},k)"),
            Self::Ratio(ratio) => format!("k%{start}=0 and power({ratio},k/{start})"),
        };
        Ok(format!("take:{condition}").parse()?)
    }
}
