//! Cuts a claim into tokens, each with its place.

use std::ops::Range;

use super::ClaimError;
use super::expression::{Function, Measure, Operator};
use crate::rules::text::{excerpt, plain_char};

const MAX_CHARACTERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(i64),
    Measure(Measure),
    Function(Function),
    Operator(Operator),
    Not,
    /// With the bracket that closes it.
    Open(char),
    Close(char),
    End,
}

pub(super) fn tokens(claim: &str) -> Result<Vec<(Token, Range<usize>)>, ClaimError> {
    let plain = |c: char| plain_char(c).unwrap_or(' ').to_ascii_lowercase();
    let chars: Vec<char> = claim.chars().map(plain).collect();
    if chars.len() > MAX_CHARACTERS {
        return Err(ClaimError::new(
            &(MAX_CHARACTERS..chars.len()),
            "this is too long. The limit is 500 characters.",
        ));
    }
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(&first) = chars.get(start) {
        let rest = &chars[start..];
        let run = |belongs: fn(&char) -> bool| rest.iter().take_while(|c| belongs(c)).count();
        let text = |length: usize| rest.iter().take(length).collect::<String>();
        let length = match first {
            'n' if text(7) == "nim-sum" => 7,
            '0'..='9' => run(|c| c.is_ascii_digit() || *c == '.'),
            'a'..='z' => run(char::is_ascii_lowercase),
            _ if rest.len() > 1 && token(&text(2)).is_ok() => 2,
            _ => 1,
        };
        let place = start..start + length;
        if first != ' ' {
            tokens.push((
                token(&text(length)).map_err(|cause| ClaimError::new(&place, cause))?,
                place,
            ));
        }
        start += length;
    }
    tokens.push((Token::End, start..start));
    Ok(tokens)
}

fn token(text: &str) -> Result<Token, String> {
    Ok(match text {
        "total" => Token::Measure(Measure::Total),
        "heaps" => Token::Measure(Measure::Heaps),
        "largest" => Token::Measure(Measure::Largest),
        "smallest" => Token::Measure(Measure::Smallest),
        "xor" => Token::Measure(Measure::Xor),
        "nimsum" | "nim-sum" => Token::Measure(Measure::NimSum),
        "paired" => Token::Measure(Measure::Paired),
        "count" => Token::Function(Function::Count),
        "even" => Token::Function(Function::Even),
        "odd" => Token::Function(Function::Odd),
        "or" | "||" => Token::Operator(Operator::Or),
        "and" | "&&" => Token::Operator(Operator::And),
        "=" | "==" => Token::Operator(Operator::Equal),
        "!=" | "<>" | "≠" => Token::Operator(Operator::Unequal),
        "<" => Token::Operator(Operator::Less),
        "<=" | "≤" => Token::Operator(Operator::AtMost),
        ">" => Token::Operator(Operator::Greater),
        ">=" | "≥" => Token::Operator(Operator::AtLeast),
        "+" => Token::Operator(Operator::Add),
        "-" => Token::Operator(Operator::Subtract),
        "*" | "×" => Token::Operator(Operator::Multiply),
        "/" | "÷" => Token::Operator(Operator::Divide),
        "%" | "mod" => Token::Operator(Operator::Remainder),
        "not" | "!" => Token::Not,
        "(" => Token::Open(')'),
        "[" => Token::Open(']'),
        ")" => Token::Close(')'),
        "]" => Token::Close(']'),
        _ if !text.starts_with(|c: char| c.is_ascii_digit()) => {
            return Err(format!("“{}” is not part of the language.", excerpt(text)));
        }
        _ if text.contains('.') => return Err("only whole numbers can be used.".into()),
        _ => Token::Number(text.parse().or(Err("this number is too large."))?),
    })
}
