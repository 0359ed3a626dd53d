//! Where two games first differ.

use std::ops::Range;

use nim_solver::{Convention, HeapRuleset, HeapSolver, Outcome, Period, Unsolved};
use serde::{Deserialize, Serialize};

use crate::engine::TimeSlice;
use crate::{Engine, Progress, Question, SliceResult, WorkKind};

const USUAL_LAST: u32 = 100_000;
const HEAPS_BEFORE: u32 = 6;
const HEAPS_AFTER: u32 = 3;
const HEAPS_BETWEEN_CLOCK_READS: u32 = 256;

/// Compares the games' values, and the outcomes of their single heaps under `convention`. The answer so far
/// has what is known so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CompareGames {
    pub games: [HeapRuleset; 2],
    pub convention: Convention,
    pub last: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub values: Difference,
    /// In its rows, 1 stands for a loss and 0 for a win.
    pub outcomes: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difference {
    /// The first heap that differs, with what each game has at the heaps around it.
    At { heap: u32, rows: Vec<(u32, [u32; 2])> },
    /// The heaps below this are the same.
    NoneBelow(u32),
    /// Both games have proved periods, and agree through a whole common one.
    Never,
}

/// The search for one kind of difference. Its solvers are its own, so that its answer does not depend on
/// what else has been computed.
struct DifferenceSearch {
    solvers: [HeapSolver; 2],
    compares_values: bool,
    found: Difference,
    is_finished: bool,
}

impl DifferenceSearch {
    fn new(games: &[HeapRuleset; 2], convention: Convention, compares_values: bool) -> Self {
        Self {
            solvers: games.clone().map(|game| HeapSolver::new(game, convention)),
            compares_values,
            found: Difference::NoneBelow(0),
            is_finished: false,
        }
    }

    fn at(&mut self, heap: u32, slice: TimeSlice) -> Result<[u32; 2], Unsolved> {
        let compares_values = self.compares_values;
        let ask = |solver: &mut HeapSolver| {
            solver.analyse(&[heap]).map(|analysis| {
                if compares_values {
                    analysis.nim_sum.0
                } else {
                    (analysis.outcome == Outcome::Loss).into()
                }
            })
        };
        let [one, other] =
            self.solvers.each_mut().map(|solver| solver.until(move || slice.is_over(), ask));
        Ok([one?, other?])
    }

    /// The heaps below this decide all the others, if both games have a period.
    fn enough_heaps(&mut self) -> Option<u64> {
        let period = |solver: &mut HeapSolver| {
            if solver.searches() {
                solver.quotient_mut().period()
            } else {
                solver.sequence_mut().period()
            }
        };
        let [one, other]: [Option<Period>; 2] = self.solvers.each_mut().map(period);
        let (one, other) = (one?, other?);
        // Two sequences with periods p and q that agree on p + q terms agree for ever (Fine and Wilf).
        Some(
            u64::from(one.start.max(other.start)) + u64::from(one.length) + u64::from(other.length),
        )
    }

    fn rows(
        &mut self,
        heaps: Range<u32>,
        slice: TimeSlice,
    ) -> Result<Vec<(u32, [u32; 2])>, Unsolved> {
        let mut rows = Vec::new();
        for heap in heaps {
            match self.at(heap, slice) {
                Ok(both) => rows.push((heap, both)),
                Err(stopped @ Unsolved::Stopped { .. }) => return Err(stopped),
                Err(_) => break,
            }
        }
        Ok(rows)
    }

    fn work(&mut self, last: u32, slice: TimeSlice) -> Result<(), Unsolved> {
        while let Difference::NoneBelow(heap) = self.found {
            self.found = match () {
                () if self.enough_heaps().is_some_and(|enough| u64::from(heap) >= enough) => {
                    Difference::Never
                }
                () if heap > last => break,
                () => match self.at(heap, slice)? {
                    [one, other] if one == other => Difference::NoneBelow(heap + 1),
                    _ => Difference::At {
                        heap,
                        rows: self.rows(
                            heap.saturating_sub(HEAPS_BEFORE)..last.min(heap + HEAPS_AFTER) + 1,
                            slice,
                        )?,
                    },
                },
            };
            if heap.is_multiple_of(HEAPS_BETWEEN_CLOCK_READS) && slice.is_over() {
                return Err(Unsolved::Stopped { searched: 0 });
            }
        }
        Ok(())
    }
}

impl Question for CompareGames {
    type Answer = Comparison;

    fn work(&self, engine: &mut Engine) -> SliceResult<Comparison> {
        let (slice, last) = (engine.start_slice(), self.last.unwrap_or(USUAL_LAST));
        let fresh = || {
            [
                DifferenceSearch::new(&self.games, Convention::Normal, true),
                DifferenceSearch::new(&self.games, self.convention, false),
            ]
        };
        let mut searches: [DifferenceSearch; 2] =
            engine.saved_work.take(self).unwrap_or_else(fresh);
        for search in searches.iter_mut().filter(|search| !search.is_finished) {
            search.is_finished = !matches!(search.work(last, slice), Err(Unsolved::Stopped { .. }));
        }
        let answer =
            Comparison { values: searches[0].found.clone(), outcomes: searches[1].found.clone() };
        let Some(slowest) = searches.iter().find(|search| !search.is_finished) else {
            return SliceResult::Done(answer);
        };
        let done = if let Difference::NoneBelow(heap) = slowest.found { heap } else { last };
        engine.saved_work.keep(self, searches);
        SliceResult::Unfinished {
            progress: Progress { kind: WorkKind::Values, done, total: last },
            so_far: Some(answer),
        }
    }
}
