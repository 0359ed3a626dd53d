//! Chomp.

mod table;

use std::fmt;

use super::Sizes;
use crate::text::TextError;
use crate::{
    Convention, Dice, Difficulty, Effort, IllegalMove, ImpartialGame, Moves, Outcome, Solver,
    Unsolved,
};
use table::LatestTable;

const LONGEST_ROW: u32 = 1000;

/// `chomp`: eat a square, with all to its right and in the later rows. The heaps are the rows' lengths.
/// In misère play the first square is the poisoned one.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Chomp;

fn bitten(mut rows: Sizes, row: usize, amount: u32) -> Sizes {
    let kept = rows[row] - amount;
    for length in &mut rows[row..] {
        *length = kept.min(*length);
    }
    rows
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("chomp")
    }
}

impl ImpartialGame for Chomp {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        let rows = Sizes::read(text)?;
        if !rows.is_sorted_by(|above, below| above >= below) {
            Err(IllegalMove::RowsGrow.into())
        } else if rows[0] > LONGEST_ROW {
            Err(IllegalMove::HeapTooLarge(LONGEST_ROW).into())
        } else {
            Ok(rows)
        }
    }

    fn write(&self, rows: &Sizes) -> String {
        rows.to_string()
    }

    fn play(&self, rows: &mut Sizes, after: &Sizes) {
        *rows = *after;
    }

    fn heaps(&self, rows: &Sizes) -> Vec<u32> {
        rows.to_vec()
    }

    fn leave(&self, _: &Sizes, heaps: &[u32]) -> Result<Sizes, IllegalMove> {
        Sizes::new(heaps)
    }

    fn take(&self, rows: &Sizes, row: usize, amount: u32) -> Result<Sizes, IllegalMove> {
        Ok(bitten(*rows, row, amount))
    }

    fn moves(&self, &rows: &Sizes) -> Moves<'_, Sizes> {
        Moves::by_amount(rows.to_vec(), move |row, amount| bitten(rows, row, amount))
    }

    fn check(&self, rows: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        rows.check_changed(after)?;
        let first = rows.changed(after).next().filter(|&row| after[row] < rows[row]);
        let is_one_bite =
            first.is_some_and(|row| bitten(*rows, row, rows[row] - after[row]) == *after);
        if is_one_bite { Ok(()) } else { Err(IllegalMove::NotAMove) }
    }

    fn effort(&self, convention: Convention) -> Effort {
        if convention == Convention::Normal { Effort::Instant } else { Effort::Table }
    }

    /// In normal play the mover eats everything. No rule is known for misère play.
    fn theorem(&self, _: &Sizes, convention: Convention) -> Option<Outcome> {
        (convention == Convention::Normal).then_some(Outcome::Win)
    }

    fn look_up(&self, rows: &Sizes, solver: &mut Solver) -> Option<Result<Outcome, Unsolved>> {
        let loses = solver.with_table(LatestTable::default, |table, stop| table.loses(rows, stop));
        Some(loses.map(|loses| Outcome::from_mover_wins(!loses)))
    }

    fn candidates(&self, rows: &Sizes, convention: Convention, _: usize) -> Option<Vec<Sizes>> {
        (convention == Convention::Normal).then(|| vec![bitten(*rows, 0, rows[0])])
    }

    fn is_surrender(&self, _: &Sizes, after: &Sizes, convention: Convention) -> bool {
        convention == Convention::Misere && after[0] == 0
    }

    /// A whole bar always wins for whoever starts, so half of the bars come with a ragged edge.
    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let rows = dice.between(difficulty.pick([2, 3, 3]), difficulty.pick([3, 4, 4]));
        let mut next = dice.between(difficulty.pick([3, 4, 5]), difficulty.pick([5, 6, 7]));
        let most_missing = 2 * dice.between(0, 1);
        let next_row = |_| {
            let length = next;
            next = length.saturating_sub(dice.between(0, most_missing)).max(1);
            length
        };
        Sizes::new(&(0..rows).map(next_row).collect::<Vec<_>>()).unwrap_or(*usual)
    }
}
