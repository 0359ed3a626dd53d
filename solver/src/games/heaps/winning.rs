//! The winning moves of a sum of heaps, which can be millions: those to mark, and one page of a list.

use crate::{HeapSolver, Move, Unsolved};

/// The search for marks ends once it has found this many.
const ENOUGH_MARKS: usize = 2000;
const MARKS_AT_A_TIME: usize = 16;

/// Every winning move in the piles up to `largest_drawn`, and the first in each larger one.
pub(super) fn to_mark(
    solver: &mut HeapSolver,
    sizes: &[u32],
    largest_drawn: u32,
) -> Result<Vec<Move>, Unsolved> {
    let (mut moves, mut last) = (Vec::new(), None);
    while moves.len() < ENOUGH_MARKS {
        let Some(first) = solver.winning_moves_after(sizes, last, 1)?.pop() else { break };
        moves.push(first);
        if sizes[first.pile] > largest_drawn {
            last = Some(Move { take: u32::MAX, ..first });
        } else {
            let more = solver.winning_moves_after(sizes, Some(first), MARKS_AT_A_TIME)?;
            moves.extend(more.into_iter().filter(|play| play.pile == first.pile));
            last = moves.last().copied();
        }
    }
    Ok(moves)
}

/// The `count` moves that follow `last`, by pile, then quantity, then place. A split that takes nothing
/// is listed once, with its smaller part on the left.
pub(super) fn page(
    solver: &mut HeapSolver,
    sizes: &[u32],
    mut last: Option<Move>,
    count: usize,
) -> Result<Vec<Move>, Unsolved> {
    let is_mirror_image =
        |play: &Move| play.take == 0 && play.left > play.parts(sizes[play.pile]).1;
    let mut moves = Vec::new();
    loop {
        let more = solver.winning_moves_after(sizes, last, count - moves.len())?;
        moves.extend(more.iter().take_while(|play| !is_mirror_image(play)));
        // Every later split of that pile that takes nothing is a mirror image too.
        let Some(&mirror_image) = more.iter().find(|play| is_mirror_image(play)) else {
            return Ok(moves);
        };
        last = Some(Move { left: u32::MAX, ..mirror_image });
    }
}
