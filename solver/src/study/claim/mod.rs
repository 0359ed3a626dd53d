//! A reader's own rule for when the player to move loses.

mod expression;
mod lexer;
mod parser;

use std::ops::Range;

use super::{Rate, Smallest, Spaces};
use crate::{Outcome, Solver};

/// Why a claim cannot be tested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[error("At character {}: {message}", place.start + 1)]
pub struct ClaimError {
    /// The characters at fault, counted from 0. It is empty where something is missing.
    pub place: Range<usize>,
    /// The cause.
    pub message: String,
}

impl ClaimError {
    fn new(place: &Range<usize>, message: impl Into<String>) -> Self {
        Self { place: place.clone(), message: message.into() }
    }
}

/// How a claim fared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ClaimScore {
    /// How often it is right.
    pub right: Rate,
    /// The positions that it calls lost, which are won.
    pub false_losses: u32,
    /// The positions that it calls won, which are lost.
    pub missed_losses: u32,
    /// The smallest position with a move on which it is wrong, and that position's true outcome.
    pub counterexample: Option<(Vec<u32>, Outcome)>,
}

/// Scores "the player to move loses when `claim`" on every position of the spaces.
/// `progress` is told now and then how many are done.
///
/// # Errors
/// If the claim is malformed or overflows, or a position is too large for the solver's game.
pub fn test_claim(
    claim: &str,
    solver: &mut Solver,
    spaces: &Spaces,
    progress: &mut dyn FnMut(u32),
) -> Result<ClaimScore, ClaimError> {
    let claim = parser::parse(claim)?;
    let (mut score, mut smallest) = (ClaimScore::default(), Smallest::default());
    let mut judge = |heaps: &[u32]| {
        let analysis =
            solver.analyse(heaps).map_err(|why| ClaimError::new(&(0..0), why.to_string()))?;
        let says_loss = claim.evaluate(heaps, analysis.nim_sum)? != 0;
        let is_loss = analysis.outcome == Outcome::Loss;
        score.right.count(says_loss == is_loss);
        score.false_losses += u32::from(says_loss && !is_loss);
        score.missed_losses += u32::from(is_loss && !says_loss);
        if says_loss != is_loss && heaps.iter().any(|&size| solver.ruleset().has_move(size)) {
            smallest.offer(heaps);
        }
        if score.right.trials.is_multiple_of(8 * super::POSITIONS_PER_REPORT) {
            progress(score.right.trials);
        }
        Ok(())
    };
    let mut result = Ok(());
    spaces.for_each(&mut |heaps| {
        if result.is_ok() {
            result = judge(heaps);
        }
    });
    result?;
    score.counterexample =
        smallest.heaps().and_then(|heaps| solver.outcome(&heaps).ok().map(|truth| (heaps, truth)));
    Ok(score)
}
