//! Subtraction games: take a member of a set.

use std::{fmt, str::FromStr};

use super::heap_rules::{FROM_THE_END, HeapRules, PeriodTheorem, Structure};
use crate::rules::number_list::NumberList;
use crate::text::{TextError, bounded, excerpt, list_items, write_list};

const MAX_MEMBERS: usize = 1000;
const MAX_MEMBER: u32 = 1_000_000;
/// A shorter run of members is easier to read when it is written out.
const SHORTEST_RANGE: usize = 5;

/// The quantities that a subtraction game lets a player take: 1 to 1,000 of them, none above
/// 1,000,000.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SubtractionSet(Vec<u32>);

impl SubtractionSet {
    /// The members, in increasing order.
    pub fn members(&self) -> &[u32] {
        &self.0
    }

    /// The members as text, with each long run written as a range.
    pub(crate) fn short_text(&self) -> String {
        let mut items = Vec::new();
        for run in self.0.chunk_by(|member, next| member + 1 == *next) {
            if run.len() >= SHORTEST_RANGE {
                items.push(format!("{}-{}", run[0], run[run.len() - 1]));
            } else {
                items.extend(run.iter().map(u32::to_string));
            }
        }
        items.join(",")
    }

    pub(crate) fn one_two_three() -> Self {
        Self(vec![1, 2, 3])
    }
}

impl HeapRules for SubtractionSet {
    fn takes(&self, size: u32) -> NumberList<'_> {
        NumberList::Listed(self.0[..self.0.partition_point(|&member| member <= size)].into())
    }

    fn digit(&self, _size: u32, take: u32) -> u8 {
        self.0.binary_search(&take).map_or(0, |_| FROM_THE_END)
    }

    fn has_move(&self, size: u32) -> bool {
        size >= self.0[0]
    }

    fn largest_take(&self) -> Option<u32> {
        self.0.last().copied()
    }

    fn largest_heap(&self) -> u32 {
        u32::MAX
    }

    fn period_theorem(&self) -> Option<PeriodTheorem> {
        self.largest_take().map(PeriodTheorem::Window)
    }

    fn structure(&self) -> Structure {
        Structure::Quantities
    }

    fn only_subtracts(&self) -> bool {
        true
    }
}

impl fmt::Display for SubtractionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &self.0)
    }
}

impl FromStr for SubtractionSet {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut members = Vec::new();
        for item in join_spaced_ranges(list_items(text)?) {
            let (low, high) = range(&item)?;
            for member in low..=high {
                if let Err(place) = members.binary_search(&member) {
                    members.insert(place, member);
                }
                if members.len() > MAX_MEMBERS {
                    return Err(TextError::TooManyMembers);
                }
            }
        }
        match members.first() {
            None => Err(TextError::EmptySet),
            Some(0) => Err(TextError::ZeroMember),
            Some(_) => Ok(Self(members)),
        }
    }
}

/// Makes one item of `1 - 3`, which the list's separators cut into three.
fn join_spaced_ranges(items: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    let mut open = false;
    for item in items {
        let is_dash = item == "-" || item == "..";
        match joined.last_mut() {
            Some(last) if open || is_dash => last.push_str(&item),
            _ => joined.push(item),
        }
        open = is_dash;
    }
    joined
}

fn range(item: &str) -> Result<(u32, u32), TextError> {
    let member = |text: &str| bounded(text, MAX_MEMBER, TextError::MemberTooLarge);
    let (low, high) = match item.split_once("..").or_else(|| item.split_once('-')) {
        Some((low, high)) if !low.is_empty() && !high.is_empty() => {
            (member(low)?, member(high.trim_start_matches('.'))?)
        }
        _ => (member(item)?, member(item)?),
    };
    if low > high {
        return Err(TextError::BackwardRange(excerpt(item)));
    }
    Ok((low, high))
}
