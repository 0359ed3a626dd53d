//! The legal moves of positions whose formula may be too costly for the page's own thread.

use nim_solver::{Position, Solver, Unsolved};
use serde::{Deserialize, Serialize};

use crate::engine::ListedMoves;
use crate::{Engine, Question, SliceResult};

/// Finds out for each position whether it has a move, and lists the moves of the small ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListMoves {
    pub positions: Vec<Position>,
    /// The moves are listed where no heap is larger than this.
    pub largest_drawn: u32,
}

impl ListMoves {
    /// Longer lists would not fit in the worker's memory.
    pub const MOST_MOVES: usize = 10_000;

    fn is_drawn(&self, position: &Position) -> bool {
        position.heaps.iter().all(|&size| size <= self.largest_drawn)
    }
}

#[derive(Default)]
struct PartialList {
    done: Vec<ListedMoves>,
    /// This solver holds the progress inside the next position.
    solver: Option<Solver>,
}

impl Question for ListMoves {
    type Answer = Result<Vec<ListedMoves>, Unsolved>;

    fn is_quick(&self) -> bool {
        matches!(&self.positions[..], [only] if self.is_drawn(only) && only.lists_quickly())
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let slice = engine.start_slice();
        let PartialList { mut done, mut solver } = engine.saved_work.take(self).unwrap_or_default();
        for position in &self.positions[done.len()..] {
            let is_in_full = self.is_drawn(position);
            if let Some(known) = engine.recent_moves.get(position, is_in_full) {
                done.push(known.clone());
                continue;
            }
            let kept_solver = solver.get_or_insert_with(|| position.rules.solver());
            match kept_solver
                .until(move || slice.is_over(), |solver| list(position, is_in_full, solver))
            {
                Ok(listed) => {
                    engine.recent_moves.insert(position, is_in_full, listed.clone());
                    done.push(listed);
                    if done.len() == self.positions.len() || !slice.is_over() {
                        continue;
                    }
                }
                Err(Unsolved::Stopped { .. }) => {}
                Err(why) => return SliceResult::Done(Err(why)),
            }
            let step =
                SliceResult::unfinished_share(done.len() as u64, self.positions.len() as u64);
            engine.saved_work.keep(self, PartialList { done, solver });
            return step;
        }
        SliceResult::Done(Ok(done))
    }
}

fn list(
    position: &Position,
    is_in_full: bool,
    solver: &mut Solver,
) -> Result<ListedMoves, Unsolved> {
    let moves =
        is_in_full.then(|| position.list_moves(solver, ListMoves::MOST_MOVES + 1)).transpose()?;
    Ok(ListedMoves {
        has_move: !position.is_over(solver)?,
        moves: moves.filter(|moves| moves.len() <= ListMoves::MOST_MOVES),
    })
}
