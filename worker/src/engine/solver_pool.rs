//! A pool of the solvers that hold more than one game's values: those for searches and for
//! mixed sums. Each unfinished question has a solver to itself, because two that shared a search
//! would spend each other's budget, and could undo each other's work for ever.

use nim_solver::Solver;

use crate::{Request, SliceResult};

const MOST_SOLVERS: usize = 3;
/// A question that is not asked again within this many requests to the pool is taken to be
/// cancelled.
const TURNS_UNTIL_ABANDONED: u64 = 16;

struct PooledSolver {
    solver: Solver,
    /// The unfinished question that it is kept for.
    holder: Option<Request>,
    last_turn: u64,
}

#[derive(Default)]
pub(super) struct SolverPool {
    /// The most recently used solver is last.
    kept: Vec<PooledSolver>,
    turn: u64,
}

impl SolverPool {
    /// Runs `work` with the request's own solver, or a free one of the same games, or else `fresh`.
    /// Returns `None` if unfinished questions hold them all.
    pub(super) fn with_solver<A>(
        &mut self,
        request: Request,
        fresh: Solver,
        work: impl FnOnce(&mut Solver) -> SliceResult<A>,
    ) -> Option<SliceResult<A>> {
        self.turn += 1;
        let mut solver = self.take(&request, fresh)?;
        let step = work(&mut solver);
        let holder = matches!(step, SliceResult::Unfinished { .. }).then_some(request);
        self.kept.push(PooledSolver { solver, holder, last_turn: self.turn });
        Some(step)
    }

    fn take(&mut self, request: &Request, fresh: Solver) -> Option<Solver> {
        let first = |fits: &dyn Fn(&PooledSolver) -> bool| self.kept.iter().position(fits);
        let is_free = |pooled: &PooledSolver| pooled.holder.is_none();
        let knows_game = |pooled: &PooledSolver| pooled.solver.rules() == fresh.rules();
        let held = first(&|pooled| pooled.holder.as_ref() == Some(request));
        let same_games = self.kept.iter().rposition(|pooled| is_free(pooled) && knows_game(pooled));
        if let Some(place) = held.or(same_games) {
            return Some(self.kept.remove(place).solver);
        }
        if self.kept.len() == MOST_SOLVERS {
            let abandoned = first(&|pooled| self.turn - pooled.last_turn > TURNS_UNTIL_ABANDONED);
            let place = first(&is_free).or(abandoned)?;
            self.kept.remove(place);
        }
        Some(fresh)
    }
}
