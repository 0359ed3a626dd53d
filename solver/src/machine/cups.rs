//! What a machine knows, how it chooses a move, and how it learns. It is told only the legal moves, and
//! who won.

use std::ops::Range;

use super::graph::GameGraph;
use crate::dice::Dice;

/// A way of learning. Links depend on the order in which each draws its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Learner {
    /// Each move starts with one bead. After a loss, the last bead drawn is thrown away. With an empty cup
    /// the machine resigns.
    Remove,
    /// Every bead drawn in a game is rewarded or punished. An empty cup is filled again.
    Reward {
        /// The beads that each move starts with. It counts as at least 1.
        beads: u32,
        /// The beads added for each one drawn in a win.
        reward: u32,
        /// The beads thrown away for each one drawn in a loss.
        punish: u32,
    },
    /// Q-learning.
    Q {
        /// The learning rate, in hundredths.
        alpha: u32,
        /// The chance of a random move in training, in hundredths.
        epsilon: u32,
    },
}

impl Learner {
    /// Rewarding and punishing, with its usual settings.
    pub const REWARD: Self = Self::Reward { beads: 3, reward: 2, punish: 1 };
    /// Q-learning, with its usual settings.
    pub const Q: Self = Self::Q { alpha: 50, epsilon: 10 };

    fn first_weight(self) -> f64 {
        match self {
            Self::Remove => 1.0,
            Self::Reward { beads, .. } => beads.max(1).into(),
            Self::Q { .. } => 0.0,
        }
    }
}

/// One move that the machine drew.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drawn {
    pub(super) position: usize,
    pub(super) move_number: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cups {
    learner: Learner,
    /// The beads of each move, or its Q-value.
    pub(super) weights: Vec<f64>,
}

impl Cups {
    pub(super) fn new(learner: Learner, graph: &GameGraph) -> Self {
        Self { learner, weights: vec![learner.first_weight(); graph.moves()] }
    }

    fn best(&self, moves: Range<usize>) -> f64 {
        self.weights[moves].iter().copied().fold(f64::NEG_INFINITY, f64::max)
    }

    /// Gives each of a position's moves with its share of the chance, when the machine does not explore.
    pub(super) fn shares(&self, moves: Range<usize>) -> impl Iterator<Item = (usize, u64)> + Clone {
        let best = matches!(self.learner, Learner::Q { .. }).then(|| self.best(moves.clone()));
        moves.map(move |play| {
            (
                play,
                best.map_or(self.weights[play] as u64, |best| (self.weights[play] >= best).into()),
            )
        })
    }

    /// Gives `None` if the cup is empty.
    pub(super) fn draw(
        &self,
        moves: Range<usize>,
        may_explore: bool,
        dice: &mut Dice,
    ) -> Option<usize> {
        if matches!(self.learner, Learner::Q { epsilon, .. } if may_explore && dice.below(100) < epsilon.into())
        {
            return Some(moves.start + dice.below(moves.len() as u64) as usize);
        }
        let mut shares = self.shares(moves);
        let total =
            Some(shares.clone().map(|(_, share)| share).sum()).filter(|&total| total > 0)?;
        let mut bead = dice.below(total);
        shares
            .find(|&(_, share)| bead.checked_sub(share).map(|rest| bead = rest).is_none())
            .map(|(play, _)| play)
    }

    /// Learns from the moves that it drew for one side of a finished game.
    pub(super) fn learn(&mut self, graph: &GameGraph, drawn: &[Drawn], has_won: bool) {
        match self.learner {
            Learner::Remove => {
                if let Some(last) = drawn.last().filter(|_| !has_won) {
                    self.weights[last.move_number] = 0.0;
                }
            }
            Learner::Reward { reward, punish, .. } => {
                let change = if has_won { f64::from(reward) } else { -f64::from(punish) };
                for &Drawn { position, move_number } in drawn {
                    self.weights[move_number] = (self.weights[move_number] + change).max(0.0);
                    if self.best(graph.moves_from(position)) <= 0.0 {
                        self.weights[graph.moves_from(position)].fill(self.learner.first_weight());
                    }
                }
            }
            // No position comes twice in a game. So updating the moves now, in the order in which they were
            // played, gives the same values as updating each when its side is next to move.
            Learner::Q { alpha, .. } => {
                for (index, draw) in drawn.iter().enumerate() {
                    let result = if has_won { 1.0 } else { -1.0 };
                    let target = drawn
                        .get(index + 1)
                        .map_or(result, |next| self.best(graph.moves_from(next.position)));
                    let value = &mut self.weights[draw.move_number];
                    *value += f64::from(alpha) / 100.0 * (target - *value);
                }
            }
        }
    }
}
