//! Runs the scan of one heap, and keeps it if the question may be resumed.

use super::HeapSolver;
use super::scan::{Goal, Scan};
use crate::Move;
use crate::heap_sum::Heap;
use crate::unsolved::{STOPPED, Unsolved};

/// A row up to this long is scanned again whenever a question is resumed.
const SHORT_ROW: u32 = 32;

impl HeapSolver {
    /// Adds to `found` the heap's first `limit` winning moves, from `start` on.
    pub(super) fn scan_heap(
        &mut self,
        heap: Heap,
        start: Move,
        goal: Goal,
        limit: usize,
        found: &mut Vec<Move>,
    ) -> Result<(), Unsolved> {
        let Self { sequences, quotients, stop, scans, move_cache, .. } = self;
        let (sequence, quotient, pile) = (&sequences[heap.game], &quotients[heap.game], start.pile);
        let ruleset = sequence.ruleset();
        if let (Some(form), Goal::Value { value, .. }) = (ruleset.rules().closed_form(), goal) {
            let enough = found.len().saturating_add(limit);
            (form.moves_to)(heap.size, value, &mut |take, left| {
                if found.len() < enough && (take, left) >= (start.take, start.left) {
                    found.push(Move { pile, take, left });
                }
                found.len() < enough
            });
            return Ok(());
        }
        let has_many_moves = ruleset.can_split() || ruleset.largest_take().is_none();
        let may_stop =
            stop.is_armed() && heap.size > SHORT_ROW && has_many_moves && !ruleset.is_named();
        let wanted = match goal {
            Goal::Value { value, .. } => (value.0, 0),
            Goal::LosingBeside(others) => (others.into(), quotient.order()),
        };
        let key = (heap, (start.take, start.left), wanted, limit);
        let is_done = |scan: &&Scan| scan.is_done(heap.size, limit);
        if let Some(scan) = may_stop.then(|| scans.get(key)).flatten().filter(is_done) {
            found.extend(scan.moves(pile));
            return Ok(());
        }
        let moves = move_cache.list(ruleset, heap, stop)?;
        // Passing over illegal quantities is work too, and a large heap can have a million.
        let skipped_work = ruleset.largest_take().unwrap_or(heap.size) / 16;
        if may_stop && scans.get(key).is_none() && stop.is_due_before(skipped_work) {
            return Err(STOPPED);
        }
        let mut scan = (may_stop.then(|| scans.take(key)).flatten()).unwrap_or(Scan::new(start));
        let stop = may_stop.then_some(stop);
        let ending = match goal {
            Goal::Value { value: wanted, others } => {
                let value = |size: u32| sequence.get(size).unwrap_or_default();
                let wins = |left: u32, right: u32| {
                    let balances = value(left) ^ value(right) == wanted;
                    balances
                        != others.is_some_and(|rows| rows.with(left).with(right).is_exception())
                };
                scan.advance(moves, sequence.period(), wins, limit, stop)
            }
            Goal::LosingBeside(others) => {
                let wins = |left: u32, right: u32| {
                    quotient.is_losing(quotient.with(quotient.with(others, left), right))
                };
                scan.advance(moves, quotient.period(), wins, limit, stop)
            }
        };
        found.extend(scan.moves(pile));
        if may_stop {
            scans.keep(key, scan);
        }
        ending
    }
}
