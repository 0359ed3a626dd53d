//! A parsed claim, and its value on a position. True and false are 1 and 0.

use std::ops::Range;

use super::ClaimError;
use crate::Nimber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Total,
    Heaps,
    Largest,
    Smallest,
    Xor,
    NimSum,
    Paired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    Count,
    Even,
    Odd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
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
}

pub(super) enum Expression {
    Number(i64),
    Measure(Measure),
    Call(Function, Box<Self>),
    Not(Box<Self>),
    /// With the operator's place in the text, for an overflow to point at.
    Binary(Operator, Range<usize>, Box<[Self; 2]>),
}

impl Expression {
    pub(super) fn evaluate(&self, heaps: &[u32], nim_sum: Nimber) -> Result<i64, ClaimError> {
        let value = |inner: &Self| inner.evaluate(heaps, nim_sum);
        Ok(match self {
            Self::Number(number) => *number,
            Self::Measure(measure) => measure.of(heaps, nim_sum).into(),
            Self::Call(Function::Count, size) => count(heaps, value(size)?).into(),
            Self::Call(Function::Even, number) => (value(number)? % 2 == 0).into(),
            Self::Call(Function::Odd, number) => (value(number)? % 2 != 0).into(),
            Self::Not(inner) => (value(inner)? == 0).into(),
            Self::Binary(operator, place, sides) => match (operator, value(&sides[0])?) {
                (Operator::And, 0) => 0,
                (Operator::Or, 1) => 1,
                (_, left) => operator.apply(left, value(&sides[1])?).ok_or_else(|| {
                    ClaimError::new(
                        place,
                        "this overflows. Numbers must stay below about 9 × 10¹⁸.",
                    )
                })?,
            },
        })
    }
}

fn count(heaps: &[u32], size: i64) -> u32 {
    heaps.iter().filter(|&&heap| i64::from(heap) == size).count() as u32
}

impl Measure {
    fn of(self, heaps: &[u32], nim_sum: Nimber) -> u32 {
        let mut sizes = heaps.iter().copied().filter(|&size| size > 0);
        match self {
            Self::Total => sizes.sum(),
            Self::Heaps => sizes.count() as u32,
            Self::Largest => sizes.max().unwrap_or(0),
            Self::Smallest => sizes.min().unwrap_or(0),
            Self::Xor => sizes.fold(0, |xor, size| xor ^ size),
            Self::NimSum => nim_sum.0,
            Self::Paired => sizes.all(|size| count(heaps, size.into()).is_multiple_of(2)).into(),
        }
    }
}

impl Operator {
    /// `None` on overflow. `and` and `or` get here only when the left side did not decide.
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        let rounds_down = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
        Some(match self {
            Self::Or | Self::And => right,
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::Add => left.checked_add(right)?,
            Self::Subtract => left.checked_sub(right)?,
            Self::Multiply => left.checked_mul(right)?,
            Self::Divide if right == 0 => 0,
            Self::Divide => left.checked_div(right)? - i64::from(rounds_down(left % right)),
            Self::Remainder if right == 0 => left,
            Self::Remainder => match left.wrapping_rem(right) {
                remainder if rounds_down(remainder) => remainder + right,
                remainder => remainder,
            },
        })
    }
}
