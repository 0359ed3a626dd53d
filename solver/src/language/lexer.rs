//! Cuts an expression into tokens, each with its place.

use std::ops::Range;

use super::ClaimError;
use super::congruence::settle_mods;
use super::expression::{Fact, Function, Letter, Measure, Operator};
use crate::text::{excerpt, plain_char, without_prose};
use crate::{Dialect, SyntaxError};

const MAX_CHARACTERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(i64),
    Measure(Measure),
    Letter(Letter),
    Function(Function),
    /// An operator that is written as a call.
    Call(Operator),
    Operator(Operator),
    Fact(Fact),
    Wins,
    In,
    NotIn,
    Not,
    /// The word `mod`, which [`settle_mods`] turns into a remainder or a [`Self::Modulus`].
    Mod,
    /// The `(mod` that follows a congruence. A round bracket closes it.
    Modulus,
    /// `≡` or `≢`, with the comparison that [`settle_mods`] turns it into.
    Congruence(Operator),
    /// An opening bracket, with the character that must close it.
    Open(char),
    Close(char),
    Comma,
    End,
}

/// A token's first spelling is the one that is written back.
const SPELLINGS: &[(Token, &[&str])] = &[
    (Token::Measure(Measure::Total), &["total"]),
    (Token::Measure(Measure::Heaps), &["heaps"]),
    (Token::Measure(Measure::Largest), &["largest"]),
    (Token::Measure(Measure::Smallest), &["smallest"]),
    (Token::Measure(Measure::Xor), &["xor"]),
    (Token::Measure(Measure::NimSum), &["nimsum", "nim-sum"]),
    (Token::Measure(Measure::Paired), &["paired"]),
    (Token::Letter(Letter::N), &["n"]),
    (Token::Letter(Letter::K), &["k"]),
    (Token::Letter(Letter::A), &["a"]),
    (Token::Letter(Letter::B), &["b"]),
    (Token::Letter(Letter::C), &["c"]),
    (Token::Letter(Letter::X), &["x"]),
    (Token::Letter(Letter::Y), &["y"]),
    (Token::Letter(Letter::Z), &["z"]),
    (Token::Function(Function::Count), &["count"]),
    (Token::Function(Function::Even), &["even"]),
    (Token::Function(Function::Odd), &["odd"]),
    (Token::Function(Function::Square), &["square"]),
    (Token::Function(Function::Prime), &["prime"]),
    (Token::Function(Function::Fibonacci), &["fibonacci"]),
    (Token::Function(Function::Abs), &["abs"]),
    (Token::Function(Function::Sqrt), &["sqrt", "√"]),
    (Token::Call(Operator::IsPower), &["power"]),
    (Token::Call(Operator::Gcd), &["gcd"]),
    (Token::Call(Operator::Min), &["min"]),
    (Token::Call(Operator::Max), &["max"]),
    (Token::Fact(Fact::Value), &["g", "grundy"]),
    (Token::Fact(Fact::Loses), &["loses", "lose", "losing"]),
    (Token::Wins, &["wins", "win", "winning"]),
    (Token::In, &["in", "∈"]),
    (Token::NotIn, &["not in", "∉"]),
    (Token::Operator(Operator::Iff), &["iff", "if and only if", "<=>", "<->", "⇔", "⟺", "↔"]),
    (Token::Operator(Operator::Implies), &["implies", "⇒"]),
    (Token::Operator(Operator::Xor), &["xor", "⊕"]),
    (Token::Operator(Operator::Exponent), &["^", "**"]),
    (Token::Operator(Operator::Or), &["or", "||"]),
    (Token::Operator(Operator::And), &["and", "&&"]),
    (Token::Operator(Operator::Equal), &["=", "=="]),
    (Token::Operator(Operator::Unequal), &["!=", "<>", "≠"]),
    (Token::Operator(Operator::Less), &["<"]),
    (Token::Operator(Operator::AtMost), &["<=", "≤"]),
    (Token::Operator(Operator::Greater), &[">"]),
    (Token::Operator(Operator::AtLeast), &[">=", "≥"]),
    (Token::Operator(Operator::Add), &["+"]),
    (Token::Operator(Operator::Subtract), &["-"]),
    (Token::Operator(Operator::Multiply), &["*", "×"]),
    (Token::Operator(Operator::Divide), &["/", "÷"]),
    (Token::Operator(Operator::Remainder), &["%"]),
    (Token::Mod, &["mod", "modulo"]),
    (Token::Modulus, &["(mod", "( mod", "(modulo"]),
    (Token::Congruence(Operator::Equal), &["≡"]),
    (Token::Congruence(Operator::Unequal), &["≢"]),
    (Token::Not, &["not", "!"]),
    (Token::Open(')'), &["("]),
    (Token::Open(']'), &["["]),
    (Token::Open('}'), &["{"]),
    (Token::Close('}'), &["}"]),
    (Token::Close(')'), &[")"]),
    (Token::Close(']'), &["]"]),
    (Token::Comma, &[","]),
];

impl Dialect {
    fn knows(self, token: Token) -> bool {
        match token {
            Token::Measure(_) | Token::Function(Function::Count) => self == Self::Claim,
            Token::Fact(_) | Token::Wins => matches!(self, Self::Claim | Self::Conjecture),
            Token::Letter(letter) => match self {
                Self::Claim => false,
                Self::Take => matches!(letter, Letter::N | Letter::K),
                Self::Split => matches!(letter, Letter::N | Letter::K | Letter::A | Letter::B),
                Self::Move => !matches!(letter, Letter::N | Letter::K),
                Self::Conjecture => matches!(letter, Letter::N | Letter::X | Letter::Y | Letter::Z),
                Self::Family => true,
            },
            _ => true,
        }
    }
}

