//! Scores a claim on every position of the spaces.

use super::evaluate::says_loss;
use crate::language::{self, ClaimError, Expression};
use crate::study::smallest::SmallestPosition;
use crate::study::{Rate, Spaces};
use crate::unsolved::STOPPED;
use crate::{Analysis, Dialect, Outcome, Position, Solver, Unsolved};

const POSITIONS_PER_STEP: u32 = 1 << 8;
const POSITIONS_PER_REPORT: u32 = 1 << 15;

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
    /// It has empty heaps only if the claim is right without them.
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
    let mut test = ClaimTest::new(claim, spaces)?;
    loop {
        let before = test.done();
        let score = test.step(solver)?;
        if test.done() > before && test.done().is_multiple_of(POSITIONS_PER_REPORT) {
            progress(test.done());
        }
        match score {
            Some(score) => return Ok(score),
            None if test.done() > before => {}
            None => return Err(ClaimError::unsolved(STOPPED)),
        }
    }
}

/// [`test_claim`] in short steps, for a caller that has other things to do.
pub struct ClaimTest {
    claim: Expression,
    spaces: Spaces,
    score: ClaimScore,
    smallest: SmallestPosition,
}

impl ClaimTest {
    /// # Errors
    /// If the claim is malformed.
    pub fn new(claim: &str, spaces: &Spaces) -> Result<Self, ClaimError> {
        Ok(Self {
            claim: language::parse(claim, Dialect::Claim)?,
            spaces: spaces.clone(),
            score: ClaimScore::default(),
            smallest: SmallestPosition::default(),
        })
    }

    /// How many positions are scored.
    pub fn done(&self) -> u32 {
        self.score.right.trials
    }

    /// Scores a few hundred more positions, or fewer if [`Solver::until`] stops it. Gives the score
    /// once all are done. Every step needs a solver of the same game and convention.
    ///
    /// # Errors
    /// If the claim overflows, or a position is too large for the solver's game.
    pub fn step(&mut self, solver: &mut Solver) -> Result<Option<ClaimScore>, ClaimError> {
        let total = self.spaces.positions();
        let mut heaps = Vec::new();
        self.smallest.keeps_order = solver.heap_solver().is_none();
        for index in self.done()..total.min(self.done() + POSITIONS_PER_STEP) {
            self.spaces.position(index, &mut heaps);
            let Some((analysis, is_over)) = analyse(solver, &heaps)? else { return Ok(None) };
            self.count(&heaps, &analysis, is_over)?;
        }
        if self.done() < total { Ok(None) } else { self.finish(solver) }
    }

    fn count(&mut self, heaps: &[u32], truth: &Analysis, is_over: bool) -> Result<(), ClaimError> {
        let (says_loss, is_loss) =
            (says_loss(&self.claim, heaps, truth)?, truth.outcome == Outcome::Loss);
        self.score.right.count(says_loss == is_loss);
        self.score.false_losses += u32::from(says_loss && !is_loss);
        self.score.missed_losses += u32::from(is_loss && !says_loss);
        if says_loss != is_loss && !is_over {
            self.smallest.offer(heaps);
        }
        Ok(())
    }

    fn finish(&self, solver: &mut Solver) -> Result<Option<ClaimScore>, ClaimError> {
        let mut score = self.score.clone();
        if let Some(mut heaps) = self.smallest.heaps() {
            let Some((truth, _)) = analyse(solver, &heaps)? else { return Ok(None) };
            // A claim can count the empty heaps, and then may be wrong only with them.
            if says_loss(&self.claim, &heaps, &truth) != Ok(truth.outcome == Outcome::Win) {
                heaps.resize(heaps.len() + self.smallest.empty_heaps, 0);
                heaps.sort_unstable();
            }
            score.counterexample = Some((heaps, truth.outcome));
        }
        Ok(Some(score))
    }
}

/// Gives the position's analysis, and whether it has no move. Returns `None` if the solver was stopped.
fn analyse(solver: &mut Solver, heaps: &[u32]) -> Result<Option<(Analysis, bool)>, ClaimError> {
    // A sum is asked about directly, since a million positions would each copy their rules.
    let answer = if solver.heap_solver().is_none() {
        let position = Position::new(solver.rules().clone(), heaps.to_vec());
        position.analyse(solver).and_then(|analysis| Ok((analysis, position.is_over(solver)?)))
    } else {
        solver.with_heaps(|solver| Ok((solver.analyse(heaps)?, solver.is_game_over(heaps)?)))
    };
    match answer {
        Ok(answer) => Ok(Some(answer)),
        Err(Unsolved::Stopped { .. }) => Ok(None),
        Err(why) => Err(ClaimError::unsolved(why)),
    }
}
