//! Which of a picture's rows are on the board, and how large their pieces can be.

use std::sync::Arc;

use crate::components::paging::ListPage;
use crate::games::interface::{LARGEST_DRAWN, Layout, Picture, Row};

/// An opening's piles all fit on one page. Only splitting a large row makes more.
const ROWS_PER_PAGE: usize = 100;
/// With more rows the board scrolls by itself, and the controls stay in view.
const ROWS_IN_VIEW: usize = 5;

/// One page of rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RowPage {
    pub page: ListPage,
    pub rows: Vec<Arc<Row>>,
}

impl RowPage {
    /// Gives the page that starts at the `chosen` row, or else the one that holds this pile.
    pub fn of(picture: &Picture, chosen: Option<usize>, pile: usize) -> Self {
        let holder = || {
            picture.rows.iter().position(|row| row.labels.iter().any(|label| label.pile == pile))
        };
        let page = ListPage::holding(
            chosen.or_else(holder).unwrap_or(0),
            ROWS_PER_PAGE,
            picture.rows.len(),
        );
        Self { rows: picture.rows[page.items()].to_vec(), page }
    }

    pub fn is_crowded(&self) -> bool {
        self.page.total > ROWS_IN_VIEW && !self.rows.iter().any(|row| is_one_figure(row.layout))
    }
}

/// Such rows make one shape together, which is shrunk to fit and never cut off.
fn is_one_figure(layout: Layout) -> bool {
    matches!(layout, Layout::Bar | Layout::Grid)
}

/// The figures from which the CSS works out the size of the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// How many places the longest row has, with those by which it stands in.
    pub longest: u32,
    /// How many lines must fit, on a narrow board and on a wide one.
    pub depth: [u32; 2],
    /// Whether it is one line with more places than fit on a screen.
    pub is_long_track: bool,
}

impl Scale {
    /// The pieces are sized to fit the opening, so that none changes its size unless a row outgrows that.
    pub fn of(opening: &Picture, now: &Picture) -> Self {
        let width =
            |row: &Arc<Row>| if row.is_drawn() { row.pieces.len() as u32 } else { LARGEST_DRAWN };
        let most = if opening.layout().is_some_and(is_one_figure) {
            u32::MAX
        } else {
            ROWS_IN_VIEW as u32 + 1
        };
        let depth = [0, 1].map(|screen| {
            let lines = |row: &Arc<Row>| {
                (row.pieces.len() as u32).div_ceil(row.layout.columns()[screen]).max(1)
            };
            opening.rows.iter().map(lines).sum::<u32>().clamp(1, most)
        });
        let widths = opening.rows.iter().chain(now.rows.iter().filter(|row| row.is_drawn()));
        let longest = widths.map(|row| width(row) + row.indent.div_ceil(2)).max().unwrap_or(1);
        let is_long_track = opening.layout() == Some(Layout::Track) && longest > LARGEST_DRAWN;
        Self { longest: longest.min(LARGEST_DRAWN), depth, is_long_track }
    }
}
