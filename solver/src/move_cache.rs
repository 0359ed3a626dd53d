//! Remembers the moves of formula games, so that a question can stop in the middle of one heap and
//! resume there. Other games list their moves quickly enough, and are not cached.

use rustc_hash::FxHashMap;

use crate::heap_sum::Heap;
use crate::rules::families::MoveTable;
use crate::rules::{MoveList, count_of_parity};
use crate::stop::Stop;
use crate::{Formula, HeapRuleset, Unsolved};

/// How much of the tables is kept from one question to the next.
const MOST_BYTES_KEPT: usize = 1 << 20;
const MOST_COUNTS_KEPT: usize = 10_000;

#[derive(Default)]
pub(crate) struct MoveCache {
    tables: FxHashMap<Heap, MoveTable>,
    bytes: usize,
    /// These outlive the tables, since a random move needs every heap's count but one heap's moves.
    counts: FxHashMap<Heap, [u64; 2]>,
}

impl MoveCache {
    #[inline]
    pub(crate) fn list<'a>(
        &'a mut self,
        ruleset: &'a HeapRuleset,
        heap: Heap,
        stop: &mut Stop,
    ) -> Result<MoveList<'a>, Unsolved> {
        let table = match ruleset {
            HeapRuleset::Formula(formula) => Some(self.fill(formula, heap, stop, |_| false)?),
            _ => None,
        };
        Ok(MoveList::new(ruleset, heap.size).with_table(table))
    }

    /// `parity` keeps only the odd (1) or the even (0) quantities.
    #[inline]
    pub(crate) fn count(
        &mut self,
        ruleset: &HeapRuleset,
        heap: Heap,
        parity: Option<u32>,
        stop: &mut Stop,
    ) -> Result<u64, Unsolved> {
        Ok(match ruleset {
            HeapRuleset::Formula(formula) => {
                count_of_parity(self.counts(formula, heap, stop)?, parity)
            }
            _ => MoveList::new(ruleset, heap.size).count(parity),
        })
    }

    pub(crate) fn has_move(
        &mut self,
        ruleset: &HeapRuleset,
        heap: Heap,
        stop: &mut Stop,
    ) -> Result<bool, Unsolved> {
        Ok(match ruleset {
            HeapRuleset::Formula(formula) if heap.size <= ruleset.largest_heap() => {
                self.fill(formula, heap, stop, MoveTable::has_move)?.has_move()
            }
            _ => ruleset.has_move(heap.size),
        })
    }

    /// Call it only between questions, because one that lost its tables half way might never finish.
    pub(crate) fn forget_if_large(&mut self) {
        if self.bytes > MOST_BYTES_KEPT {
            (self.tables, self.bytes) = (FxHashMap::default(), 0);
        }
        if self.counts.len() > MOST_COUNTS_KEPT {
            self.counts = FxHashMap::default();
        }
    }

    fn counts(
        &mut self,
        formula: &Formula,
        heap: Heap,
        stop: &mut Stop,
    ) -> Result<[u64; 2], Unsolved> {
        if let Some(&counts) = self.counts.get(&heap) {
            return Ok(counts);
        }
        let counts = self.fill(formula, heap, stop, |_| false)?.counts_by_parity();
        self.counts.insert(heap, counts);
        Ok(counts)
    }

    /// Works on a heap's table until it is complete, or `is_enough` accepts it.
    fn fill(
        &mut self,
        formula: &Formula,
        heap: Heap,
        stop: &mut Stop,
        is_enough: fn(&MoveTable) -> bool,
    ) -> Result<&MoveTable, Unsolved> {
        let table = self.tables.entry(heap).or_insert_with(|| {
            let table = formula.empty_table(heap.size);
            self.bytes += table.bytes();
            table
        });
        let needs_work = |table: &MoveTable| !table.is_complete() && !is_enough(table);
        if needs_work(table) {
            let (bytes_before, mut result) = (table.bytes(), Ok(()));
            while result.is_ok() && needs_work(table) {
                result = stop.run(|| table.advance());
            }
            self.bytes += table.bytes() - bytes_before;
            result?;
        }
        Ok(table)
    }
}
