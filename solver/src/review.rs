//! Who held the win after each move of a game.

use crate::analysis::{Theorem, VerdictMethod};
use crate::heap_sum::HeapSum;
use crate::{HeapSolver, IllegalMove, Move, Outcome};

/// The verdict on every position of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The outcome for the player to move in each position, from the opening on. It is `None` where
    /// a position is too large to solve.
    pub outcomes: Vec<Option<Outcome>>,
}

/// What is needed to take one move back.
#[derive(Hash)]
struct Undo {
    pile: usize,
    size: u32,
    heap_count: usize,
}

impl Undo {
    fn apply(&self, position: &mut HeapSum) {
        position.restore(self.pile, self.size, self.heap_count);
    }
}

impl Review {
    /// # Errors
    /// If one of the moves is illegal.
    pub fn new(
        solver: &mut HeapSolver,
        opening: &[u32],
        moves: &[Move],
    ) -> Result<Self, IllegalMove> {
        let mut position = solver.position(opening);
        let mut undo = Vec::with_capacity(moves.len());
        for &play in moves {
            if play.pile >= position.len() {
                return Err(IllegalMove::NoSuchPile);
            }
            let heap = position.heap(play.pile);
            solver.game(heap).check(heap.size, play)?;
            undo.push(Undo { pile: play.pile, size: heap.size, heap_count: position.len() });
            position.apply(play);
        }
        // The game is judged backwards, because once one position is too large, so are all before
        // it.
        let latest_first = match solver.best_method(&solver.position(opening)) {
            Ok(VerdictMethod::Theorem(theorem)) => by_theorem(solver, theorem, position, &undo),
            Ok(VerdictMethod::Quotient(game)) => by_quotient(solver, game, position, &undo),
            Ok(VerdictMethod::Search) => solver
                .within_one_budget(("review", &position, &undo), |solver| {
                    one_by_one(solver, position.clone(), &undo)
                }),
            Err(_) => Vec::new(),
        };
        let mut outcomes = vec![None; moves.len() + 1 - latest_first.len()];
        outcomes.extend(latest_first.into_iter().rev().map(Some));
        Ok(Self { outcomes })
    }

    /// Whether the move at `index` was made from a won position, and left one.
    pub fn is_mistake(&self, index: usize) -> bool {
        matches!(self.outcomes.get(index..), Some([Some(Outcome::Win), Some(Outcome::Win), ..]))
    }
}

fn one_by_one(solver: &mut HeapSolver, mut position: HeapSum, undo: &[Undo]) -> Vec<Outcome> {
    let (mut outcomes, mut steps) = (Vec::new(), undo.iter().rev());
    while let Ok((outcome, _)) = solver.decide(&position) {
        outcomes.push(outcome);
        let Some(step) = steps.next() else { break };
        step.apply(&mut position);
    }
    outcomes
}

/// Updates the totals move by move, so that a move costs the same however many heaps there are.
fn by_theorem(
    solver: &mut HeapSolver,
    theorem: Theorem,
    mut position: HeapSum,
    undo: &[Undo],
) -> Vec<Outcome> {
    if solver.decide(&position).is_err() {
        return Vec::new();
    }
    let mut totals = solver.totals(theorem, &position);
    let mut outcomes = vec![totals.verdict().0];
    for step in undo.iter().rev() {
        let whole = position.heap(step.pile).of_size(step.size);
        if solver.ensure_value(whole).is_err() {
            break;
        }
        for pile in (step.heap_count..position.len()).chain([step.pile]) {
            totals = solver.without(totals, position.heap(pile));
        }
        totals = solver.with(totals, whole);
        step.apply(&mut position);
        outcomes.push(totals.verdict().0);
    }
    outcomes
}

/// Updates the quotient's factors move by move, as [`by_theorem`] does its totals. Every move must
/// have been made in a heap of `game`.
fn by_quotient(
    solver: &HeapSolver,
    game: usize,
    mut position: HeapSum,
    undo: &[Undo],
) -> Vec<Outcome> {
    let (quotient, mut factors) = (&solver.quotients()[game], solver.factors(game, &position));
    let mut outcomes = vec![solver.outcome_of(game, &factors)];
    for step in undo.iter().rev() {
        for pile in (step.heap_count..position.len()).chain([step.pile]) {
            factors.remove(quotient, position.heap(pile).size);
        }
        factors.add(quotient, step.size);
        step.apply(&mut position);
        outcomes.push(solver.outcome_of(game, &factors));
    }
    outcomes
}
