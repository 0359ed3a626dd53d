//! Exhaustive, memoised search for the misère games that no theorem covers.

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::heap_ids::HeapIds;
use crate::heap_sum::Heap;
use crate::move_cache::MoveCache;
use crate::stop::Stop;
use crate::unsolved::STOPPED;
use crate::{Outcome, Sequence, Unsolved};

/// The most positions that the misère search remembers.
pub const SEARCH_POSITIONS: u32 = 900_000;
/// The most memory, in bytes, that the misère search uses for them.
pub const SEARCH_BYTES: u32 = 64_000_000;
/// The most tokens, in heaps that can still be played, of a position that is searched at all.
pub const SEARCH_TOKENS: u32 = 500;

/// What a remembered position costs besides its heaps: its table slot and its allocation.
const ENTRY_BYTES: usize = 48;
const FAILURES_KEPT: usize = 8;
/// The rough work of one step of the search, besides a look at each option.
const WORK_PER_STEP: u32 = 512;

/// The ids of the heaps that have a move, in increasing order.
type PositionKey = Box<[u16]>;

/// A position on the path from the root, and its options that are still unsettled.
struct Frame {
    position: PositionKey,
    open: Vec<(u16, (u16, u16))>,
}

/// A search in progress. The stack is explicit, because a game can be longer than a browser's call
/// stack, and because the search can be stopped and resumed.
struct Traversal {
    root: PositionKey,
    stack: Vec<Frame>,
    /// Whether the mover wins the position just left.
    settled: Option<bool>,
    had_whole_budget: bool,
}

/// Whether the heaps that have a move hold few enough tokens to be searched.
pub(crate) fn is_searchable(playable: &[Heap]) -> bool {
    playable.iter().map(|heap| u64::from(heap.size)).sum::<u64>() <= SEARCH_TOKENS.into()
}

#[derive(Default)]
pub(crate) struct Search {
    heaps: HeapIds,
    mover_wins: FxHashMap<PositionKey, bool>,
    bytes: usize,
    /// Recent positions that passed the budget, so that asking again fails at once.
    failures: Vec<PositionKey>,
    budget: Budget,
    stopped_traversal: Option<Traversal>,
}

impl Search {
    /// Opens a question's budget. Returns false if one is open already.
    pub(crate) fn begin(&mut self, question: impl std::hash::Hash) -> bool {
        self.budget.open(question, self.mover_wins.is_empty())
    }

    /// Clears the memory if the question ran out of room because of earlier ones. Returns whether
    /// it did.
    pub(crate) fn make_room(&mut self) -> bool {
        let is_owed_room = self.budget.renew();
        if is_owed_room {
            self.mover_wins.clear();
            (self.bytes, self.stopped_traversal) = (0, None);
        }
        is_owed_room
    }

    pub(crate) fn end(&mut self) {
        self.budget.close();
    }

    pub(crate) fn remembered(&self) -> u32 {
        self.mover_wins.len() as u32
    }

    fn is_full(&self) -> bool {
        self.remembered() >= SEARCH_POSITIONS || self.bytes >= SEARCH_BYTES as usize
    }

    /// `playable` must hold only the heaps that have a move.
    pub(crate) fn outcome(
        &mut self,
        playable: &[Heap],
        sequences: &mut [Sequence],
        move_cache: &mut MoveCache,
        stop: &mut Stop,
    ) -> Result<Outcome, Unsolved> {
        if !is_searchable(playable) {
            return Err(Unsolved::TooLargeToSearch);
        }
        let mut position = Vec::new();
        for &heap in playable {
            let id = self.heaps.id(&mut sequences[heap.game], heap, move_cache, stop)?;
            self.heaps.insert(&mut position, id);
        }
        if self.failures.iter().any(|failed| **failed == *position) {
            return Err(Unsolved::TooLargeToSearch);
        }
        self.solve(&position, stop).map(Outcome::from_mover_wins)
    }

