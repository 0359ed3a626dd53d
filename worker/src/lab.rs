//! The Lab's work: one long sequence, and small views of it for the page to draw.

use std::fmt::Write;

use nim_solver::{Convention, Outcome, Period, Ruleset, SEARCH_TOKENS, Sequence, Solver};
use serde::{Deserialize, Serialize};

/// How many losing heaps are named.
const LISTED: usize = 40;
/// With a period, at least this many heaps are on show.
const LEAST_EXTENT: u32 = 119;
const PLOT_COLUMNS: u32 = 240;
const PLOT_ROWS: u32 = 64;
const CSV_LINES: u32 = 100_000;
const MISERE_MILLISECONDS: f64 = 2000.0;

/// What is known of a sequence so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The last heap on show: the last computed, or a few more if a period gives them.
    pub extent: u32,
    pub is_finished: bool,
    pub period: Option<Period>,
    pub exceptions: u32,
    pub largest: u32,
    pub largest_at: u32,
    pub losing: Losing,
}

/// The single heaps, from 1 up, that lose for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losing {
    pub first: Vec<u32>,
    pub count: u32,
    pub last: u32,
    /// The last heap looked at.
    pub reach: u32,
}

impl Losing {
    fn look_at(&mut self, size: u32, loses: bool) {
        self.reach = size;
        if loses {
            (self.count, self.last) = (self.count + 1, size);
            if self.first.len() < LISTED {
                self.first.push(size);
            }
        }
    }
}

/// A rectangle of the table: `lines` runs of `columns` heaps, which start `stride` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub first: u32,
    pub stride: u32,
    pub columns: u32,
    pub lines: u32,
}

/// The values of heaps `first` to `last`, on a grid small enough to draw at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub first: u32,
    pub last: u32,
    pub top_value: u32,
    pub size: (u32, u32),
    /// The cells that hold a value, as `[x, y, width, height]` from the top left.
    pub blocks: Vec<[u32; 4]>,
}

pub struct Workbench {
    pub(crate) sequence: Sequence,
    survey: Survey,
}

impl Workbench {
    pub fn new(ruleset: Ruleset) -> Self {
        Self { sequence: Sequence::new(ruleset), survey: Survey::default() }
    }

    /// The value of a heap of any size, if it is known.
    pub fn look_up(&self, size: u64) -> Option<u32> {
        let early = match self
            .sequence
            .period()
            .map(|period| (u64::from(period.start), u64::from(period.length)))
        {
            Some((start, length)) if size > start => start + (size - start) % length,
            _ => size,
        };
        self.value(early.try_into().ok()?)
    }

    fn value(&self, size: u32) -> Option<u32> {
        self.sequence.get(size).map(|value| value.0)
    }

    /// Takes in the values computed since the last survey.
    pub fn survey(&mut self) -> Survey {
        let (sequence, survey) = (&self.sequence, &mut self.survey);
        let extent =
            sequence.range().max(if sequence.period().is_some() { LEAST_EXTENT } else { 0 });
        for size in survey.extent + 1..=extent {
            let value = sequence.get(size).unwrap_or_default().0;
            if value > survey.largest {
                (survey.largest, survey.largest_at) = (value, size);
            }
            survey.losing.look_at(size, value == 0);
        }
        if let (None, Some(period)) = (survey.period, sequence.period()) {
            survey.exceptions =
                (0..period.start).filter(|&size| sequence.is_exception(size)).count() as u32;
        }
        (survey.extent, survey.is_finished, survey.period) =
            (extent, sequence.is_finished(), sequence.period());
        survey.clone()
    }

    /// Line by line, as far as values are known, each with whether it is an exception.
    pub fn table(&self, window: Window) -> Vec<(u32, bool)> {
        let starts = (0..window.lines).map(|line| window.first + line * window.stride);
        let sizes = starts.flat_map(|start| start..start + window.columns);
        sizes
            .map_while(|size| Some((self.value(size)?, self.sequence.is_exception(size))))
            .collect()
    }

    pub fn plot(&self, first: u32, last: u32) -> Plot {
        let (heaps, levels) = (u64::from(last - first) + 1, self.survey.largest + 1);
        let (columns, rows) = (heaps.min(PLOT_COLUMNS.into()), levels.min(PLOT_ROWS));
        let row_of: Vec<u64> =
            (0..levels).map(|value| 1 << (rows - 1 - value * rows / levels)).collect();
        let mut blocks = Vec::new();
        for column in 0..columns {
            let edge = |column: u64| first + (column * heaps / columns) as u32;
            let values = (edge(column)..edge(column + 1))
                .filter_map(|size| row_of.get(self.value(size)? as usize));
            let (mut cells, mut row) = (values.fold(0, |cells, cell| cells | cell), 0);
            while cells != 0 {
                let gap = cells.trailing_zeros();
                let run = (cells >> gap).trailing_ones();
                blocks.push([column as u32, row + gap, 1, run]);
                (cells, row) = (cells.unbounded_shr(gap + run), row + gap + run);
            }
        }
        Plot { first, last, top_value: self.survey.largest, size: (columns as u32, rows), blocks }
    }

    /// One piece of the file, and the heap with which the next piece starts.
    pub fn csv(&self, first: u32, last: u32) -> (String, u32) {
        let mut text = String::from(if first == 0 { "n,grundy\n" } else { "" });
        let next = (first + CSV_LINES).min(last + 1);
        for (size, value) in (first..next).map_while(|size| Some((size, self.value(size)?))) {
            let _ = writeln!(text, "{size},{value}");
        }
        (text, next)
    }
}

/// Goes from heap 1 up until the search's budget or time runs out, and reports as it goes.
pub fn misere_heaps(ruleset: Ruleset, clock: fn() -> f64, report: &mut dyn FnMut(&Losing, u32)) {
    let last = SEARCH_TOKENS.max(4 * ruleset.largest_take().unwrap_or(0));
    let (mut solver, mut losing) = (Solver::new(ruleset, Convention::Misere), Losing::default());
    let started = clock();
    let mut reported = started;
    for size in 1..=last {
        let Ok(outcome) = solver.outcome(&[size]) else { break };
        losing.look_at(size, outcome == Outcome::Loss);
        let now = clock();
        if now - started > MISERE_MILLISECONDS {
            break;
        } else if now - reported > MISERE_MILLISECONDS / 20.0 {
            reported = now;
            report(&losing, (100.0 * (now - started) / MISERE_MILLISECONDS) as u32);
        }
    }
    report(&losing, 100);
}
