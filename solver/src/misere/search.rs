//! Exhaustive, memoised search for the misère games that no theorem covers.

use rustc_hash::FxHashMap;

use crate::{Outcome, Ruleset, Sequence, Unsolved};

/// The most positions that the misère search remembers.
pub const SEARCH_POSITIONS: u32 = 900_000;
/// The most memory, in bytes, that the misère search uses for them.
pub const SEARCH_BYTES: u32 = 64_000_000;
/// The most tokens, in heaps that can still be played, of a position that is searched at all.
pub const SEARCH_TOKENS: u32 = 500;

/// What a remembered position costs besides its heaps: its table slot and its allocation.
const ENTRY_BYTES: usize = 48;
const REPORT_EVERY: usize = 1 << 14;
const FAILURES_KEPT: usize = 8;

/// The heaps that matter, in increasing order.
type Position = Box<[u16]>;

/// What the search knows of one heap size.
struct Heap {
    /// The size that stands for this one: 0 if it has no move, and one size for all the heaps that
    /// last exactly one move.
    alias: u16,
    value: u32,
    options: Vec<(u16, u16)>,
}

/// A position on the path from the root, and its options that are still unsettled.
struct Frame {
    position: Position,
    open: Vec<(u16, (u16, u16))>,
}

#[derive(Default)]
pub(crate) struct Search {
    heaps: Vec<Heap>,
    /// The alias of the heaps that last one move. Two of them cancel in every misère sum.
    single_move: Option<u16>,
    mover_wins: FxHashMap<Position, bool>,
    bytes: usize,
    /// Recent positions that passed the budget, so that asking again fails at once.
    failures: Vec<Position>,
    pub(crate) observer: Option<fn(u32)>,
}

impl Search {
    pub(crate) fn outcome(
        &mut self,
        sequence: &mut Sequence,
        heaps: &[u32],
    ) -> Result<Outcome, Unsolved> {
        let live: Vec<u32> =
            heaps.iter().copied().filter(|&size| sequence.ruleset().has_move(size)).collect();
        if live.iter().map(|&size| u64::from(size)).sum::<u64>() > SEARCH_TOKENS.into() {
            return Err(Unsolved::TooLargeToSearch);
        }
        let mut position = Vec::new();
        for size in live {
            self.learn_heaps(sequence, size);
            self.insert(&mut position, self.heaps[size as usize].alias);
        }
        if self.failures.iter().any(|failed| **failed == *position) {
            return Err(Unsolved::TooLargeToSearch);
        }
        // Every position gets the whole budget, whatever earlier ones left in the memo.
        let started_empty = self.mover_wins.is_empty();
        let wins =
            self.solve(&position).or_else(|| (!started_empty).then(|| self.solve(&position))?);
        if wins.is_none() {
            self.failures.insert(0, position.into());
            self.failures.truncate(FAILURES_KEPT);
        }
        wins.map(Outcome::from_mover_wins).ok_or(Unsolved::TooLargeToSearch)
    }

    fn learn_heaps(&mut self, sequence: &mut Sequence, largest: u32) {
        sequence.extend_to(largest);
        for size in self.heaps.len() as u32..=largest {
            let options = self.options_of(sequence.ruleset(), size);
            let alias = match options[..] {
                [] => 0,
                [(0, 0)] => *self.single_move.get_or_insert(size as u16),
                _ => size as u16,
            };
            let value = sequence.get(size).unwrap_or_default().0;
            self.heaps.push(Heap { alias, value, options });
        }
    }

    fn options_of(&self, ruleset: &Ruleset, size: u32) -> Vec<(u16, u16)> {
        let mut options = Vec::new();
        for play in ruleset.moves(0, size) {
            let (left, right) = play.parts(size);
            let (left, right) = (self.heaps[left as usize].alias, self.heaps[right as usize].alias);
            let option = (left.min(right), left.max(right));
            if let Err(place) = options.binary_search(&option) {
                options.insert(place, option);
            }
        }
        options
    }

    fn insert(&self, position: &mut Vec<u16>, alias: u16) {
        match position.binary_search(&alias) {
            _ if alias == 0 => {}
            Ok(twin) if Some(alias) == self.single_move => drop(position.remove(twin)),
            Ok(place) | Err(place) => position.insert(place, alias),
        }
    }

    fn after(&self, position: &[u16], index: u16, parts: (u16, u16), into: &mut Vec<u16>) {
        into.clear();
        into.extend_from_slice(position);
        into.remove(index.into());
        self.insert(into, parts.0);
        self.insert(into, parts.1);
    }

    /// `None`, with the memo emptied, if the budget runs out. The stack is explicit, since a game
    /// can be longer than a browser's call stack.
    fn solve(&mut self, root: &[u16]) -> Option<bool> {
        let mut stack = Vec::new();
        let mut child = Vec::new();
        let mut settled = self.enter(root, &mut stack);
        while let Some(frame) = stack.last_mut() {
            let found_win = settled == Some(false);
            if let Some((index, parts)) = frame.open.pop().filter(|_| !found_win) {
                self.after(&frame.position, index, parts, &mut child);
                settled = self.enter(&child, &mut stack);
            } else {
                self.remember(stack.pop()?.position, found_win);
                settled = Some(found_win);
            }
            if self.mover_wins.len() >= SEARCH_POSITIONS as usize
                || self.bytes >= SEARCH_BYTES as usize
            {
                self.mover_wins.clear();
                self.bytes = 0;
                return None;
            }
        }
        settled
    }

    /// Settles a position from the memo if it can, and otherwise pushes a frame for it.
    fn enter(&mut self, position: &[u16], stack: &mut Vec<Frame>) -> Option<bool> {
        if position.is_empty() {
            return Some(true);
        }
        if let Some(&wins) = self.mover_wins.get(position) {
            return Some(wins);
        }
        let value = |size: u16| self.heaps[usize::from(size)].value;
        let nim_sum = position.iter().fold(0, |sum, &size| sum ^ value(size));
        let (mut open, mut promising) = (Vec::new(), Vec::new());
        let mut child = Vec::with_capacity(position.len() + 1);
        for (index, &size) in (0..).zip(position) {
            if index > 0 && position[usize::from(index) - 1] == size {
                continue;
            }
            for &parts in &self.heaps[usize::from(size)].options {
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

    fn remember(&mut self, position: Position, wins: bool) {
        self.bytes += ENTRY_BYTES + size_of_val(&*position);
        self.mover_wins.insert(position, wins);
        let remembered = self.mover_wins.len();
        if let Some(observer) = self.observer.filter(|_| remembered.is_multiple_of(REPORT_EVERY)) {
            observer(remembered as u32);
        }
    }
}
