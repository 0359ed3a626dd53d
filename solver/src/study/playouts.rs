//! Plays the computer's levels against a perfect defender.

use super::Rate;
use crate::dice::Dice;
use crate::opponent::{random_move, winning_move};
use crate::{Convention, HeapRuleset, HeapSolver, Level, Move, Outcome};

/// The study always draws the same dice, so that its figures repeat.
pub(super) const SEED: u64 = 1901;

/// How many won Nim positions each level goes on to win, against a perfect defender.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the level of that name")]
pub struct Playouts {
    pub perfect: Rate,
    pub counter: Rate,
    pub random: Rate,
}

/// Plays the games that [`Playouts`] counts, one opening at a time.
pub(super) struct PlayoutsRun {
    solver: HeapSolver,
    dice: Dice,
    found: Playouts,
}

impl PlayoutsRun {
    pub(super) fn new() -> Self {
        let solver = HeapSolver::new(HeapRuleset::Nim, Convention::Normal);
        Self { solver, dice: Dice::new(SEED), found: Playouts::default() }
    }

    pub(super) fn visit(&mut self, heaps: &[u32]) {
        let Self { solver, dice, found } = self;
        if solver.outcome(heaps) != Ok(Outcome::Win) {
            return;
        }
        let Playouts { perfect, counter, random } = found;
        for (level, rate) in
            [(Level::Perfect, perfect), (Level::Counter, counter), (Level::Random, random)]
        {
            let length = play_out(heaps, |turn, heaps| match turn % 2 {
                0 => level.choose_with(solver, heaps, dice).ok()?,
                _ => defend(solver, heaps, dice),
            });
            rate.count(length % 2 == 1);
        }
    }

    pub(super) fn finish(self) -> Playouts {
        self.found
    }
}

/// Draws uniformly among the winning moves, or among all moves if none wins.
pub(super) fn defend(solver: &mut HeapSolver, heaps: &[u32], dice: &mut Dice) -> Option<Move> {
    let position = &solver.position(heaps);
    let winning = winning_move(solver, position, dice).ok()?;
    winning.or_else(|| random_move(solver, position, None, dice).ok()?)
}

/// Plays until `choose`, which is told how many moves were made, has none. Returns that number.
pub(super) fn play_out(
    opening: &[u32],
    mut choose: impl FnMut(u32, &[u32]) -> Option<Move>,
) -> u32 {
    let (mut heaps, mut length) = (opening.to_vec(), 0);
    while let Some(play) = choose(length, &heaps) {
        play.apply(&mut heaps);
        length += 1;
    }
    length
}
