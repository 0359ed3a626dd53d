//! Sibert and Conway's theorem: misère Kayles has the normal-play outcome, except in nine families.

use Count::{Even, Odd, One};

/// The row lengths that occur in any family.
const LENGTHS: [u32; 8] = [1, 4, 5, 9, 12, 17, 20, 25];

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}

/// Each term says how many rows there are, in total, of its lengths. No other row may be present.
const FAMILIES: [&[(Count, &[u32])]; 9] = [
    &[(Even, &[5]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
    &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(Odd, &[5]), (Odd, &[4, 1])],
    &[(Even, &[5]), (Odd, &[4, 1])],
    &[(Odd, &[9]), (Even, &[4, 1])],
    &[(One, &[12]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
];

/// How many rows a position has of each length that matters.
#[derive(Clone, Copy, Default)]
pub(crate) struct Census {
    listed: [u32; LENGTHS.len()],
    others: u32,
}

impl Census {
    pub(crate) fn of(rows: &[u32]) -> Self {
        rows.iter().fold(Self::default(), |census, &row| census.with(row))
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
        self.others == 0 && FAMILIES.iter().any(|family| self.belongs_to(family))
    }

    fn belongs_to(&self, family: &[(Count, &[u32])]) -> bool {
        let mut unexplained: u32 = self.listed.iter().sum();
        let terms_hold = family.iter().all(|&(count, lengths)| {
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
