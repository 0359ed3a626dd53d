//! Sibert and Conway's theorem: misère Kayles has the normal-play outcome, except in nine families.

use std::fmt;

use RowCount::{Even, Odd, One};

use crate::Outcome;
use crate::text::write_list;

/// The row lengths that occur in any family.
const LENGTHS: [u32; 8] = [1, 4, 5, 9, 12, 17, 20, 25];

/// How many rows a [`KaylesTerm`] asks for. Zero is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum RowCount {
    Even,
    Odd,
    One,
}

/// How many rows there are, in total, of some lengths. As text: `E(4,1)`, `D(5)` or `25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the type's line says it")]
pub struct KaylesTerm {
    pub count: RowCount,
    pub lengths: &'static [u32],
}

const fn term(count: RowCount, lengths: &'static [u32]) -> KaylesTerm {
    KaylesTerm { count, lengths }
}

/// Each family comes with its misère outcome for the player to move.
const FAMILIES: [(Outcome, &[KaylesTerm]); 9] = [
    (Outcome::Win, &[term(Even, &[5]), term(Even, &[4, 1])]),
    (Outcome::Win, &[term(Even, &[17, 12, 9]), term(Even, &[20, 4, 1])]),
    (Outcome::Win, &[term(One, &[25]), term(Even, &[17, 12, 9]), term(Odd, &[20, 4, 1])]),
    (Outcome::Loss, &[term(Odd, &[5]), term(Odd, &[4, 1])]),
    (Outcome::Loss, &[term(Even, &[5]), term(Odd, &[4, 1])]),
    (Outcome::Loss, &[term(Odd, &[9]), term(Even, &[4, 1])]),
    (Outcome::Loss, &[term(One, &[12]), term(Even, &[4, 1])]),
    (Outcome::Loss, &[term(Even, &[17, 12, 9]), term(Odd, &[20, 4, 1])]),
    (Outcome::Loss, &[term(One, &[25]), term(Odd, &[9]), term(Odd, &[4, 1])]),
];

/// A family of Kayles positions in which misère play reverses the normal-play outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KaylesFamily(usize);

impl KaylesFamily {
    /// All nine families.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FAMILIES.len()).map(Self)
    }

    /// The first family that these rows are in, if they are an exception.
    pub fn of(rows: &[u32]) -> Option<Self> {
        LengthCounts::of(rows).family()
    }

    /// What its positions are made of. No other row may be present.
    pub fn terms(self) -> &'static [KaylesTerm] {
        FAMILIES[self.0].1
    }

    /// The misère outcome for the player to move.
    pub fn outcome(self) -> Outcome {
        FAMILIES[self.0].0
    }
}

impl fmt::Display for KaylesTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = match self.count {
            Even => ("E(", ")"),
            Odd => ("D(", ")"),
            One => ("", ""),
        };
        f.write_str(before)?;
        write_list(f, self.lengths)?;
        f.write_str(after)
    }
}

impl fmt::Display for KaylesFamily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.terms().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for KaylesFamily {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for KaylesFamily {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let named = Self::all().find(|family| family.to_string() == name);
        named.ok_or_else(|| serde::de::Error::custom("no such family"))
    }
}

/// How many rows a position has of each length that matters.
#[derive(Clone, Copy, Default)]
pub(crate) struct LengthCounts {
    listed: [u32; LENGTHS.len()],
    others: u32,
}

impl LengthCounts {
    pub(crate) fn of(rows: &[u32]) -> Self {
        rows.iter().fold(Self::default(), |length_counts, &row| length_counts.with(row))
    }

    pub(crate) fn with(self, row: u32) -> Self {
        self.adjusted(row, 1)
    }

    pub(crate) fn without(self, row: u32) -> Self {
        self.adjusted(row, -1)
    }

    fn adjusted(mut self, row: u32, change: i32) -> Self {
        if row > 0 {
            let slot = LENGTHS.iter().position(|&length| length == row);
            let count = slot.map_or(&mut self.others, |slot| &mut self.listed[slot]);
            *count = count.saturating_add_signed(change);
        }
        self
    }

    /// Whether misère play reverses the normal-play outcome.
    pub(crate) fn is_exception(&self) -> bool {
        self.family().is_some()
    }

    fn family(&self) -> Option<KaylesFamily> {
        (self.others == 0)
            .then(|| KaylesFamily::all().find(|family| self.belongs_to(family.terms())))?
    }

    fn belongs_to(&self, family: &[KaylesTerm]) -> bool {
        let mut unexplained: u32 = self.listed.iter().sum();
        let terms_hold = family.iter().all(|&KaylesTerm { count, lengths }| {
            let rows: u32 = (LENGTHS.iter().zip(self.listed))
                .filter(|(length, _)| lengths.contains(length))
                .map(|(_, rows)| rows)
                .sum();
            unexplained -= rows;
            match count {
                Even => rows.is_multiple_of(2),
                Odd => !rows.is_multiple_of(2),
                One => rows == 1,
            }
        });
        terms_hold && unexplained == 0
    }
}
