//! Play's questions about a position. The page answers the quick ones itself, with the same code.

use nim_solver::{
    Analysis, AnyMove, Convention, Explanation, HeapRuleset, Level, Options, Outcome, Position,
    Review, Rules, Unsolved,
};
use serde::{Deserialize, Serialize};

pub use crate::engine::ListedMoves;
pub use crate::list_moves::ListMoves;
use crate::{Engine, Question, SliceResult};

/// A look for winning moves can take hundreds of steps in every pile.
const MOST_PILES_SCANNED_QUICKLY: usize = 128;
/// Counting an invented game's moves takes dozens of steps in every pile.
const MOST_PILES_COUNTED_QUICKLY: usize = 1000;
const LONGEST_QUICK_REVIEW: usize = 300;

pub(crate) fn scans_quickly(position: &Position) -> bool {
    position.rules.solve_instantly() && position.heaps.len() <= MOST_PILES_SCANNED_QUICKLY
}

/// A formula or an endless code can have a million quantities to try in one pile.
fn counts_moves_quickly(position: &Position) -> bool {
    let has_few_quantities = |ruleset: &HeapRuleset| match ruleset {
        HeapRuleset::Octal(code) => code.repeating().is_empty(),
        other => !matches!(other, HeapRuleset::Formula(_)),
    };
    let games = position.rules.ruleset.components();
    position.heaps.len() <= MOST_PILES_COUNTED_QUICKLY
        && games.iter().all(|game| game.on_one_heap().is_some_and(has_few_quantities))
}

/// The lens's question: who wins, and what a player should look at to see why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainPosition {
    pub position: Position,
}

impl Question for ExplainPosition {
    type Answer = Result<Explanation, Unsolved>;

    fn is_quick(&self) -> bool {
        self.position.rules.solve_instantly()
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.position, |solver| self.position.explain(solver))
    }
}

/// Who wins, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub position: Position,
}

impl Question for Verdict {
    type Answer = Result<Analysis, Unsolved>;

    fn is_quick(&self) -> bool {
        self.position.rules.solve_instantly()
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.position, |solver| self.position.analyse(solver))
    }
}

/// The move to recommend, or `None` if there is no move. Where the nim-sum decides, it is in a pile
/// whose value holds the nim-sum's highest bit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestMove {
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub play: AnyMove,
    /// The position that it leaves. The move wins if that is a loss.
    pub after: Analysis,
    pub ends_game: bool,
}

impl Question for BestMove {
    type Answer = Result<Option<Advice>, Unsolved>;

    fn is_quick(&self) -> bool {
        scans_quickly(&self.position)
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.position, |solver| {
            solver.within_one_budget(("advice", &self.position.heaps), |solver| {
                let Some(play) = self.position.hint(solver)? else { return Ok(None) };
                let after = self.position.after(&play)?;
                Ok(Some(Advice {
                    play,
                    after: after.analyse(solver)?,
                    ends_game: after.is_over(solver)?,
                }))
            })
        })
    }
}

/// Why one pile has its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOptions {
    pub ruleset: HeapRuleset,
    pub size: u32,
}

impl Question for ListOptions {
    type Answer = Result<Options, Unsolved>;

    fn is_quick(&self) -> bool {
        self.ruleset.is_named()
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let rules = Rules::new(self.ruleset.clone().into(), Convention::Normal);
        engine.solve(self, &rules, &[self.size], |solver| {
            solver.with_heaps(|heaps| heaps.options(self.size))
        })
    }
}

/// Who held the win after each move of a game. With an illegal move, the review is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub opening: Position,
    pub moves: Vec<AnyMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameReview {
    pub review: Review,
    /// Why the early positions have no verdict, if they have none.
    pub gap: Option<Unsolved>,
}

impl Question for ReviewGame {
    type Answer = Result<GameReview, Unsolved>;

    fn is_quick(&self) -> bool {
        self.opening.rules.solve_instantly() && self.moves.len() <= LONGEST_QUICK_REVIEW
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        engine.solve_position(self, &self.opening, |solver| {
            let review = self.opening.review(solver, &self.moves).unwrap_or_default();
            let has_gap = review.outcomes.contains(&None);
            let gap = has_gap.then(|| self.opening.outcome(solver).err()).flatten();
            Ok(GameReview { review, gap })
        })
    }
}

/// The computer's move, or `None` if there is no move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

impl Question for ChooseMove {
    type Answer = Result<Option<AnyMove>, Unsolved>;

    fn is_quick(&self) -> bool {
        if self.level.needs_verdict() {
            scans_quickly(&self.position)
        } else {
            self.position.rules.solve_instantly() || counts_moves_quickly(&self.position)
        }
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let Self { position, level, seed } = self;
        // These levels need no verdict, so they ask in normal play, where they never wait for a search.
        let rules = Rules { convention: Convention::Normal, ..position.rules.clone() };
        let Some(position) = position.under(rules).ok().filter(|_| !level.needs_verdict()) else {
            return engine
                .solve_position(self, position, |solver| position.choose(*level, solver, *seed));
        };
        // They compute no values either, so their progress is the share of the piles counted.
        let mut counted = 0;
        let step = engine.solve_position(self, &position, |solver| {
            if position.rules.ruleset.on_one_heap().is_some() {
                for (pile, &size) in position.heaps.iter().enumerate() {
                    solver.with_heaps(|heaps| heaps.move_count(pile, size))?;
                    counted += 1;
                }
            }
            position.choose(*level, solver, *seed)
        });
        match step {
            SliceResult::Unfinished { .. } => {
                SliceResult::unfinished_share(counted, position.heaps.len() as u64)
            }
            done @ SliceResult::Done(_) => done,
        }
    }
}

/// A small random opening, if possible with the `wanted` outcome for the player who starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The game's usual opening.
    pub usual: Position,
    pub wanted: Option<Outcome>,
    pub seed: u64,
}

impl Question for Deal {
    type Answer = Result<Position, Unsolved>;

    fn is_quick(&self) -> bool {
        self.usual.rules.solve_instantly()
            || (self.wanted.is_none() && counts_moves_quickly(&self.usual))
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let Self { usual, wanted, seed } = self;
        engine.solve(self, &usual.rules, &[about_largest_pile(&usual.rules)], |solver| {
            usual.deal(solver, *wanted, *seed)
        })
    }
}

/// No random pile is much above three of the largest moves. This only scales the progress.
pub(crate) fn about_largest_pile(rules: &Rules) -> u32 {
    3 * rules.ruleset.on_one_heap().and_then(HeapRuleset::largest_take).unwrap_or(7)
}
