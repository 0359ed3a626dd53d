//! Finds the period that a run of values suggests, and says how long a run proves it.

use super::values::Value;
use crate::rules::families::PeriodTheorem;

/// A proved period: G(n + `length`) = G(n) for every n from `start` on. Both are the least such.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Period {
    /// The period.
    pub length: u32,
    /// The preperiod.
    pub start: u32,
    /// The proof is that the equation holds for `start` ≤ n < `checked_to`.
    pub checked_to: u32,
}

impl Period {
    /// How many values the proof reads.
    pub(crate) fn values_needed(self) -> usize {
        self.checked_to as usize + self.length as usize
    }
}

/// How many values there should be at the next check for a period, after a check at `count`.
pub(super) fn next_period_check(theorem: PeriodTheorem, count: usize) -> usize {
    match theorem {
        PeriodTheorem::Window(_) => count + count / 8,
        // The window of `candidate` shows a period from four fifths of the run that proves it.
        PeriodTheorem::GuySmith(_) => count + count / 4,
    }
}

/// The least period that the end of `values` shows, from heap `least_start` or later. It is proved
/// only once there are [`Period::values_needed`] of them.
pub(crate) fn candidate<V: Value>(
    theorem: PeriodTheorem,
    values: &[V],
    least_start: u32,
) -> Option<Period> {
    // Guy and Smith's test needs about half of the run to repeat. A shorter window sees the
    // period coming, so that the sequence can stop at the very heap that completes the proof.
    let window = match theorem {
        PeriodTheorem::Window(reach) => reach as usize,
        PeriodTheorem::GuySmith(_) => values.len() * 3 / 8,
    };
    let length = least_repeat(values, window)?;
    let start = (0..values.len() - length)
        .rfind(|&n| values[n] != values[n + length])
        .map_or(least_start, |n| n as u32 + 1);
    let length = length as u32;
    let checked_to = match theorem {
        PeriodTheorem::Window(reach) => start + reach,
        PeriodTheorem::GuySmith(reach) => 2 * start.max(1) + length + reach,
    };
    Some(Period { length, start, checked_to })
}

/// The least shift at which the last `window` values stand earlier too. A rolling hash keeps it
/// linear without memory of its own, and every hit is compared in full.
fn least_repeat<V: Value>(values: &[V], window: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let last = values.len().checked_sub(window).filter(|_| window > 0)?;
    let tail = &values[last..];
    let push = |hash: u64, value: V| hash.wrapping_mul(BASE).wrapping_add(value.index() as u64);
    let target = tail.iter().rev().fold(0, |hash, &value| push(hash, value));
    let leaving_weight = BASE.wrapping_pow(window as u32);
    let mut hash = target;
    for from in (0..last).rev() {
        let leaving = leaving_weight.wrapping_mul(values[from + window].index() as u64);
        hash = push(hash, values[from]).wrapping_sub(leaving);
        if hash == target && values[from..from + window] == *tail {
            return Some(last - from);
        }
    }
    None
}
