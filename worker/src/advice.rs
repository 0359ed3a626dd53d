//! Play's questions about a position. The page answers the quick ones itself, with the same code.

use nim_solver::{Analysis, Convention, Level, Move, Outcome, Ruleset, Solver, Unsolved, deal};
use serde::{Deserialize, Serialize};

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
    Choice { level: Level, seed: u64 },
    Deal { wanted: Option<Outcome>, seed: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Verdict(Analysis),
    Choice(Option<Move>),
    Deal(Vec<u32>),
}

impl Question {
    /// Whether the answer is sure to take less than a frame.
    pub fn is_quick(&self) -> bool {
        match &self.topic {
            Topic::Choice { level, .. } if !level.needs_verdict() => true,
            Topic::Deal { wanted: None, .. } => true,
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
            Topic::Choice { level, seed } => Advice::Choice(level.choose(solver, heaps, *seed)?),
            Topic::Deal { wanted, seed } => Advice::Deal(deal(solver, *wanted, *seed)),
        })
    }
}
