//! The computer's levels.

use std::{fmt, str::FromStr};

use crate::analysis::starts_from;
use crate::dice::Dice;
use crate::heap_sum::HeapSum;
use crate::text::{TextError, excerpt, is_word};
use crate::{HeapSolver, Move, Solver, Unsolved};

/// How many winning moves are enough to choose among. A Nim opening has fewer, so there the
/// choice is uniform.
const ENOUGH_WINNING_MOVES: usize = 128;
/// How many moves a lost player compares.
const LOSING_MOVES_COMPARED: usize = 12;
/// A heap above this is cut down, so that a lost game can end.
const HUGE_HEAP: u32 = 60;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Any legal move, all equally likely.
    Random,
    /// Leaves an even total when it can.
    Counter,
    /// A winning move half of the time, else a random one.
    Casual,
    /// A winning move nine times in ten, else a random one.
    Sharp,
    /// A winning move whenever there is one, else one that leaves room for error.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Counter, Self::Casual, Self::Sharp, Self::Perfect];

    /// The level's text form, which links and tallies store.
    fn keyword(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Counter => "counter",
            Self::Casual => "casual",
            Self::Sharp => "sharp",
            Self::Perfect => "perfect",
        }
    }

    /// Whether it must know who wins in order to play.
    pub fn needs_verdict(self) -> bool {
        !matches!(self, Self::Random | Self::Counter)
    }

    /// The move that this level plays in a sum of heaps, or `None` if there is no move. The same position and
    /// `seed` always give the same one. If the misère search's budget covers the verdict but not
    /// every move, the choice is among the moves that it did cover.
    ///
    /// # Errors
    /// If the level needs a verdict and the position is too large for one.
    pub fn choose(
        self,
        solver: &mut Solver,
        heaps: &[u32],
        seed: u64,
    ) -> Result<Option<Move>, Unsolved> {
        solver.with_heaps(|solver| solver.choose(self, heaps, seed))
    }

    /// Draws whether this level plays a winning move this time, if it has one.
    pub(crate) fn tries_to_win(self, dice: &mut Dice) -> bool {
        match self {
            Self::Random | Self::Counter => false,
            Self::Casual => dice.below(2) < 1,
            Self::Sharp => dice.below(10) < 9,
            Self::Perfect => true,
        }
    }

    pub(crate) fn choose_with(
        self,
        solver: &mut HeapSolver,
        heaps: &[u32],
        dice: &mut Dice,
    ) -> Result<Option<Move>, Unsolved> {
        let position = &solver.position(heaps);
        position.heaps().try_for_each(|heap| solver.check_size(heap))?;
        let preferred = match self {
            Self::Random => None,
            Self::Counter => {
                let total_parity = heaps.iter().fold(0, |parity, size| parity ^ (size % 2));
                random_move(solver, position, Some(total_parity), dice)?
            }
            Self::Casual | Self::Sharp => {
                winning_move(solver, position, dice)?.filter(|_| self.tries_to_win(dice))
            }
            Self::Perfect => match winning_move(solver, position, dice)? {
                None => best_losing_move(solver, position, dice)?,
                winning => winning,
            },
        };
        if preferred.is_some() { Ok(preferred) } else { random_move(solver, position, None, dice) }
    }
}

impl HeapSolver {
    /// Does the same as [`Level::choose`].
    ///
    /// # Errors
    /// If the level needs a verdict and the position is too large for one.
    pub fn choose(
        &mut self,
        level: Level,
        heaps: &[u32],
        seed: u64,
    ) -> Result<Option<Move>, Unsolved> {
        self.within_one_budget((level.keyword(), heaps, seed), |solver| {
            level.choose_with(solver, heaps, &mut Dice::new(seed))
        })
    }
}

pub(crate) fn winning_move(
    solver: &mut HeapSolver,
    position: &HeapSum,
    dice: &mut Dice,
) -> Result<Option<Move>, Unsolved> {
    let starts = starts_from(dice.below(position.len().max(1) as u64) as usize, position);
    Ok(dice.pick(
        &solver
            .collect_winning(position, starts, ENOUGH_WINNING_MOVES, ENOUGH_WINNING_MOVES)?
            .moves,
    ))
}

