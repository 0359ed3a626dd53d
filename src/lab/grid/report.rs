//! A grid as text: its losing pairs, and its CSV.

use std::fmt::Write;

use nim_solver::Convention;
use nim_worker::grid::{SolveGrid, SolvedGrid};

/// The losing squares in order. If the grid is its own mirror image, each pair is given once.
pub fn losing_pairs(grid: &SolvedGrid) -> (Vec<[u32; 2]>, bool) {
    let is_symmetric = grid.squares().all(|[x, y]| grid.loses([x, y]) == grid.loses([y, x]));
    let mut pairs: Vec<[u32; 2]> =
        grid.squares().filter(|&[x, y]| grid.loses([x, y]) && (x <= y || !is_symmetric)).collect();
    pairs.sort_unstable();
    (pairs, is_symmetric)
}

/// Whether no position with a total up to the grid's last size has a move. The smallest that had one would
/// differ in outcome from a finished game. That says nothing of three piles, where it may lie in another slice.
pub fn has_no_move(question: &SolveGrid, grid: &SolvedGrid) -> bool {
    let finished_game_loses = question.rules.convention == Convention::Normal;
    question.third.is_none()
        && grid.squares().all(|square| grid.loses(square) == finished_game_loses)
}

pub fn csv(question: &SolveGrid, grid: &SolvedGrid) -> String {
    let has_values = grid.value([0, 0]).is_some();
    let (z_heading, z) =
        question.third.map(|third| (",z", format!(",{third}"))).unwrap_or_default();
    let mut text = format!(
        "x,y{z_heading},{}{}\n",
        question.rules.convention,
        if has_values { ",grundy" } else { "" }
    );
    for square @ [x, y] in grid.squares() {
        let value = grid.value(square).map(|value| format!(",{value}")).unwrap_or_default();
        let _ =
            writeln!(text, "{x},{y}{z},{}{value}", if grid.loses(square) { "loss" } else { "win" });
    }
    text
}
