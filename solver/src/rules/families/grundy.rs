//! Grundy's game: split a heap into two that differ.

use super::heap_rules::{FiniteRule, HeapRules, SPLITS, Structure};
use crate::MAX_RANGE;
use crate::rules::number_list::NumberList;

pub(crate) struct Grundy;

impl Grundy {
    pub(crate) const FORMULA: &str = "split:k=0 and a!=b";
}

impl HeapRules for Grundy {
    fn takes(&self, _size: u32) -> NumberList<'_> {
        NumberList::run(0, 1)
    }

    fn digit(&self, _size: u32, take: u32) -> u8 {
        if take == 0 { SPLITS } else { 0 }
    }

    fn splits_without_taking(&self) -> bool {
        true
    }

    fn placements(&self, size: u32, take: u32) -> NumberList<'static> {
        match size {
            _ if take > 0 || size < 3 => NumberList::NONE,
            _ if size.is_multiple_of(2) => NumberList::AllBut { last: size - 1, hole: size / 2 },
            _ => NumberList::run(1, size - 1),
        }
    }

    fn largest_take(&self) -> Option<u32> {
        Some(0)
    }

    fn largest_heap(&self) -> u32 {
        // No theorem proves a period for this game, so no larger heap could ever get a value.
        MAX_RANGE
    }

    fn structure(&self) -> Structure {
        Structure::Finite(FiniteRule { splitting: vec![0], is_unequal: true, ..Default::default() })
    }
}
