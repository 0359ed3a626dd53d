//! A ladder of "find the winning move" positions that leads to the theory.

use crate::dice::Dice;
use crate::{Convention, HeapRuleset, HeapSolver, Level, Move, Outcome, Position, Rules};

/// One step of the ladder, with one idea to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    /// One Nim heap, under either convention.
    OneHeap,
    /// Two Nim heaps, which are won by making them equal.
    TwoHeaps,
    /// Three different Nim heaps, which need the nim-sum.
    ThreeHeaps,
    /// Misère Nim with one heap larger than 1.
    MisereEnding,
    /// The subtraction game {1, 2, 3}, where only remainders modulo 4 matter.
    Remainders,
    /// One row of Kayles, which is won by splitting it into equal halves.
    Splitting,
}

/// A position in which the player to move can win, and can also go wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the position and its rules")]
pub struct Puzzle {
    pub ruleset: HeapRuleset,
    pub convention: Convention,
    pub heaps: Vec<u32>,
}

/// The mark for an answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The move wins.
    Right,
    /// The move loses to this reply. With none, it has lost the game already.
    Wrong(Option<Move>),
}

impl Rung {
    /// Every rung, easiest first.
    pub const ALL: &[Self] = &[
        Self::OneHeap,
        Self::TwoHeaps,
        Self::ThreeHeaps,
        Self::MisereEnding,
        Self::Remainders,
        Self::Splitting,
    ];

    /// The same seed always gives the same puzzle.
    pub fn puzzle(self, seed: u64) -> Puzzle {
        let mut dice = Dice::new(seed);
        loop {
            let puzzle = self.candidate(&mut dice);
            if puzzle.solver().outcome(&puzzle.heaps) == Ok(Outcome::Win) {
                return puzzle;
            }
        }
    }

    fn candidate(self, dice: &mut Dice) -> Puzzle {
        let (mut ruleset, mut convention) = (HeapRuleset::Nim, Convention::Normal);
        let mut heaps = match self {
            Self::OneHeap => {
                convention = dice.pick(&[convention, Convention::Misere]).unwrap_or(convention);
                vec![dice.between(3, 7)]
            }
            Self::TwoHeaps => vec![dice.between(2, 7), dice.between(2, 7)],
            // The three sizes differ, so that mirroring alone is not enough.
            Self::ThreeHeaps => vec![dice.between(1, 3), dice.between(4, 5), dice.between(6, 7)],
            Self::MisereEnding => {
                convention = Convention::Misere;
                [vec![1; dice.between(1, 3) as usize], vec![dice.between(2, 6)]].concat()
            }
            Self::Remainders => {
                ruleset = HeapRuleset::one_two_three();
                (0..dice.between(1, 2)).map(|_| dice.between(5, 14)).collect()
            }
            Self::Splitting => {
                ruleset = HeapRuleset::kayles();
                vec![dice.between(5, 10)]
            }
        };
        let turn = dice.below(heaps.len() as u64) as usize;
        heaps.rotate_left(turn);
        Puzzle { ruleset, convention, heaps }
    }
}

impl Puzzle {
    fn solver(&self) -> HeapSolver {
        HeapSolver::new(self.ruleset.clone(), self.convention)
    }

    /// The puzzle as a position to play from.
    pub fn position(&self) -> Position {
        Position::new(Rules::new(self.ruleset.clone().into(), self.convention), self.heaps.clone())
    }

    /// Marks an answer, or returns `None` for an illegal move. The refutation is the one that
    /// [`Level::Perfect`] plays with `seed`.
    pub fn mark(&self, play: Move, seed: u64) -> Option<Mark> {
        self.ruleset.check(*self.heaps.get(play.pile)?, play).ok()?;
        let (mut solver, mut heaps) = (self.solver(), self.heaps.clone());
        play.apply(&mut heaps);
        Some(match solver.outcome(&heaps).ok()? {
            Outcome::Loss => Mark::Right,
            Outcome::Win => Mark::Wrong(solver.choose(Level::Perfect, &heaps, seed).ok()?),
        })
    }
}
