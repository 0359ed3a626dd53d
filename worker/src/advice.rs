//! Play's questions about a position. The page answers the quick ones itself, with the same code.

use nim_solver::{
    Analysis, Convention, Hint, Level, Move, Options, Outcome, Review, Ruleset, Solver, Unsolved,
    deal,
};
use serde::{Deserialize, Serialize};

const LONGEST_QUICK_REVIEW: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub ruleset: Ruleset,
    pub convention: Convention,
    pub heaps: Vec<u32>,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Verdict,
    /// All of them on heaps up to this size, and the first few on larger ones.
    WinningMoves {
        in_full_up_to: u32,
    },
    Hint,
    /// Of the one heap asked about.
    Options,
    /// Of the game that these moves make from the heaps.
    Review {
        moves: Vec<Move>,
    },
    Choice {
        level: Level,
        seed: u64,
    },
    Deal {
        wanted: Option<Outcome>,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Verdict(Analysis),
    WinningMoves { moves: Vec<Move>, has_more: bool },
    Hint(Option<Hint>),
    Options(Options),
    Review(Review),
    Choice(Option<Move>),
    Deal(Vec<u32>),
}

impl Question {
    /// Whether the answer is sure to take less than a frame.
    pub fn is_quick(&self) -> bool {
        match &self.topic {
            Topic::Choice { level, .. } if !level.needs_verdict() => true,
            Topic::Deal { wanted: None, .. } => true,
            Topic::Review { moves } if moves.len() > LONGEST_QUICK_REVIEW => false,
            _ => self.ruleset.is_named(),
        }
    }

    pub fn same_game(&self, other: &Self) -> bool {
        self.ruleset == other.ruleset && self.convention == other.convention
    }

    pub fn largest_heap(&self) -> u32 {
        self.heaps.iter().copied().max().unwrap_or(0)
    }
}

/// Keeps the solver of the game last asked about, with all that it has computed.
#[derive(Default)]
pub struct Desk(Option<(Convention, Solver)>);

impl Desk {
    pub(crate) fn solver(&mut self, question: &Question) -> &mut Solver {
        let Question { ruleset, convention, .. } = question;
        self.0.take_if(|(kept, solver)| kept != convention || solver.ruleset() != ruleset);
        &mut self
            .0
            .get_or_insert_with(|| (*convention, Solver::new(ruleset.clone(), *convention)))
            .1
    }

    /// # Errors
    /// If the position is too large for its game.
    pub fn answer(&mut self, question: &Question) -> Result<Advice, Unsolved> {
        let (solver, heaps) = (self.solver(question), &question.heaps);
        Ok(match &question.topic {
            Topic::Verdict => Advice::Verdict(solver.analyse(heaps)?),
            Topic::WinningMoves { in_full_up_to } => winning_moves(solver, heaps, *in_full_up_to)?,
            Topic::Hint => Advice::Hint(solver.hint(heaps)?),
            Topic::Options => Advice::Options(solver.options(question.largest_heap())?),
            Topic::Review { moves } => {
                Advice::Review(Review::new(solver, heaps, moves).unwrap_or_default())
            }
            Topic::Choice { level, seed } => Advice::Choice(level.choose(solver, heaps, *seed)?),
            Topic::Deal { wanted, seed } => Advice::Deal(deal(solver, *wanted, *seed)),
        })
    }
}

fn winning_moves(
    solver: &mut Solver,
    heaps: &[u32],
    in_full_up_to: u32,
) -> Result<Advice, Unsolved> {
    const FEW: usize = 3;
    let quantities = solver.ruleset().quantities(in_full_up_to).count().max(FEW);
    let found = solver.winning_moves(heaps, quantities * in_full_up_to as usize)?;
    let kept =
        |of_one: &'_ [Move]| if heaps[of_one[0].pile] > in_full_up_to { FEW } else { usize::MAX };
    let by_heap = found.chunk_by(|a, b| a.pile == b.pile);
    let moves: Vec<Move> =
        by_heap.flat_map(|of_one| of_one.iter().take(kept(of_one))).copied().collect();
    Ok(Advice::WinningMoves { has_more: moves.len() < found.len(), moves })
}