    fn after(&self, position: &[u16], index: u16, parts: (u16, u16), into: &mut Vec<u16>) {
        into.clear();
        into.extend_from_slice(position);
        into.remove(index.into());
        self.heaps.insert(into, parts.0);
        self.heaps.insert(into, parts.1);
    }

    /// A full memo is kept, so that what it holds can still be looked up.
    fn solve(&mut self, root: &[u16], stop: &mut Stop) -> Result<bool, Unsolved> {
        if let Some(wins) = self.known(root) {
            return Ok(wins);
        }
        if stop.has_stopped() {
            return Err(STOPPED);
        }
        if self.is_full() {
            self.budget.run_out();
            return Err(Unsolved::TooLargeToSearch);
        }
        let resumed = self.stopped_traversal.take().filter(|traversal| *traversal.root == *root);
        let mut traversal = resumed.unwrap_or_else(|| self.start_traversal(root));
        let mut child = Vec::new();
        while !traversal.stack.is_empty() {
            if self.is_full() {
                self.budget.run_out();
                if traversal.had_whole_budget {
                    self.failures.insert(0, traversal.root);
                    self.failures.truncate(FAILURES_KEPT);
                }
                return Err(Unsolved::TooLargeToSearch);
            }
            let options = traversal.stack.last().map_or(0, |frame| frame.open.len() as u32);
            if stop.is_due_before(WORK_PER_STEP + options) {
                self.stopped_traversal = Some(traversal);
                return Err(STOPPED);
            }
            self.step(&mut traversal, &mut child);
        }
        Ok(traversal.settled == Some(true))
    }

    fn start_traversal(&mut self, root: &[u16]) -> Traversal {
        let (had_whole_budget, mut stack) = (self.mover_wins.is_empty(), Vec::new());
        let settled = self.enter(root, &mut stack);
        Traversal { root: root.into(), stack, settled, had_whole_budget }
    }

    /// Goes down into the next open option, or back up from a position that is settled.
    fn step(&mut self, traversal: &mut Traversal, child: &mut Vec<u16>) {
        let Some(frame) = traversal.stack.last_mut() else { return };
        let found_win = traversal.settled == Some(false);
        if let Some((index, parts)) = frame.open.pop().filter(|_| !found_win) {
            self.after(&frame.position, index, parts, child);
            traversal.settled = self.enter(child, &mut traversal.stack);
        } else if let Some(frame) = traversal.stack.pop() {
            self.remember(frame.position, found_win);
            traversal.settled = Some(found_win);
        }
    }

    fn known(&self, position: &[u16]) -> Option<bool> {
        if position.is_empty() { Some(true) } else { self.mover_wins.get(position).copied() }
    }

    /// Settles a position from the memo if it can, and otherwise pushes a frame for it.
    fn enter(&mut self, position: &[u16], stack: &mut Vec<Frame>) -> Option<bool> {
        if let Some(wins) = self.known(position) {
            return Some(wins);
        }
        let value = |size: u16| self.heaps.value(size);
        let nim_sum = position.iter().fold(0, |sum, &size| sum ^ value(size));
        let (mut open, mut promising) = (Vec::new(), Vec::new());
        let mut child = Vec::with_capacity(position.len() + 1);
        for (index, &size) in (0..).zip(position) {
            if index > 0 && position[usize::from(index) - 1] == size {
                continue;
            }
            for &parts in self.heaps.options(size) {
                self.after(position, index, parts, &mut child);
                match self.mover_wins.get(&child[..]) {
                    Some(true) => {}
                    Some(false) => {
                        self.remember(position.into(), true);
                        return Some(true);
                    }
                    // A move that wins in normal play often wins here too, so it is tried first.
                    None if nim_sum == value(size) ^ value(parts.0) ^ value(parts.1) => {
                        promising.push((index, parts));
                    }
                    None => open.push((index, parts)),
                }
            }
        }
        open.append(&mut promising);
        stack.push(Frame { position: position.into(), open });
        None
    }

    fn remember(&mut self, position: PositionKey, wins: bool) {
        self.bytes += ENTRY_BYTES + size_of_val(&*position);
        self.mover_wins.insert(position, wins);
    }
}
