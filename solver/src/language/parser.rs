//! Parses a condition by precedence climbing, and keeps numbers and conditions apart as it goes.

use std::ops::Range;

use super::ClaimError;
use super::expression::{Expression, Fact, Function, Measure, Operator};
use super::lexer::{Token, tokens};
use crate::{Dialect, SyntaxError};

const MAX_NESTING: u32 = 32;

const NOT: u8 = 5;
const COMPARISON: u8 = 6;
const SIGN: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ValueType {
    Number,
    Condition,
}

struct Parsed {
    expression: Expression,
    value_type: ValueType,
    place: Range<usize>,
}

impl Parsed {
    fn expect(self, value_type: ValueType, dialect: Dialect) -> Result<Expression, ClaimError> {
        let cause = match value_type {
            _ if self.value_type == value_type => return Ok(self.expression),
            ValueType::Number => SyntaxError::NumberExpected,
            ValueType::Condition => SyntaxError::ConditionExpected(dialect),
        };
        Err(ClaimError::new(&self.place, cause))
    }
}

/// Returns an operator's precedence, the type of its operands, and the type of its result.
fn signature(operator: Operator) -> (u8, ValueType, ValueType) {
    match operator {
        Operator::Iff => (1, ValueType::Condition, ValueType::Condition),
        Operator::Implies => (2, ValueType::Condition, ValueType::Condition),
        Operator::Or => (3, ValueType::Condition, ValueType::Condition),
        Operator::And => (4, ValueType::Condition, ValueType::Condition),
        Operator::Xor => (7, ValueType::Number, ValueType::Number),
        Operator::Add | Operator::Subtract => (8, ValueType::Number, ValueType::Number),
        Operator::Multiply | Operator::Divide | Operator::Remainder => {
            (9, ValueType::Number, ValueType::Number)
        }
        Operator::Exponent => (SIGN + 1, ValueType::Number, ValueType::Number),
        _ => (COMPARISON, ValueType::Number, ValueType::Condition),
    }
}

pub(crate) fn parse(source: &str, dialect: Dialect) -> Result<Expression, ClaimError> {
    let mut parser = Parser { tokens: tokens(source, dialect)?, next: 0, dialect };
    let parsed = parser.expression(0, 0)?;
    parser.end()?;
    parsed.expect(ValueType::Condition, dialect)
}

/// Reads one number or more, with commas between. They may stand in curly brackets.
pub(crate) fn parse_list(source: &str, dialect: Dialect) -> Result<Vec<Expression>, ClaimError> {
    let mut parser = Parser { tokens: tokens(source, dialect)?, next: 0, dialect };
    let numbers =
        if parser.skip(Token::Open('}')) { parser.arguments('}', 0) } else { parser.numbers(0) }?;
    parser.end()?;
    Ok(numbers)
}

struct Parser {
    /// The last token is always `End`.
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    dialect: Dialect,
}

impl Parser {
    fn peek(&self) -> (Token, Range<usize>) {
        self.tokens[self.next.min(self.tokens.len() - 1)].clone()
    }

    fn take(&mut self) -> (Token, Range<usize>) {
        let token = self.peek();
        self.next += 1;
        token
    }

    /// Takes the next token if it is this one.
    fn skip(&mut self, token: Token) -> bool {
        let is_next = self.peek().0 == token;
        self.next += usize::from(is_next);
        is_next
    }

    fn end(&mut self) -> Result<(), ClaimError> {
        match self.take() {
            (Token::End, _) => Ok(()),
            (Token::Close(_), place) => Err(ClaimError::new(&place, SyntaxError::UnopenedBracket)),
            (_, place) => Err(ClaimError::new(&place, SyntaxError::MissingOperator)),
        }
    }

    /// Reads for as long as the operators bind more tightly than `binding`.
    fn expression(&mut self, binding: u8, depth: u32) -> Result<Parsed, ClaimError> {
        let mut left = self.operand(depth)?;
        loop {
            let (operator, place) = match self.peek() {
                (Token::Operator(operator), place) => (operator, place),
                // In a claim `xor` is also a measure, but no measure can follow an operand.
                (Token::Measure(Measure::Xor), place) => (Operator::Xor, place),
                (Token::In | Token::NotIn, _) if COMPARISON > binding => {
                    left = self.membership(left)?;
                    continue;
                }
                (Token::Modulus, place) if COMPARISON > binding => {
                    return Err(ClaimError::new(
                        &place,
                        SyntaxError::CongruenceExpected(self.dialect),
                    ));
                }
                _ => break,
            };
            let (tightness, mut takes, mut value_type) = signature(operator);
            if tightness <= binding {
                break;
            }
            self.take();
            // `2^3^2` is `2^(3^2)`. Any other operator groups from the left.
            let right = if operator == Operator::Exponent {
                self.expression(SIGN, depth + 1)
            } else {
                self.expression(tightness, depth)
            }?;
            if operator == Operator::Xor && left.value_type == ValueType::Condition {
                (takes, value_type) = (ValueType::Condition, ValueType::Condition);
            } else if tightness == COMPARISON && left.value_type == ValueType::Condition {
                if right.value_type == ValueType::Number {
                    return Err(ClaimError::new(&place, SyntaxError::ChainedComparison));
                } else if matches!(operator, Operator::Equal | Operator::Unequal) {
                    takes = ValueType::Condition;
                }
            }
            let start = left.place.start;
            let sides =
                Box::new([left.expect(takes, self.dialect)?, right.expect(takes, self.dialect)?]);
            let is_congruence = matches!(operator, Operator::Equal | Operator::Unequal)
                && takes == ValueType::Number
                && self.skip(Token::Modulus);
            let sides = if is_congruence { self.congruence(sides, &place, depth)? } else { sides };
            left = Parsed {
                expression: Expression::Binary(operator, place, sides),
                value_type,
                place: start..self.tokens[self.next - 1].1.end,
            };
        }
        Ok(left)
    }

