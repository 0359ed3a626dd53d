//! Tells the two meanings of `mod` apart: the remainder in `n mod 3 = 0`, and the congruence in
//! `n = 0 mod 3`.

use super::ClaimError;
use super::expression::{Fact, Function, Operator};
use super::lexer::{Placed, Token};
use crate::{Dialect, SyntaxError};

enum Meaning {
    Remainder,
    Congruence,
    Either,
}

/// Spells every congruence as `a = b (mod m)`, and every other `mod` as `%`. The tokens end with `End`.
pub(super) fn settle_mods(
    mut tokens: Vec<Placed>,
    dialect: Dialect,
) -> Result<Vec<Placed>, ClaimError> {
    // Going backwards keeps the signs that are yet to come in place when a bracket is put in.
    for sign in (0..tokens.len()).rev() {
        let (Token::Congruence(comparison)
        | Token::Operator(comparison @ (Operator::Equal | Operator::Unequal))) = tokens[sign].0
        else {
            continue;
        };
        let is_explicit = tokens[sign].0 == Token::Congruence(comparison);
        tokens[sign].0 = Token::Operator(comparison);
        let before: Vec<Token> = tokens[..sign].iter().rev().map(|placed| placed.0).collect();
        let after: Vec<Token> = tokens[sign + 1..].iter().map(|placed| placed.0).collect();
        let (left, right) = (side(&before, -1), side(&after, 1));
        if outermost(right, 1).any(|(_, token)| token == Token::Modulus) {
            continue;
        }
        let Some((at, _)) = outermost(right, 1).filter(|(_, token)| *token == Token::Mod).last()
        else {
            if is_explicit {
                return Err(ClaimError::new(
                    &tokens[sign].1,
                    SyntaxError::CongruenceExpected(dialect),
                ));
            }
            continue;
        };
        let (word, end) = (sign + 1 + at, sign + 1 + right.len());
        let meant = if is_explicit {
            Meaning::Congruence
        } else {
            meaning(left, &right[..at], &right[at + 1..])
        };
        match meant {
            Meaning::Remainder => {}
            Meaning::Congruence => {
                tokens[word].0 = Token::Modulus;
                let place = tokens[end - 1].1.end;
                tokens.insert(end, (Token::Close(')'), place..place));
            }
            Meaning::Either => {
                return Err(ClaimError::new(&tokens[word].1, SyntaxError::AmbiguousMod(dialect)));
            }
        }
    }
    for (token, _) in tokens.iter_mut().filter(|(token, _)| *token == Token::Mod) {
        *token = Token::Operator(Operator::Remainder);
    }
    Ok(tokens)
}

/// What `left = residue mod modulus` says. The tokens of `left` stand backwards.
fn meaning(left: &[Token], residue: &[Token], modulus: &[Token]) -> Meaning {
    let is_reduced = outermost(left, -1)
        .any(|(_, token)| matches!(token, Token::Mod | Token::Operator(Operator::Remainder)));
    if is_reduced || residue.is_empty() || modulus.is_empty() {
        return Meaning::Remainder;
    }
    // Nobody asks for the remainder of 1, or of one plain number by another.
    if is_constant(residue) {
        let is_plain = is_constant(modulus) || matches!(residue, [.., Token::Number(0 | 1)]);
        return if is_plain && !is_sum(modulus) { Meaning::Congruence } else { Meaning::Either };
    }
    let is_remainder = match (left, modulus) {
        _ if is_sum(modulus) => true,
        ([Token::Number(number)], [Token::Number(modulus)]) => number < modulus,
        ([Token::Number(_)], _) => true,
        // `G(n) = n mod 3` is how books give a game's values.
        _ => {
            let mut terms =
                outermost(left, -1).filter(|(_, token)| !matches!(token, Token::Close(_)));
            terms.all(|(_, token)| token == Token::Fact(Fact::Value))
                && left.last() == Some(&Token::Fact(Fact::Value))
                && !is_sum(residue)
                && !residue.contains(&Token::Fact(Fact::Value))
        }
    };
    if is_remainder { Meaning::Remainder } else { Meaning::Either }
}

/// The tokens of one side of a comparison, given all that lie in that `direction` from its sign.
fn side(tokens: &[Token], direction: i32) -> &[Token] {
    let ends_a_side = |token: Token| match token {
        Token::Operator(Operator::And | Operator::Or | Operator::Iff | Operator::Implies)
        | Token::Congruence(_)
        | Token::In
        | Token::NotIn
        | Token::Not
        | Token::Comma
        | Token::End => true,
        Token::Operator(operator) => operator.is_comparison(),
        _ => token.nesting() * direction < 0,
    };
    let end = outermost(tokens, direction).find(|&(_, token)| ends_a_side(token));
    &tokens[..end.map_or(tokens.len(), |(index, _)| index)]
}

/// The tokens that no bracket encloses, with their indices. Of a pair of brackets it gives the first.
fn outermost(tokens: &[Token], direction: i32) -> impl Iterator<Item = (usize, Token)> + '_ {
    let mut depth = 0;
    tokens.iter().copied().enumerate().filter(move |&(_, token)| {
        let is_outermost = depth == 0;
        depth += token.nesting() * direction;
        is_outermost
    })
}

fn is_constant(tokens: &[Token]) -> bool {
    !tokens.iter().any(|token| {
        matches!(
            token,
            Token::Letter(_)
                | Token::Measure(_)
                | Token::Fact(_)
                | Token::Function(Function::Count)
        )
    })
}

fn is_sum(tokens: &[Token]) -> bool {
    outermost(tokens, 1).skip(1).any(|(_, token)| {
        matches!(token, Token::Operator(Operator::Add | Operator::Subtract | Operator::Xor))
    })
}
