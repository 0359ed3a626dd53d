//! A parsed expression, and what its operators and functions mean. True and false are 1 and 0.

use std::ops::Range;

use super::number_tests::{gcd, is_fibonacci, is_power, is_prime, is_square, raise};

/// What a claim can ask the solver about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The Grundy value.
    Value,
    Loses,
}

/// What a claim can ask of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Total,
    Heaps,
    Largest,
    Smallest,
    Xor,
    NimSum,
    Paired,
}

/// What a formula can ask of a move: the heap, the quantity, and the larger and smaller parts left.
/// In a `move:` formula, `X`, `Y` and `Z` are the piles before the move, and `A`, `B` and `C` those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Letter {
    N,
    K,
    A,
    B,
    C,
    X,
    Y,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    /// Counting heaps needs a position, so only a claim can use this.
    Count,
    Even,
    Odd,
    Square,
    Prime,
    Fibonacci,
    Abs,
    /// It rounds down, and is 0 for a negative number.
    Sqrt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Iff,
    Implies,
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    Exponent,
    /// This and those below are written as calls: `power(b, x)`.
    IsPower,
    Gcd,
    Min,
    Max,
}

#[derive(Debug)]
pub(crate) enum Expression {
    Number(i64),
    Measure(Measure),
    Letter(Letter),
    Call(Function, Box<Self>),
    /// A fact about these piles, or about the position in hand if there are none.
    Fact(Fact, Vec<Self>),
    /// Whether a number is in a set.
    Member(Box<Self>, Vec<i64>),
    Not(Box<Self>),
    /// The range is the operator's place in the text, which an overflow error points at.
    Binary(Operator, Range<usize>, Box<[Self; 2]>),
}

impl Expression {
    pub(crate) fn uses(&self, letter: Letter) -> bool {
        self.has_part(&|part| matches!(part, Self::Letter(named) if *named == letter))
    }

    pub(crate) fn asks_for(&self, fact: Fact) -> bool {
        self.has_part(&|part| matches!(part, Self::Fact(named, _) if *named == fact))
    }

    fn has_part(&self, is_sought: &dyn Fn(&Self) -> bool) -> bool {
        let parts: &[Self] = match self {
            Self::Number(_) | Self::Measure(_) | Self::Letter(_) => &[],
            Self::Call(_, inner) | Self::Member(inner, _) | Self::Not(inner) => {
                std::slice::from_ref(inner)
            }
            Self::Fact(_, piles) => piles,
            Self::Binary(_, _, sides) => &**sides,
        };
        is_sought(self) || parts.iter().any(|part| part.has_part(is_sought))
    }

