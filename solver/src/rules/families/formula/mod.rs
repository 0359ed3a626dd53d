//! Games whose moves are those for which a condition holds.

mod batches;
mod condition;
mod table;

use std::sync::Arc;
use std::{fmt, str::FromStr};

pub(crate) use batches::Batches;
pub(crate) use table::MoveTable;

use super::heap_rules::{FROM_THE_END, HeapRules, PeriodTheorem, SPLITS, Structure};
use crate::language::Letter;
use crate::rules::number_list::NumberList;
use crate::text::{TextError, is_word};
use crate::{Dialect, SyntaxError};
use condition::Condition;

/// The work that a quick look for a move may spend on takes, and again on splits. It is some tens
/// of microseconds.
const QUICK_LOOK: u32 = 12_000;
/// The work that checking a move may spend to give a refusal its most exact cause.
const LOOK_FOR_A_CAUSE: u32 = 800;
/// What listing a candidate costs besides evaluating it.
const WORK_PER_LISTED_MOVE: u32 = 8;

/// A game by formula: `take:F`, `split:G`, or both with a semicolon between.
///
/// `take:` takes k ≥ 1 from a heap of n when F holds. `split:` takes k ≥ 0 and leaves two heaps
/// a ≥ b ≥ 1 when G holds. Both are in the language of [claims](crate::study::test_claim).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    take: Option<Arc<Condition>>,
    split: Option<Arc<Condition>>,
}

impl Formula {
    pub(crate) const SQUARES: &str = "take:square(k)";

    /// The condition after `take:`, in its tidied spelling.
    pub fn take(&self) -> Option<&str> {
        Some(&self.take.as_ref()?.text)
    }

    /// The condition after `split:`, in its tidied spelling.
    pub fn split(&self) -> Option<&str> {
        Some(&self.split.as_ref()?.text)
    }

    pub(crate) fn batches(&self, size: u32) -> Batches {
        Batches::new(self.take.as_ref(), self.split.as_ref(), size)
    }

    pub(crate) fn empty_table(&self, size: u32) -> MoveTable {
        MoveTable::new(size, self.splits_by_taking(), self.batches(size))
    }

    /// The quantities that `split:` might allow.
    fn splitting_takes(&self, size: u32) -> std::ops::Range<u32> {
        let most = |split: &Arc<Condition>| split.most_taken.saturating_add(1);
        0..self.split.as_ref().map_or(0, most).min(size.saturating_sub(1))
    }

    fn can_take(&self, size: u32, take: u32) -> bool {
        (1..=size).contains(&take)
            && self.take.as_ref().is_some_and(|condition| condition.holds([size, take, 0, 0]))
    }
}

impl HeapRules for Formula {
    fn takes(&self, size: u32) -> NumberList<'_> {
        let mut takes: Vec<u32> = self.splitting_takes(size).collect();
        let others = self.batches(size).only_takes_from((takes.len() as u32).max(1));
        takes.extend(others.flat_map(|batch| batch.numbers));
        NumberList::Listed(takes.into())
    }

    /// Where the splits are too many to try, the digit allows a split, and
    /// [`Self::allows_split`] decides.
    fn digit(&self, size: u32, take: u32) -> u8 {
        let may_split = self.splitting_takes(size).contains(&take)
            && self.batches(size).only_splits_by(take).any_within(LOOK_FOR_A_CAUSE) != Some(false);
        u8::from(self.can_take(size, take)) * FROM_THE_END + u8::from(may_split) * SPLITS
    }

    fn allows_split(&self, size: u32, take: u32, left: u32) -> bool {
        let right = size - take - left;
        let letters = [size, take, left.max(right), left.min(right)];
        self.split.as_ref().is_some_and(|condition| condition.holds(letters))
    }

    fn splits_without_taking(&self) -> bool {
        self.split.as_ref().is_some_and(|condition| condition.may_hold_without_taking())
    }

    fn splits_by_taking(&self) -> bool {
        self.split.as_ref().is_some_and(|split| split.most_taken > 0)
    }

    fn placements(&self, size: u32, take: u32) -> NumberList<'static> {
        let may_split = self.splitting_takes(size).contains(&take);
        let splits = may_split.then(|| self.batches(size).only_splits_by(take));
        let parts = splits.into_iter().flatten().flat_map(|batch| batch.numbers);
        let rest = size.saturating_sub(take);
        table::placements(rest, parts, self.can_take(size, take), self.splits_by_taking())
    }

    fn has_move(&self, size: u32) -> bool {
        self.batches(size).any(|batch| !batch.numbers.is_empty())
    }

    fn has_move_quickly(&self, size: u32) -> Option<bool> {
        let batches = self.batches(size);
        let can_take = batches.clone().only_takes_from(1).any_within(QUICK_LOOK);
        if can_take == Some(true) {
            return can_take;
        }
        match batches.only_splits().any_within(QUICK_LOOK) {
            Some(false) => can_take,
            can_split => can_split,
        }
    }

    fn candidate_count(&self, size: u32) -> usize {
        (self.splitting_takes(size).end / 2 + 1).saturating_mul(size) as usize
    }

    fn listing_cost(&self, size: u32) -> u64 {
        self.batches(size).work_left(WORK_PER_LISTED_MOVE)
    }

    fn largest_heap(&self) -> u32 {
        self.take
            .iter()
            .chain(&self.split)
            .map(|condition| condition.largest_heap)
            .min()
            .unwrap_or(0)
    }

    /// A condition on `k` alone that plainly has a largest `k` is a finite subtraction set.
    fn period_theorem(&self) -> Option<PeriodTheorem> {
        let most = self.take.as_ref().filter(|_| self.only_subtracts())?.most_taken;
        (1..=self.largest_heap()).contains(&most).then_some(PeriodTheorem::Window(most))
    }

    fn structure(&self) -> Structure {
        if self.only_subtracts() { Structure::Quantities } else { Structure::Formula }
    }

    fn only_subtracts(&self) -> bool {
        self.split.is_none() && self.take.iter().all(|take| !take.expression.uses(Letter::N))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let take = self.take().map(|take| format!("take:{take}"));
        let split = self.split().map(|split| format!("split:{split}"));
        f.write_str(&take.into_iter().chain(split).collect::<Vec<_>>().join(";"))
    }
}

impl FromStr for Formula {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (mut formula, mut start) = (Self { take: None, split: None }, 0);
        for part in text.trim_end().trim_end_matches(';').split(';') {
            let whole = start..start + part.chars().count();
            let refusal = |cause| TextError::Formula { place: whole.clone(), cause };
            let (slot, dialect, body) = match part.split_once(':') {
                Some((word, body)) if is_word(word, "take") => {
                    (&mut formula.take, Dialect::Take, body)
                }
                Some((word, body)) if is_word(word, "split") => {
                    (&mut formula.split, Dialect::Split, body)
                }
                _ => return Err(refusal(SyntaxError::MissingPrefix)),
            };
            let offset = whole.end - body.chars().count();
            let condition =
                Condition::parse(body, dialect).map_err(|error| TextError::Formula {
                    place: offset + error.place.start..offset + error.place.end,
                    cause: error.cause,
                })?;
            if slot.replace(Arc::new(condition)).is_some() {
                return Err(refusal(SyntaxError::RepeatedPrefix));
            }
            start = whole.end + 1;
        }
        Ok(formula)
    }
}
