//! Lasker's Nim: take any number, or split a heap in two.

use std::iter::successors;

use super::heap_rules::{ClosedForm, FROM_THE_END, HeapRules, SPLITS};
use crate::Nimber;
use crate::rules::number_list::NumberList;

pub(crate) struct Lasker;

impl Lasker {
    pub(crate) const FORMULA: &str = "take:k>=1;split:k=0";
    pub(crate) const CODE: &str = "4.(3)";
}

impl HeapRules for Lasker {
    fn takes(&self, size: u32) -> NumberList<'_> {
        NumberList::run(0, size + 1)
    }

    fn digit(&self, _size: u32, take: u32) -> u8 {
        if take == 0 { SPLITS } else { FROM_THE_END }
    }

    fn splits_without_taking(&self) -> bool {
        true
    }

    fn largest_heap(&self) -> u32 {
        4_000_000_000
    }

    fn closed_form(&self) -> Option<&'static ClosedForm> {
        Some(&ClosedForm { value: |size| Nimber(swapped(size)), moves_to })
    }
}

/// Swaps 4j + 3 with 4j + 4. That takes a heap to its value, and a value back to its heap.
fn swapped(number: u32) -> u32 {
    match number % 4 {
        0 => number.saturating_sub(1),
        3 => number.saturating_add(1),
        _ => number,
    }
}

fn moves_to(size: u32, Nimber(wanted): Nimber, offer: &mut dyn FnMut(u32, u32) -> bool) {
    let mut streams = [0, 1, 2, 3].map(|low| left_parts(size, wanted, low).peekable());
    while let Some(left) = streams.iter_mut().filter_map(|stream| stream.peek().copied()).min() {
        for stream in &mut streams {
            stream.next_if_eq(&left);
        }
        if !offer(0, left) {
            return;
        }
    }
    let left = swapped(wanted);
    if left < size {
        offer(size - left, left);
    }
}

/// The left parts of the splits that are worth `wanted`, among those whose value ends in the two
/// bits `low`, in increasing order.
///
/// A heap worth 4j + `low` has the size 4j + `OFFSETS[low]`. So the two parts' j have a known sum
/// and a known XOR. That fixes the bits they share, and each bit of the XOR can go to either.
fn left_parts(size: u32, wanted: u32, low: u32) -> impl Iterator<Item = u32> {
    const OFFSETS: [i64; 4] = [-1, 1, 2, 4];
    let (offset, size, xor) = (OFFSETS[low as usize], i64::from(size), i64::from(wanted >> 2));
    let eight_shared = size - offset - OFFSETS[(low ^ wanted & 3) as usize] - 4 * xor;
    let shared = eight_shared / 8;
    let exists = eight_shared >= 0 && eight_shared % 8 == 0 && shared & xor == 0;
    let subsets =
        successors(exists.then_some(0), move |&bits| (bits != xor).then_some((bits - xor) & xor));
    let lefts = subsets.map(move |bits| 4 * (shared | bits) + offset);
    lefts.filter(move |left| (1..size).contains(left)).map(|left| left as u32)
}
