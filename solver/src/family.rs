//! Families of games, such as `sub:a,b,a+b` and `octal:0.1??`.

use std::collections::HashSet;

use crate::language::{self, ClaimError, Expression, Leaf, Letter};
use crate::text::{TextError, excerpt, is_word, without_prose};
use crate::{Dialect, HeapRuleset};

const LETTERS: [Letter; 8] =
    [Letter::A, Letter::B, Letter::C, Letter::K, Letter::N, Letter::X, Letter::Y, Letter::Z];
/// Many choices of letters give one set, so more choices than games may be tried.
const MOST_CHOICES: u64 = 400_000;

/// Why text names no family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FamilyError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("A family needs a letter, as in sub:a,b,a+b, or a question mark, as in octal:0.1??.")]
    NothingVaries,
    #[error("That is too many games. The limit is 5,000.")]
    TooManyGames,
    #[error("Its letters can be chosen in too many ways. The limit is 400,000.")]
    TooManyChoices,
    #[error("No choice of its letters gives members that are all different and at least 1.")]
    NoGames,
}

/// A list of games, each of which stands once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    /// In order of their letters, or of their codes.
    pub games: Vec<HeapRuleset>,
    /// Whether it has letters, and so depends on how far they run.
    pub has_letters: bool,
}

impl Family {
    /// The most games that a family may have.
    pub const MOST_GAMES: usize = 5000;

    /// Each `?` runs over the eight digits, and each letter from 1 to `last`. A choice of letters is left out
    /// if it makes two members equal, or one below 1.
    ///
    /// # Errors
    /// If the text names no family, or one that is too large.
    pub fn new(text: &str, last: u32) -> Result<Self, FamilyError> {
        let text = without_prose(text);
        let (prefix, body) = text.split_once(':').unwrap_or(("", &text));
        let has_letters = match prefix {
            "" => !body.contains('?'),
            _ if is_word(prefix, "sub") || is_word(prefix, "octal") => is_word(prefix, "sub"),
            _ => return Err(FamilyError::NothingVaries),
        };
        let offset = text.chars().count() - body.chars().count();
        let games = if has_letters { sets(body, offset, last) } else { codes(body) }?;
        if games.is_empty() { Err(FamilyError::NoGames) } else { Ok(Self { games, has_letters }) }
    }
}

fn codes(pattern: &str) -> Result<Vec<HeapRuleset>, FamilyError> {
    let marks = pattern.matches('?').count() as u32;
    let count = 8_usize
        .checked_pow(marks)
        .filter(|&count| count <= Family::MOST_GAMES)
        .ok_or(FamilyError::TooManyGames)?;
    let code = |number: usize| {
        format!("{number:0width$o}", width = marks as usize)
            .chars()
            .fold(pattern.to_owned(), |code, digit| code.replacen('?', &digit.to_string(), 1))
    };
    let mut games = Vec::new();
    for number in 0..count {
        match format!("octal:{}", code(number).trim()).parse() {
            _ if marks == 0 => return Err(FamilyError::NothingVaries),
            Ok(game) if !games.contains(&game) => games.push(game),
            Ok(_) | Err(TextError::AllZeros) => {}
            // Only 0 and 4 can stand before the point.
            Err(TextError::WholePart) if pattern.trim().starts_with('?') => {}
            // A refusal quotes what was typed, and not the code that was made from it.
            Err(TextError::NotACode(_)) => return Err(TextError::NotACode(excerpt(pattern)).into()),
            Err(TextError::NoRepeat(_)) => return Err(TextError::NoRepeat(excerpt(pattern)).into()),
            Err(error) => return Err(error.into()),
        }
    }
    Ok(games)
}

fn sets(text: &str, offset: usize, last: u32) -> Result<Vec<HeapRuleset>, FamilyError> {
    let refusal = |error: ClaimError| TextError::Formula {
        place: offset + error.place.start..offset + error.place.end,
        cause: error.cause,
    };
    let members = language::parse_list(text, Dialect::Family).map_err(refusal)?;
    let letters: Vec<Letter> = LETTERS
        .into_iter()
        .filter(|&letter| members.iter().any(|member| member.uses(letter)))
        .collect();
    if letters.is_empty() {
        return Err(FamilyError::NothingVaries);
    }
    let choices = u64::from(last)
        .checked_pow(letters.len() as u32)
        .filter(|&count| count <= MOST_CHOICES)
        .ok_or(FamilyError::TooManyChoices)?;
    let (mut seen, mut games) = (HashSet::new(), Vec::new());
    for choice in 0..choices {
        let set = members_for(&members, &letters, choice, last).map_err(refusal)?;
        if set[0] >= 1 && set.windows(2).all(|pair| pair[0] < pair[1]) && seen.insert(set.clone()) {
            if games.len() == Family::MOST_GAMES {
                return Err(FamilyError::TooManyGames);
            }
            games.push(HeapRuleset::Subtraction(
                set.iter().map(i64::to_string).collect::<Vec<_>>().join(" ").parse()?,
            ));
        }
    }
    Ok(games)
}

/// The digits of `choice` in base `last` give the letters, the first letter's digit first.
fn members_for(
    members: &[Expression],
    letters: &[Letter],
    choice: u64,
    last: u32,
) -> Result<Vec<i64>, ClaimError> {
    let mut letter_value = |leaf: Leaf| {
        let later = letters
            .iter()
            .rev()
            .position(|&letter| matches!(leaf, Leaf::Letter(named) if named == letter))
            .unwrap_or(0);
        Ok::<i64, ClaimError>(
            (choice / u64::from(last).pow(later as u32) % u64::from(last) + 1).cast_signed(),
        )
    };
    let mut set: Vec<i64> =
        members.iter().map(|member| member.value(&mut letter_value)).collect::<Result<_, _>>()?;
    set.sort_unstable();
    Ok(set)
}
