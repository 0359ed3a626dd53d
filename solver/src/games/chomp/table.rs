//! Solves misère Chomp for every shape inside one bar, with a bit for each shape.
//!
//! The shapes are numbered so that a bite always leads to a lower number. A shape that nothing has marked
//! by its turn loses, and marks every shape that can be bitten into it. Few shapes lose, so this is far
//! less work than trying each shape's moves.

use crate::games::Sizes;
use crate::{GameTable, Stop, Unsolved};

/// This covers a bar of 14 × 14, in 5 MB.
const MOST_SHAPES: u32 = 41_000_000;
const SHAPES_PER_STEP: u32 = 4096;

/// The table of the last bar that did not fit inside the one before.
#[derive(Default)]
pub(super) struct LatestTable(Option<ChompTable>);

impl LatestTable {
    pub(super) fn loses(&mut self, shape: &Sizes, stop: &mut Stop) -> Result<bool, Unsolved> {
        let table = match &mut self.0 {
            Some(table) if table.covers(shape) => table,
            other => other.insert(ChompTable::new(*shape)?),
        };
        table.loses(shape, stop)
    }
}

impl GameTable for LatestTable {
    fn progress(&self) -> (u32, u32) {
        self.0.as_ref().map(ChompTable::progress).unwrap_or_default()
    }
}

struct ChompTable {
    bar: Sizes,
    /// `before[row][length]` counts the ways to finish a shape from this row on with a shorter row.
    before: Vec<Vec<u32>>,
    wins: Vec<u64>,
    /// The first shape that is not decided yet, and its number.
    next: (Sizes, u32),
}

impl ChompTable {
    fn new(bar: Sizes) -> Result<Self, Unsolved> {
        let mut before = vec![vec![0_u32; bar[0] as usize + 2]; bar.len()];
        for row in (0..bar.len()).rev() {
            for length in 0..=bar[0] as usize {
                let ways = if length > bar[row] as usize {
                    0
                } else {
                    before.get(row + 1).map_or(1, |below| below[length + 1])
                };
                before[row][length + 1] = before[row][length].saturating_add(ways);
            }
        }
        let count = before[0][bar[0] as usize + 1];
        if count > MOST_SHAPES {
            return Err(Unsolved::TooManyPositions(MOST_SHAPES));
        }
        let mut wins = vec![0; count.div_ceil(64) as usize];
        // With no square left, the other player has eaten the poison.
        wins[0] = 1;
        let mut empty = bar;
        empty.fill(0);
        Ok(Self { bar, before, wins, next: (empty, 0) })
    }

    fn progress(&self) -> (u32, u32) {
        (self.next.1, self.before[0][self.bar[0] as usize + 1])
    }

    fn covers(&self, shape: &Sizes) -> bool {
        shape.len() == self.bar.len()
            && shape.iter().zip(&*self.bar).all(|(length, most)| length <= most)
    }

    fn loses(&mut self, shape: &Sizes, stop: &mut Stop) -> Result<bool, Unsolved> {
        let number =
            shape.iter().zip(&self.before).map(|(&length, before)| before[length as usize]).sum();
        while self.next.1 < number {
            stop.run(|| {
                (0..SHAPES_PER_STEP.min(number - self.next.1)).map(|_| self.decide_next()).sum()
            })?;
        }
        Ok(!self.is_marked(number))
    }

    fn is_marked(&self, number: u32) -> bool {
        self.wins[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Returns the work that it did.
    fn decide_next(&mut self) -> u32 {
        let (mut shape, number) = self.next;
        let has_room =
            |row: usize| shape[row] < self.bar[row] && (row == 0 || shape[row] < shape[row - 1]);
        let growing: u32 = (0..shape.len()).filter(|&row| has_room(row)).map(|row| 1 << row).sum();
        let mut work = 8;
        if !self.is_marked(number) {
            for row in (0..shape.len()).filter(|row| growing >> row & 1 == 1) {
                let longest = if row == 0 { self.bar[0] } else { shape[row - 1] };
                work += self.mark_longer(&shape, row, shape[row] + 1..=longest, number);
            }
        }
        if let Some(row) = growing.checked_ilog2().map(|row| row as usize) {
            shape[row] += 1;
            shape[row + 1..].fill(0);
        }
        self.next = (shape, number + 1);
        work
    }

    /// Marks the shapes in which this row has one of these lengths. The rows below it that the same bite
    /// cut may have been longer too.
    fn mark_longer(
        &mut self,
        shape: &Sizes,
        row: usize,
        lengths: std::ops::RangeInclusive<u32>,
        number: u32,
    ) -> u32 {
        let kept = shape[row];
        let mut work = 1;
        for length in *lengths.start()..=self.bar[row].min(*lengths.end()) {
            let longer =
                number - self.before[row][kept as usize] + self.before[row][length as usize];
            self.wins[longer as usize / 64] |= 1 << (longer % 64);
            work += if shape.get(row + 1) == Some(&kept) {
                self.mark_longer(shape, row + 1, kept + 1..=length, longer)
            } else {
                1
            };
        }
        work
    }
}
