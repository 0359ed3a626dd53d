//! Evaluates a formula for many moves at once. The tree is walked once for a whole column, and
//! what is the same for every move is worked out once.

use std::borrow::Cow;

use super::expression::{Expression, Function, Operator};

#[derive(Clone)]
pub(crate) enum NumberColumn<'a> {
    Same(i64),
    Each(Cow<'a, [i64]>),
}

/// The values of `n`, `k`, `a` and `b`. All that vary have one length.
pub(crate) type Letters<'a> = [NumberColumn<'a>; 4];

/// Gives each variant a loop of its own, which the compiler can then vectorise.
macro_rules! for_the_variant {
    ($value:expr, $kind:ident::{$($variant:ident),+}, |$known:ident| $work:expr) => {
        match $value {
            $($kind::$variant => {
                let $known = || $kind::$variant;
                $work
            })+
        }
    };
}

impl Expression {
    /// The formula's [magnitude](Self::magnitude) must be known not to overflow. `letters` holds a
    /// column for each `Letter` in order, as far as the formula's dialect has them.
    pub(crate) fn evaluate<'a>(&self, letters: &[NumberColumn<'a>]) -> NumberColumn<'a> {
        match self {
            Self::Number(number) => NumberColumn::Same(*number),
            Self::Measure(_) | Self::Fact(..) => NumberColumn::Same(0),
            Self::Member(inner, set) => {
                inner.evaluate(letters).map(|number| set.contains(&number).into())
            }
            Self::Letter(letter) => letters[*letter as usize].clone(),
            Self::Not(inner) => inner.evaluate(letters).map(|truth| 1 - truth),
            Self::Call(function, inner) => {
                let inner = inner.evaluate(letters);
                for_the_variant!(
                    function,
                    Function::{Count, Even, Odd, Square, Prime, Fibonacci, Abs, Sqrt},
                    |known| inner.map(|number| known().apply(number))
                )
            }
            Self::Binary(operator, _, sides) => {
                let left = sides[0].evaluate(letters);
                if let NumberColumn::Same(left) = left
                    && let Some(decided) = operator.decided_by(left)
                {
                    return NumberColumn::Same(decided);
                }
                left.combine(*operator, sides[1].evaluate(letters))
            }
        }
    }
}

impl NumberColumn<'_> {
    pub(crate) fn holds_at(&self, index: usize) -> bool {
        match self {
            Self::Same(truth) => *truth != 0,
            Self::Each(truths) => truths[index] != 0,
        }
    }

    fn combine(self, operator: Operator, right: Self) -> Self {
        for_the_variant!(
            operator,
            Operator::{
                Iff, Implies, Or, And, Equal, Unequal, Less, AtMost, Greater, AtLeast, Add, Subtract,
                Multiply, Divide, Remainder, Xor, Exponent, IsPower, Gcd, Min, Max
            },
            |known| self.zip(right, |left, right| known().apply(left, right))
        )
    }

    fn map(self, change: impl Fn(i64) -> i64) -> Self {
        match self {
            Self::Same(number) => Self::Same(change(number)),
            Self::Each(mut numbers) => {
                numbers.to_mut().iter_mut().for_each(|number| *number = change(*number));
                Self::Each(numbers)
            }
        }
    }

    fn zip(self, other: Self, join: impl Fn(i64, i64) -> i64) -> Self {
        match (self, other) {
            (left, Self::Same(right)) => left.map(|left| join(left, right)),
            (Self::Same(left), right) => right.map(|right| join(left, right)),
            (Self::Each(mut lefts), Self::Each(rights)) => {
                for (left, &right) in lefts.to_mut().iter_mut().zip(&*rights) {
                    *left = join(*left, right);
                }
                Self::Each(lefts)
            }
        }
    }
}
