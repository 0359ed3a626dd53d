//! The state machine, in plain Rust. Every change is one [`Action`] through [`Game::apply`].

mod action;
mod draft;
mod gesture;
mod piles;
mod refusal;
mod setup;
mod shared_vec;

use std::sync::Arc;

pub use action::Action;
pub use draft::Draft;
pub use gesture::{Gesture, Spot};
use nim_solver::{Convention, Move, Ruleset};
pub use piles::{LARGEST_DRAWN, Pile, Piles};
pub use refusal::Refusal;
pub use setup::{Player, Setup, Starter, Terms, opponent_word, parse_opponent};
use shared_vec::SharedVec;

pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player has yet to say who starts.
    Choosing,
    Turn(Player),
    Won(Player),
    /// The move limit was reached. Nobody wins.
    Stopped,
}

/// One move in the log. It never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub actor: Player,
    pub play: Move,
    pub before: Piles,
    pub after: Piles,
    pub result: Phase,
    /// The computer's dice after this move: a digest of the seed and the moves so far.
    pub dice: u64,
}

/// A run of moves. Those from `played` on were undone, and wait for Redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Line {
    entries: SharedVec<Arc<Entry>>,
    played: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    opening: Piles,
    first: Option<Player>,
    line: Line,
    /// How many moves into the line the board is, while it shows an earlier position.
    visiting: Option<usize>,
    /// The move being retried, and the line to go back to.
    retry: Option<(usize, Line)>,
    draft: Draft,
    assisted: bool,
    tallied: bool,
    id: Option<u32>,
}

impl Default for Game {
    fn default() -> Self {
        Self::fresh(Arc::default())
    }
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        let game = Self::fresh(Arc::new(setup));
        if game.opening.has_move(game.ruleset()) { Ok(game) } else { Err(Refusal::DeadOpening) }
    }

    fn fresh(setup: Arc<Setup>) -> Self {
        let first = match (setup.terms.opponent, setup.terms.starter) {
            (None, _) => Some(Player::A),
            (_, Starter::You) => Some(Player::You),
            (_, Starter::Computer) => Some(Player::Computer),
            (_, Starter::Ask) => None,
        };
        Self {
            opening: Piles::new(setup.opening.heaps()),
            setup,
            first,
            line: Line::default(),
            visiting: None,
            retry: None,
            draft: Draft::default(),
            assisted: false,
            tallied: false,
            id: None,
        }
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn ruleset(&self) -> &Ruleset {
        &self.setup.terms.ruleset
    }

    pub fn convention(&self) -> Convention {
        self.setup.terms.convention
    }

    pub fn first(&self) -> Option<Player> {
        self.first
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_tallied(&self) -> bool {
        self.tallied
    }

    /// What tells this game from another with the same moves, in every copy of its address.
    pub fn id(&self) -> Option<u32> {
        self.id
    }

    /// How many moves the log holds.
    pub fn played(&self) -> usize {
        self.line.played
    }

    /// How many moves lead to the position on the board.
    pub fn shown(&self) -> usize {
        self.visiting.unwrap_or(self.line.played)
    }

    pub fn is_visiting(&self) -> bool {
        self.visiting.is_some()
    }

    /// The index of the move that is being retried.
    pub fn retrying(&self) -> Option<usize> {
        self.retry.as_ref().map(|(index, _)| *index)
    }

    pub fn entry(&self, index: usize) -> Option<&Arc<Entry>> {
        self.line.entries.get(index).filter(|_| index < self.line.played)
    }

    pub fn log(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.line.entries.iter().take(self.line.played)
    }

    /// The move that led to the position on the board.
    pub fn last_shown(&self) -> Option<&Arc<Entry>> {
        self.entry(self.shown().checked_sub(1)?)
    }

    pub fn piles(&self) -> &Piles {
        self.last_shown().map_or(&self.opening, |entry| &entry.after)
    }

    /// The phase of the position on the board.
    pub fn phase(&self) -> Phase {
        self.phase_after(self.shown())
    }

    /// Who won, whichever position the board shows.
    pub fn winner(&self) -> Option<Player> {
        match self.phase_after(self.line.played) {
            Phase::Won(winner) => Some(winner),
            _ => None,
        }
    }

    fn phase_after(&self, moves: usize) -> Phase {
        match moves.checked_sub(1).and_then(|last| self.line.entries.get(last)) {
            Some(entry) => entry.result,
            None => self.first.map_or(Phase::Choosing, Phase::Turn),
        }
    }

    /// The computer's dice, when it is due to move. It waits while the player looks back.
    pub fn computers_dice(&self) -> Option<u64> {
        (self.phase() == Phase::Turn(Player::Computer) && !self.is_visiting()).then(|| self.dice())
    }

    fn dice(&self) -> u64 {
        self.last_shown().map_or(self.setup.seed, |entry| entry.dice)
    }

    /// The person whose turn it is on the board.
    pub fn person_to_move(&self) -> Result<Player, Refusal> {
        match self.phase() {
            Phase::Choosing => Err(Refusal::StarterUndecided),
            Phase::Turn(Player::Computer) => Err(Refusal::ComputersTurn),
            Phase::Turn(person) => Ok(person),
            Phase::Won(_) => Err(Refusal::GameOver),
            Phase::Stopped => Err(Refusal::MoveLimit),
        }
    }

    /// The move that Remove would make.
    pub fn drafted(&self) -> Result<Move, Refusal> {
        self.person_to_move()?;
        self.draft.to_move(self.ruleset(), self.piles())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.chose_starter()
    }

    fn chose_starter(&self) -> bool {
        self.setup.terms.starter == Starter::Ask
            && matches!(self.first, Some(Player::You | Player::Computer))
    }

    /// Where Undo leads: a person's last move before the position on the board.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.shown()).rfind(|&moves| self.phase_after(moves) != Phase::Turn(Player::Computer))
    }

    /// Where Redo leads: a person's next decision, or the end of the line.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.line.entries.len();
        (self.shown() + 1..=end)
            .find(|&moves| moves == end || self.phase_after(moves) != Phase::Turn(Player::Computer))
    }
}