    /// Reads the modulus of `a = b (mod m)`, and gives the sides of `(a - b) % m = 0`.
    fn congruence(
        &mut self,
        sides: Box<[Expression; 2]>,
        sign: &Range<usize>,
        depth: u32,
    ) -> Result<Box<[Expression; 2]>, ClaimError> {
        let modulus = self.bracketed(')', depth)?.expect(ValueType::Number, self.dialect)?;
        let difference = Expression::Binary(Operator::Subtract, sign.clone(), sides);
        let remainder =
            Expression::Binary(Operator::Remainder, sign.clone(), Box::new([difference, modulus]));
        Ok(Box::new([remainder, Expression::Number(0)]))
    }

    /// Reads `in {1, 3, 4}` or `not in {…}` after a number.
    fn membership(&mut self, number: Parsed) -> Result<Parsed, ClaimError> {
        let (is_negated, start) = (self.take().0 == Token::NotIn, number.place.start);
        let (mut set, mut separator) = (Vec::new(), Token::Open('}'));
        while set.is_empty() || !self.skip(Token::Close('}')) {
            let place = self.peek().1;
            let sign = self
                .skip(separator)
                .then(|| if self.skip(Token::Operator(Operator::Subtract)) { -1 } else { 1 });
            match (sign, self.take()) {
                (Some(sign), (Token::Number(member), _)) => set.push(sign * member),
                (Some(_), (_, place)) => {
                    return Err(ClaimError::new(&place, SyntaxError::SetExpected));
                }
                (None, _) => return Err(ClaimError::new(&place, SyntaxError::SetExpected)),
            }
            separator = Token::Comma;
        }
        let member =
            Expression::Member(Box::new(number.expect(ValueType::Number, self.dialect)?), set);
        let expression = if is_negated { Expression::Not(Box::new(member)) } else { member };
        Ok(Parsed {
            expression,
            value_type: ValueType::Condition,
            place: start..self.tokens[self.next - 1].1.end,
        })
    }

    fn operand(&mut self, depth: u32) -> Result<Parsed, ClaimError> {
        let (token, place) = self.take();
        if depth > MAX_NESTING {
            return Err(ClaimError::new(&place, SyntaxError::TooDeep));
        }
        let (expression, value_type) = match token {
            Token::Number(number) => (Expression::Number(number), ValueType::Number),
            Token::Measure(Measure::Xor) | Token::Operator(Operator::Xor)
                if matches!(self.peek().0, Token::Open(_)) =>
            {
                (self.call_of_several(Operator::Xor, &place, depth)?, ValueType::Number)
            }
            Token::Fact(Fact::Value) => (self.fact(Fact::Value, depth)?, ValueType::Number),
            Token::Fact(Fact::Loses) => (self.fact(Fact::Loses, depth)?, ValueType::Condition),
            Token::Wins => {
                (Expression::Not(Box::new(self.fact(Fact::Loses, depth)?)), ValueType::Condition)
            }
            Token::Measure(Measure::Paired) => {
                (Expression::Measure(Measure::Paired), ValueType::Condition)
            }
            Token::Measure(measure) => (Expression::Measure(measure), ValueType::Number),
            Token::Letter(letter) => (Expression::Letter(letter), ValueType::Number),
            Token::Not => {
                let inner =
                    self.expression(NOT, depth + 1)?.expect(ValueType::Condition, self.dialect)?;
                (Expression::Not(Box::new(inner)), ValueType::Condition)
            }
            Token::Operator(Operator::Subtract) => {
                let sides = [
                    Expression::Number(0),
                    self.expression(SIGN, depth + 1)?.expect(ValueType::Number, self.dialect)?,
                ];
                (
                    Expression::Binary(Operator::Subtract, place.clone(), Box::new(sides)),
                    ValueType::Number,
                )
            }
            Token::Open(closer) => {
                self.bracketed(closer, depth).map(|inner| (inner.expression, inner.value_type))?
            }
            Token::Function(function) => self.call(function, depth)?,
            Token::Call(Operator::IsPower) => {
                (self.power(place.clone(), depth)?, ValueType::Condition)
            }
            Token::Call(operator) => {
                (self.call_of_several(operator, &place, depth)?, ValueType::Number)
            }
            Token::In
            | Token::NotIn
            | Token::End
            | Token::Close(_)
            | Token::Comma
            | Token::Mod
            | Token::Modulus
            | Token::Congruence(_)
            | Token::Operator(_) => {
                return Err(ClaimError::new(&place, SyntaxError::MissingOperand(self.dialect)));
            }
        };
        Ok(Parsed { expression, value_type, place: place.start..self.tokens[self.next - 1].1.end })
    }