fn total_moves(
    solver: &mut HeapSolver,
    position: &HeapSum,
    parity: Option<u32>,
) -> Result<u64, Unsolved> {
    position.heaps().try_fold(0, |total, heap| Ok(total + solver.count_moves(heap, parity)?))
}

/// The move is drawn by its index, so that a huge heap costs no more than a small one.
pub(crate) fn random_move(
    solver: &mut HeapSolver,
    position: &HeapSum,
    parity: Option<u32>,
    dice: &mut Dice,
) -> Result<Option<Move>, Unsolved> {
    let total = total_moves(solver, position, parity)?;
    if total == 0 {
        return Ok(None);
    }
    let mut index = dice.below(total);
    for (pile, heap) in position.heaps().enumerate() {
        match index.checked_sub(solver.count_moves(heap, parity)?) {
            Some(later) => index = later,
            None => return Ok(solver.move_list(heap)?.nth(pile, parity, index)),
        }
    }
    Ok(None)
}

/// Samples a few moves from a lost position, and picks the one after which the most replies are
/// mistakes.
fn best_losing_move(
    solver: &mut HeapSolver,
    position: &HeapSum,
    dice: &mut Dice,
) -> Result<Option<Move>, Unsolved> {
    if let Some(play) = large_take(solver, position, dice)? {
        return Ok(Some(play));
    }
    // With this many heaps any move leaves plenty of room, and comparing would be slow.
    if position.heaps().filter(|heap| heap.size > 0).count() > LOSING_MOVES_COMPARED {
        return Ok(None);
    }
    let mut best: Option<(u64, Move)> = None;
    for _ in 0..LOSING_MOVES_COMPARED {
        let Some(play) = random_move(solver, position, None, dice)? else { break };
        let after = position.after(play);
        let replies = total_moves(solver, &after, None)?;
        let winning = match solver.winning_in(&after, ENOUGH_WINNING_MOVES) {
            Err(Unsolved::TooLargeToSearch) => break,
            moves => moves?.len() as u64,
        };
        let mistakes_per_thousand = 1000 * (replies - winning) / replies.max(1);
        if best.is_none_or(|(most, _)| mistakes_per_thousand > most) {
            best = Some((mistakes_per_thousand, play));
        }
    }
    Ok(best.map(|(_, play)| play))
}

/// Takes a lot from the largest huge heap that has a move, if there is one.
fn large_take(
    solver: &mut HeapSolver,
    position: &HeapSum,
    dice: &mut Dice,
) -> Result<Option<Move>, Unsolved> {
    let (mut largest, mut size) = (None, HUGE_HEAP + 1);
    for (pile, heap) in position.heaps().enumerate() {
        if heap.size >= size && solver.is_playable(heap)? {
            (largest, size) = (Some((pile, heap)), heap.size);
        }
    }
    let Some((pile, heap)) = largest else { return Ok(None) };
    let has_closed_form = solver.game(heap).rules().closed_form().is_some();
    // Without a limit on the quantity, taking as much as possible could hand over the game at once.
    let spared = solver.game(heap).largest_take().map_or(HUGE_HEAP / 6, |_| 0);
    let moves = solver.move_list(heap)?;
    let take = if has_closed_form {
        Some(size - dice.between(HUGE_HEAP / 6, HUGE_HEAP / 2))
    } else {
        moves.quantities_from(0).map(|(take, _)| take).rfind(|take| size - take >= spared)
    };
    Ok(take.map(|take| {
        let places = moves.placements(take);
        Move { pile, take, left: places.nth(dice.below(places.count().into()) as u32) }
    }))
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let level = Self::ALL.iter().find(|level| is_word(text, level.keyword()));
        level.copied().ok_or_else(|| TextError::UnknownLevel(excerpt(text)))
    }
}
