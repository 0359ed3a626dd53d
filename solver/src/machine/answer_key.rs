//! Who wins each position of a graph. The learners never see it.

use super::graph::GameGraph;

#[derive(Debug)]
pub(super) struct AnswerKey {
    /// Whether the player to move can force a win, for each position.
    pub(super) wins: Vec<bool>,
}

impl AnswerKey {
    pub(super) fn of(graph: &GameGraph) -> Self {
        let mut wins: Vec<Option<bool>> = vec![None; graph.positions()];
        // A game can be too long for recursion, so each position waits on a stack for its moves.
        let mut stack = vec![(0, graph.moves_from(0))];
        while let Some((position, moves)) = stack.last_mut() {
            if let Some(next) =
                moves.map(|play| graph.target(play)).find(|&target| wins[target].is_none())
            {
                stack.push((next, graph.moves_from(next)));
                continue;
            }
            let mut moves = graph.moves_from(*position);
            wins[*position] = Some(if moves.is_empty() {
                graph.stuck_player_wins()
            } else {
                moves.any(|play| wins[graph.target(play)] == Some(false))
            });
            stack.pop();
        }
        Self { wins: wins.into_iter().map(|wins| wins == Some(true)).collect() }
    }

    pub(super) fn is_winning(&self, graph: &GameGraph, move_number: usize) -> bool {
        !self.wins[graph.target(move_number)]
    }
}