    /// A bound on the size of its value while no letter is above `largest`.
    ///
    /// # Errors
    /// The place of an operator that may overflow.
    pub(crate) fn magnitude(&self, largest: i64) -> Result<i64, Range<usize>> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Measure(_) | Self::Letter(_) | Self::Fact(..) => Ok(largest),
            Self::Call(Function::Abs, inner) => inner.magnitude(largest),
            Self::Call(Function::Sqrt, inner) => inner.magnitude(largest).map(i64::isqrt),
            Self::Call(_, inner) | Self::Member(inner, _) | Self::Not(inner) => {
                inner.magnitude(largest).and(Ok(1))
            }
            Self::Binary(operator, place, sides) => {
                let (left, right) = (sides[0].magnitude(largest)?, sides[1].magnitude(largest)?);
                let bound = match operator {
                    Operator::Add | Operator::Subtract => left.checked_add(right),
                    Operator::Multiply => left.checked_mul(right),
                    Operator::Divide => Some(left),
                    Operator::Exponent => raise(left.max(1), right),
                    Operator::Xor => left.max(right).checked_mul(2),
                    Operator::Gcd | Operator::Min | Operator::Max => Some(left.max(right)),
                    Operator::Remainder => Some(match sides[1] {
                        Self::Number(1..) => right,
                        _ => left.max(right),
                    }),
                    _ => Some(1),
                };
                bound.ok_or_else(|| place.clone())
            }
        }
    }

    /// A number that `letter` is never above while this holds, where a plain comparison says so.
    pub(crate) fn ceiling(&self, letter: Letter) -> Option<i64> {
        let (operator, sides) = match self {
            Self::Member(inner, set) => {
                return Some(set.iter().max()? / inner.multiple_of(letter)?);
            }
            Self::Binary(operator, _, sides) => (operator, sides),
            _ => return None,
        };
        let ceilings = || sides.iter().map(|side| side.ceiling(letter));
        match (operator, &**sides) {
            (Operator::And, _) => ceilings().flatten().min(),
            (Operator::Or, _) => ceilings().collect::<Option<Vec<i64>>>()?.into_iter().max(),
            (Operator::Equal | Operator::AtMost, [side, Self::Number(most)])
            | (Operator::Equal | Operator::AtLeast, [Self::Number(most), side]) => {
                Some(most / side.multiple_of(letter)?)
            }
            (Operator::Less, [side, Self::Number(above)])
            | (Operator::Greater, [Self::Number(above), side]) => {
                Some((above - 1) / side.multiple_of(letter)?)
            }
            _ => None,
        }
    }

    /// Gives 1 for the letter itself, and 2 for `2k`.
    fn multiple_of(&self, letter: Letter) -> Option<i64> {
        match self {
            Self::Letter(named) => (*named == letter).then_some(1),
            Self::Binary(Operator::Multiply, _, sides) => match &**sides {
                [Self::Number(factor @ 1..), Self::Letter(named)] => {
                    (*named == letter).then_some(*factor)
                }
                _ => None,
            },
            _ => None,
        }
    }
}

impl Function {
    pub(crate) fn gives_a_number(self) -> bool {
        matches!(self, Self::Count | Self::Abs | Self::Sqrt)
    }

    #[inline]
    pub(crate) fn apply(self, number: i64) -> i64 {
        match self {
            Self::Count => 0,
            Self::Even => (number % 2 == 0).into(),
            Self::Odd => (number % 2 != 0).into(),
            Self::Square => is_square(number).into(),
            Self::Prime => is_prime(number).into(),
            Self::Fibonacci => is_fibonacci(number).into(),
            Self::Abs => number.saturating_abs(),
            Self::Sqrt => number.max(0).isqrt(),
        }
    }
}

impl Operator {
    pub(crate) fn is_comparison(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast
        )
    }

    pub(crate) fn overflows(self, left: i64, right: i64) -> bool {
        match self {
            Self::Add => left.checked_add(right).is_none(),
            Self::Subtract => left.checked_sub(right).is_none(),
            Self::Multiply => left.checked_mul(right).is_none(),
            Self::Exponent => raise(left, right).is_none(),
            Self::Divide => (left, right) == (i64::MIN, -1),
            _ => false,
        }
    }

    /// The result, if the left side alone decides it.
    pub(crate) fn decided_by(self, left: i64) -> Option<i64> {
        match (self, left) {
            (Self::And, 0) => Some(0),
            (Self::Or, 1) | (Self::Implies, 0) => Some(1),
            _ => None,
        }
    }

    /// The operands must not [overflow](Self::overflows).
    #[inline]
    pub(crate) fn apply(self, left: i64, right: i64) -> i64 {
        let rounds_down = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
        match self {
            Self::Or => left | right,
            Self::And => left & right,
            Self::Iff | Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::Implies | Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide if right == 0 => 0,
            Self::Divide => {
                let quotient = left.wrapping_div(right);
                quotient - i64::from(rounds_down(left.wrapping_sub(quotient.wrapping_mul(right))))
            }
            Self::Remainder if right == 0 => left,
            Self::Remainder => match left.wrapping_rem(right) {
                remainder if rounds_down(remainder) => remainder + right,
                remainder => remainder,
            },
            Self::Xor => left ^ right,
            Self::Exponent => raise(left, right).unwrap_or(0),
            Self::IsPower => is_power(left, right).into(),
            Self::Gcd => gcd(left, right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}
