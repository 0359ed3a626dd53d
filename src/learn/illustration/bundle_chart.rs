//! The piles as bundles, in a column for each size, with lines between partners.

use nim_solver::Nimber;

use crate::games::shared::nim_values::bundle_sizes;
use crate::learn::exercise::LessonPosition;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BundleChart {
    /// The size of the bundles in each column, largest first.
    pub columns: Vec<u32>,
    pub rows: Vec<BundleRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BundleRow {
    pile: usize,
    pub size: u32,
    pub is_row_of_pins: bool,
    /// This is `None` in Nim, where a pile is worth its size.
    pub worth: Option<u32>,
    pub is_covered: bool,
    pub cells: Vec<BundleCell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is drawn by itself")]
pub struct BundleCell {
    pub has_bundle: bool,
    /// Whether a line between two partners leaves this cell upwards.
    pub joins_up: bool,
    pub joins_down: bool,
    pub is_alone: bool,
}

impl BundleChart {
    /// Partners are joined, and lone bundles pointed out, only if `is_marked`.
    pub fn new(position: &LessonPosition, is_marked: bool, covered: Option<usize>) -> Self {
        let worths = position.worths();
        let largest = worths.iter().copied().max().unwrap_or(0).max(2);
        let columns: Vec<u32> =
            bundle_sizes(Nimber((largest + 1).next_power_of_two() - 1)).collect();
        let is_nim = position.game().worth_is_size();
        let row = |(pile, &worth): (usize, &u32)| BundleRow {
            pile,
            size: position.heaps[pile],
            is_row_of_pins: position.pile_alone(pile).game().piece() == "pin",
            worth: (!is_nim).then_some(worth),
            is_covered: covered == Some(pile),
            cells: columns
                .iter()
                .map(|size| BundleCell {
                    has_bundle: worth & size != 0 && covered != Some(pile),
                    ..BundleCell::default()
                })
                .collect(),
        };
        let mut rows: Vec<BundleRow> =
            worths.iter().enumerate().map(row).filter(|row| row.size > 0).collect();
        for column in (0..columns.len()).filter(|_| is_marked) {
            join_partners(&mut rows, column);
        }
        Self { columns, rows }
    }

    pub fn is_alone(&self, pile: usize, bundle: u32) -> bool {
        let cells = self
            .rows
            .iter()
            .filter(|row| row.pile == pile)
            .flat_map(|row| row.cells.iter().zip(&self.columns));
        cells.into_iter().any(|(cell, &size)| size == bundle && cell.is_alone)
    }
}

fn join_partners(rows: &mut [BundleRow], column: usize) {
    let holders: Vec<usize> =
        (0..rows.len()).filter(|&row| rows[row].cells[column].has_bundle).collect();
    for pair in holders.chunks(2) {
        let &[upper, lower] = pair else { return rows[pair[0]].cells[column].is_alone = true };
        for row in upper..lower {
            rows[row].cells[column].joins_down = true;
            rows[row + 1].cells[column].joins_up = true;
        }
    }
}
