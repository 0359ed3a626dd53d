//! The table of Kayles values.

use crate::{HeapRuleset, MAX_RANGE, Period, Sequence};

const LAST_ROW_SHOWN: u32 = 107;

/// The Grundy values of single Kayles rows, from the move rule alone.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct KaylesTable {
    /// From the row of no pins up.
    pub values: Vec<u32>,
    /// The proved period.
    pub period: Option<Period>,
    /// The rows whose value is not the one that the period gives.
    pub exceptions: Vec<u32>,
    /// The largest value of any row.
    pub largest: u32,
}

pub(super) fn study() -> KaylesTable {
    let mut sequence = Sequence::new(HeapRuleset::kayles());
    sequence.extend_to(MAX_RANGE);
    let values = |last: u32| (0..=last).filter_map(|pins| Some(sequence.get(pins)?.0));
    KaylesTable {
        values: values(LAST_ROW_SHOWN).collect(),
        period: sequence.period(),
        exceptions: (0..=sequence.range()).filter(|&pins| sequence.is_exception(pins)).collect(),
        largest: values(sequence.range()).max().unwrap_or(0),
    }
}