pub(super) fn tokens(
    source: &str,
    dialect: Dialect,
) -> Result<Vec<(Token, Range<usize>)>, ClaimError> {
    let plain = |c: char| plain_char(c).unwrap_or(' ').to_ascii_lowercase();
    let chars: Vec<char> = without_prose(source).chars().map(plain).collect();
    if chars.len() > MAX_CHARACTERS {
        return Err(ClaimError::new(&(MAX_CHARACTERS..chars.len()), SyntaxError::TooLong));
    }
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(&first) = chars.get(start) {
        let rest = &chars[start..];
        let run = |belongs: fn(&char) -> bool| rest.iter().take_while(|c| belongs(c)).count();
        let text = |length: usize| rest.iter().take(length).collect::<String>();
        let length = match first {
            '0'..='9' => run(|c| c.is_ascii_digit() || *c == '.'),
            _ => run(char::is_ascii_lowercase).max(longest_spelling(rest)).max(1),
        };
        let place = start..start + length;
        if let Some(power) = ['²', '³'].iter().position(|&own| own == first) {
            tokens.extend(
                [Token::Operator(Operator::Exponent), Token::Number([2, 3][power])]
                    .map(|token| (token, place.clone())),
            );
        } else if first != ' ' {
            let token =
                token(&text(length), dialect).map_err(|cause| ClaimError::new(&place, cause))?;
            tokens.extend(implied_product(&tokens, token, &place)?);
            tokens.push((token, place));
        }
        start += length;
    }
    tokens.push((Token::End, start..start));
    settle_mods(tokens, dialect)
}

/// The length of the longest spelling that the text starts with. One that ends in a letter must end a word.
fn longest_spelling(text: &[char]) -> usize {
    let lengths = SPELLINGS.iter().flat_map(|(_, spellings)| *spellings).filter_map(|spelling| {
        let length = spelling.chars().count();
        let runs_on = spelling.ends_with(|c: char| c.is_ascii_lowercase())
            && text.get(length).is_some_and(char::is_ascii_lowercase);
        (spelling.chars().eq(text.iter().copied().take(length)) && !runs_on).then_some(length)
    });
    lengths.max().unwrap_or(0)
}

/// The sign that is left out of `2k` or `2(n-k)`, if `next` is such a second factor.
fn implied_product(
    earlier: &[(Token, Range<usize>)],
    next: Token,
    place: &Range<usize>,
) -> Result<Option<(Token, Range<usize>)>, ClaimError> {
    let [before @ .., (Token::Number(_), number)] = earlier else { return Ok(None) };
    let is_factor = matches!(
        next,
        Token::Letter(_)
            | Token::Measure(_)
            | Token::Open(_)
            | Token::Call(_)
            | Token::Fact(Fact::Value)
            | Token::Function(Function::Abs | Function::Sqrt)
    );
    if !is_factor || number.end != place.start {
        return Ok(None);
    }
    let product = number.start..place.end;
    // Some people read `n/2k` as `n/(2*k)`, and others as `(n/2)*k`.
    match before.iter().rfind(|(token, _)| *token != Token::Operator(Operator::Subtract)) {
        Some((
            Token::Mod
            | Token::Operator(Operator::Divide | Operator::Remainder | Operator::Exponent),
            _,
        )) => Err(ClaimError::new(&product, SyntaxError::AmbiguousDivisor)),
        _ => Ok(Some((Token::Operator(Operator::Multiply), product))),
    }
}

fn token(text: &str, dialect: Dialect) -> Result<Token, SyntaxError> {
    match SPELLINGS
        .iter()
        .find(|&&(token, spellings)| spellings.contains(&text) && dialect.knows(token))
    {
        Some(&(token, _)) => Ok(token),
        _ if !text.starts_with(|c: char| c.is_ascii_digit()) => {
            Err(SyntaxError::UnknownWord { word: excerpt(text), dialect })
        }
        _ if text.contains('.') => Err(SyntaxError::Fraction),
        _ => Ok(Token::Number(text.parse().or(Err(SyntaxError::NumberTooLarge))?)),
    }
}

/// The same expression in one spelling, so that two ways of typing a game give one game.
pub(crate) fn tidied(source: &str, dialect: Dialect) -> Result<String, ClaimError> {
    let spell = |(token, _): (Token, Range<usize>)| {
        let word = SPELLINGS.iter().find(|(own, _)| *own == token).map_or("", |(_, all)| all[0]);
        match token {
            Token::Number(number) => number.to_string(),
            Token::Operator(
                Operator::And | Operator::Or | Operator::Iff | Operator::Implies | Operator::Xor,
            )
            | Token::In
            | Token::NotIn
            | Token::Modulus => format!(" {word} "),
            Token::Not => format!("{word} "),
            _ => word.to_owned(),
        }
    };
    let tidy: String = tokens(source, dialect)?.into_iter().map(spell).collect();
    // The tidied text goes into links, so it must be short enough to be parsed again.
    if tidy.len() > MAX_CHARACTERS {
        let cause = SyntaxError::TooLongSpelledOut;
        return Err(ClaimError::new(&(0..source.chars().count()), cause));
    }
    Ok(tidy.trim().to_owned())
}