    fn call(
        &mut self,
        function: Function,
        depth: u32,
    ) -> Result<(Expression, ValueType), ClaimError> {
        let closer = self.opening_bracket(SyntaxError::MissingCallBrackets(self.dialect))?;
        let argument =
            Box::new(self.bracketed(closer, depth)?.expect(ValueType::Number, self.dialect)?);
        let value_type =
            if function.gives_a_number() { ValueType::Number } else { ValueType::Condition };
        Ok((Expression::Call(function, argument), value_type))
    }

    /// Reads the arguments of `gcd`, `min`, `max` or `xor`, which take two numbers or more.
    fn call_of_several(
        &mut self,
        operator: Operator,
        name: &Range<usize>,
        depth: u32,
    ) -> Result<Expression, ClaimError> {
        let closer = self.opening_bracket(SyntaxError::TwoNumbersExpected)?;
        let numbers =
            Some(self.arguments(closer, depth)?).filter(|all| all.len() > 1).into_iter().flatten();
        let joined = numbers.reduce(|left, right| {
            Expression::Binary(operator, name.clone(), Box::new([left, right]))
        });
        joined.ok_or_else(|| ClaimError::new(name, SyntaxError::TwoNumbersExpected))
    }

    /// Only a conjecture can ask about other piles than those in hand.
    fn fact(&mut self, fact: Fact, depth: u32) -> Result<Expression, ClaimError> {
        match self.peek().0 {
            Token::Open(closer) if self.dialect == Dialect::Conjecture => {
                self.take();
                Ok(Expression::Fact(fact, self.arguments(closer, depth)?))
            }
            _ => Ok(Expression::Fact(fact, Vec::new())),
        }
    }

    fn numbers(&mut self, depth: u32) -> Result<Vec<Expression>, ClaimError> {
        let mut numbers = Vec::new();
        while numbers.is_empty() || self.skip(Token::Comma) {
            numbers.push(self.expression(0, depth + 1)?.expect(ValueType::Number, self.dialect)?);
        }
        Ok(numbers)
    }

    /// Reads numbers, and the bracket that closes them.
    fn arguments(&mut self, closer: char, depth: u32) -> Result<Vec<Expression>, ClaimError> {
        let numbers = self.numbers(depth)?;
        self.close(closer).map(|()| numbers)
    }

    fn power(&mut self, name: Range<usize>, depth: u32) -> Result<Expression, ClaimError> {
        let closer = self.opening_bracket(SyntaxError::MissingPowerBrackets(self.dialect))?;
        let base = self.expression(0, depth + 1)?.expect(ValueType::Number, self.dialect)?;
        if let (Token::End | Token::Close(_), place) = self.peek() {
            return Err(ClaimError::new(&place, SyntaxError::MissingSecondArgument(self.dialect)));
        }
        let (Token::Comma, _) = self.take() else {
            return Err(ClaimError::new(&self.tokens[self.next - 1].1, SyntaxError::MissingComma));
        };
        let number = self.bracketed(closer, depth)?.expect(ValueType::Number, self.dialect)?;
        Ok(Expression::Binary(Operator::IsPower, name, Box::new([base, number])))
    }

    /// Reads an opening bracket, and returns the bracket that must close it.
    fn opening_bracket(&mut self, if_missing: SyntaxError) -> Result<char, ClaimError> {
        match self.take() {
            (Token::Open(closer), _) => Ok(closer),
            (_, place) => Err(ClaimError::new(&place, if_missing)),
        }
    }

    fn bracketed(&mut self, closer: char, depth: u32) -> Result<Parsed, ClaimError> {
        let inner = self.expression(0, depth + 1)?;
        self.close(closer).map(|()| inner)
    }

    fn close(&mut self, closer: char) -> Result<(), ClaimError> {
        match self.take() {
            (token, _) if token == Token::Close(closer) => Ok(()),
            (_, place) => Err(ClaimError::new(&place, SyntaxError::MissingClosingBracket(closer))),
        }
    }
}
