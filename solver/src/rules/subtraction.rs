use std::{fmt, str::FromStr};

use super::text::{TextError, bounded, excerpt, list_items, write_list};

const MAX_MEMBERS: usize = 64;
const MAX_MEMBER: u32 = 10_000;

/// The quantities that a subtraction game lets a player take: 1 to 64 of them, none above 10,000.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubtractionSet(pub(super) Vec<u32>);

impl SubtractionSet {
    /// The members, in increasing order.
    pub fn members(&self) -> &[u32] {
        &self.0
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
