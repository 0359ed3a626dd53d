//! One half of a formula: the condition after `take:` or after `split:`.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use crate::language::{self, ClaimError, Expression, Letter, Letters, NumberColumn};
use crate::{Dialect, SyntaxError};

/// A split that can take more than this has too many moves for a large heap.
const FEW_TAKEN: u32 = 32;

#[derive(Debug)]
pub(super) struct Condition {
    pub(super) text: String,
    pub(super) expression: Expression,
    /// The condition never holds for a larger `k`.
    pub(super) most_taken: u32,
    /// Nothing in it can overflow up to this heap.
    pub(super) largest_heap: u32,
}

impl PartialEq for Condition {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Condition {}

impl Hash for Condition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl Condition {
    pub(super) fn parse(text: &str, dialect: Dialect) -> Result<Self, ClaimError> {
        let expression = language::parse(text, dialect)?;
        let ceiling = expression.ceiling(Letter::K);
        let most_taken = ceiling.map_or(u32::MAX, |most| most.clamp(0, u32::MAX.into()) as u32);
        let (higher_limits, lowest_limit): (&[u32], u32) = match dialect {
            Dialect::Split if most_taken > FEW_TAKEN => (&[2000], 500),
            Dialect::Split => (&[100_000, 10_000], 500),
            _ => (&[1_000_000, 100_000], 10_000),
        };
        expression.magnitude(lowest_limit.into()).map_err(|place| {
            ClaimError::new(&place, SyntaxError::MayOverflow { largest_heap: lowest_limit })
        })?;
        let fits = |limit: &u32| expression.magnitude((*limit).into()).is_ok();
        let largest_heap = higher_limits.iter().copied().find(fits).unwrap_or(lowest_limit);
        Ok(Self { text: language::tidied(text, dialect)?, expression, most_taken, largest_heap })
    }

    /// Evaluates one move, given as `[n, k, a, b]`.
    pub(super) fn holds(&self, letters: [u32; 4]) -> bool {
        self.expression.evaluate(&letters.map(constant)).holds_at(0)
    }

    /// The `quantities` that may be taken from a heap of `size`.
    pub(super) fn select_takes(&self, size: u32, quantities: RangeInclusive<u32>) -> Vec<u32> {
        self.select(quantities, size, |k, _| [constant(size), k, constant(0), constant(0)])
    }

    /// The smaller `parts` that may be left by taking `take` from a heap of `size`.
    pub(super) fn select_parts(
        &self,
        size: u32,
        take: u32,
        parts: RangeInclusive<u32>,
    ) -> Vec<u32> {
        self.select(parts, size - take, |b, a| [constant(size), constant(take), a, b])
    }

    /// Evaluates all of `numbers` in one walk of the expression. `letters` is given two columns: the
    /// numbers, and `total` minus each of them.
    fn select(
        &self,
        numbers: RangeInclusive<u32>,
        total: u32,
        letters: impl for<'a> Fn(NumberColumn<'a>, NumberColumn<'a>) -> Letters<'a>,
    ) -> Vec<u32> {
        // A half-open range is collected faster than an inclusive one.
        let (first, end) = (*numbers.start(), numbers.end() + 1);
        let mut chosen: Vec<u32> = (first..end).collect();
        let candidates: Vec<i64> = chosen.iter().map(|&number| number.into()).collect();
        let others: Vec<i64> = candidates.iter().map(|number| i64::from(total) - number).collect();
        let letters = letters(
            NumberColumn::Each(candidates[..].into()),
            NumberColumn::Each(others[..].into()),
        );
        let (truths, mut kept) = (self.expression.evaluate(&letters), 0);
        // The loop has no branch, because a formula such as `prime(k)` would make it unpredictable.
        for index in 0..chosen.len() {
            chosen[kept] = chosen[index];
            kept += usize::from(truths.holds_at(index));
        }
        chosen.truncate(kept);
        chosen
    }

    /// False only if the condition fails for `k` = 0 whatever the heap and its parts are.
    pub(super) fn may_hold_without_taking(&self) -> bool {
        let unknown = || NumberColumn::Each(Vec::new().into());
        let letters = [unknown(), constant(0), unknown(), unknown()];
        !matches!(self.expression.evaluate(&letters), NumberColumn::Same(0))
    }
}

fn constant(number: u32) -> NumberColumn<'static> {
    NumberColumn::Same(number.into())
}
