//! Compares normal and misère Nim.

use super::Rate;
use super::playouts::{SEED, defend, play_out};
use super::spaces::{Space, Spaces, is_zero_one};
use crate::dice::Dice;
use crate::{Convention, HeapRuleset, HeapSolver};

const SAMPLE_GAMES: u32 = 10_000;

/// Where normal and misère Nim part ways.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Conventions {
    /// The positions whose winner depends on the convention, by brute force.
    pub outcomes_differ: Rate,
    /// How many positions are in that set or among the zero-one positions, but not in both.
    pub outcome_strays: u32,
    /// The positions whose set of winning moves depends on it, by brute force.
    pub moves_differ: Rate,
    /// How many positions are in that set or fit "a counter is left, and fewer than two heaps
    /// exceed 1", but not both.
    pub move_strays: u32,
    /// Of a sample of perfect misère games, those with a move for which the convention matters.
    pub games_that_matter: Rate,
    /// Of all the moves in those games, the ones for which it matters.
    pub moves_that_matter: Rate,
    /// The mean number, counting from 1, of a game's first such move.
    pub mean_first_move: f64,
    /// The won misère positions that a player who follows the normal rule goes on to win.
    pub normal_rule_converts: Rate,
    /// How many of those wins are from zero-one positions.
    pub converts_on_zero_one: u32,
    /// How many of them are empty boards.
    pub converts_on_empty: u32,
}

/// Who wins a position under each convention, and whether the winning moves differ.
#[derive(Clone, Copy)]
struct Outcomes {
    normal: bool,
    misere: bool,
    moves_differ: bool,
}

/// Solves a position by the rules alone. A move lowers a position's index, so `table`, which holds
/// every position before this one, has all its options.
fn brute_force(space: Space, table: &[Outcomes], heaps: &[u32]) -> Outcomes {
    let index = table.len();
    let mut truth = Outcomes { normal: false, misere: index == 0, moves_differ: false };
    for (pile, &size) in (0..).zip(heaps) {
        let stride = stride(space, pile);
        for option in (1..=size as usize).map(|take| table[index - take * stride]) {
            truth.normal |= !option.normal;
            truth.misere |= !option.misere;
            truth.moves_differ |= option.normal != option.misere;
        }
    }
    truth
}

fn stride(space: Space, pile: u32) -> usize {
    (space.largest as usize + 1).pow(pile)
}

fn look_up(space: Space, table: &[Outcomes], heaps: &[u32]) -> Outcomes {
    table[(0..).zip(heaps).map(|(pile, &size)| size as usize * stride(space, pile)).sum::<usize>()]
}

/// Compares the conventions on every position in order, and then on the sample of games.
pub(super) struct ConventionsRun {
    normal: HeapSolver,
    misere: HeapSolver,
    dice: Dice,
    tables: Vec<(Space, Vec<Outcomes>)>,
    /// The sum of what `mean_first_move` averages.
    first_moves: u32,
    found: Conventions,
}

impl ConventionsRun {
    pub(super) fn new(spaces: &Spaces) -> Self {
        Self {
            normal: HeapSolver::new(HeapRuleset::Nim, Convention::Normal),
            misere: HeapSolver::new(HeapRuleset::Nim, Convention::Misere),
            dice: Dice::new(SEED),
            tables: spaces.each().iter().map(|&space| (space, Vec::new())).collect(),
            first_moves: 0,
            found: Conventions::default(),
        }
    }

    pub(super) fn visit(&mut self, heaps: &[u32]) {
        let Self { normal, misere, dice, tables, found, .. } = self;
        let unfilled =
            tables.iter_mut().find(|(space, table)| (table.len() as u64) < space.positions());
        let Some((space, table)) = unfilled else { return };
        let truth = brute_force(*space, table, heaps);
        table.push(truth);
        found.compare_sets(heaps, truth);
        if truth.misere {
            let length = play_out(heaps, |turn, heaps| {
                defend(if turn % 2 == 0 { normal } else { misere }, heaps, dice)
            });
            let won = length.is_multiple_of(2);
            found.normal_rule_converts.count(won);
            found.converts_on_zero_one += u32::from(won && is_zero_one(heaps));
            found.converts_on_empty += u32::from(won && length == 0);
        }
    }

    /// Plays up to `count` more games of the sample. False once it is complete.
    pub(super) fn sample_games(&mut self, count: u32) -> bool {
        let missing = SAMPLE_GAMES - self.found.games_that_matter.trials;
        for _ in 0..count.min(missing) {
            self.sample_game();
        }
        count < missing
    }

    fn sample_game(&mut self) {
        let Self { misere, dice, tables, found, .. } = self;
        let non_empty = |space: &Space| space.positions() - 1;
        let openings: u64 = tables.iter().map(|(space, _)| non_empty(space)).sum();
        let (mut index, mut drawn) = (dice.below(openings), 0);
        while index >= non_empty(&tables[drawn].0) {
            index -= non_empty(&tables[drawn].0);
            drawn += 1;
        }
        let (space, table) = &tables[drawn];
        let (mut opening, mut first) = (Vec::new(), None);
        space.position(index as u32 + 1, &mut opening);
        play_out(&opening, |made, heaps| {
            let play = defend(misere, heaps, dice)?;
            let matters = look_up(*space, table, heaps).moves_differ;
            found.moves_that_matter.count(matters);
            first = first.or(matters.then_some(made + 1));
            Some(play)
        });
        found.games_that_matter.count(first.is_some());
        self.first_moves += first.unwrap_or(0);
    }

    pub(super) fn finish(self) -> Conventions {
        let games = self.found.games_that_matter.hits.max(1);
        Conventions {
            mean_first_move: f64::from(self.first_moves) / f64::from(games),
            ..self.found
        }
    }
}

impl Conventions {
    fn compare_sets(&mut self, heaps: &[u32], truth: Outcomes) {
        let outcome_differs = truth.normal != truth.misere;
        let is_endgame = heaps.iter().any(|&size| size > 0)
            && heaps.iter().filter(|&&size| size > 1).count() < 2;
        self.outcomes_differ.count(outcome_differs);
        self.outcome_strays += u32::from(outcome_differs != is_zero_one(heaps));
        self.moves_differ.count(truth.moves_differ);
        self.move_strays += u32::from(truth.moves_differ != is_endgame);
    }
}
