//! Nim: take any number.

use super::heap_rules::{ClosedForm, FROM_THE_END, HeapRules};
use crate::Nimber;
use crate::rules::number_list::NumberList;

pub(crate) struct Nim;

impl HeapRules for Nim {
    fn takes(&self, size: u32) -> NumberList<'_> {
        NumberList::run(1, size)
    }

    fn digit(&self, _size: u32, take: u32) -> u8 {
        if take == 0 { 0 } else { FROM_THE_END }
    }

    fn has_move(&self, size: u32) -> bool {
        size > 0
    }

    fn largest_heap(&self) -> u32 {
        u32::MAX
    }

    fn closed_form(&self) -> Option<&'static ClosedForm> {
        Some(&ClosedForm {
            value: Nimber,
            moves_to: |size, Nimber(left), offer| {
                if left < size {
                    offer(size - left, left);
                }
            },
        })
    }

    fn only_subtracts(&self) -> bool {
        true
    }
}
