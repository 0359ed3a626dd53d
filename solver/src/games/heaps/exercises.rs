//! Draws a worksheet's positions. A seed is part of a link, so the order of the draws is too.

use super::Heaps;
use super::shape::{SheetShape, shapes};
use crate::impartial::EXERCISES;
use crate::{Dice, Difficulty, HeapSolver, Outcome, Unsolved};

const ATTEMPTS: u32 = 600;

/// Distinct positions, each with a move, in a random order.
pub(super) fn draw(
    solver: &mut HeapSolver,
    game: &Heaps,
    difficulty: Difficulty,
    seed: u64,
) -> Result<Vec<Vec<u32>>, Unsolved> {
    let mut dice = Dice::new(seed);
    // The losses are not always exactly half, or the last answers could be found by counting.
    let losses = EXERCISES / 2 - 1 + dice.below(3) as usize;
    let mut best = Candidates::default();
    for shape in shapes(solver, game, difficulty)? {
        let found = Candidates::draw(solver, game, &shape, &mut dice)?;
        if found.score() > best.score() {
            best = found;
        }
        if best.score() >= (EXERCISES, EXERCISES / 2 - 1) {
            break;
        }
    }
    let mut positions = best.choose(losses);
    for index in 1..positions.len() {
        positions.swap(index, dice.below(index as u64 + 1) as usize);
    }
    Ok(positions)
}

/// Up to a full sheet of positions of each outcome.
#[derive(Default)]
struct Candidates {
    wins: Vec<Vec<u32>>,
    losses: Vec<Vec<u32>>,
}

impl Candidates {
    fn draw(
        solver: &mut HeapSolver,
        game: &Heaps,
        shape: &SheetShape,
        dice: &mut Dice,
    ) -> Result<Self, Unsolved> {
        let mut found = Self::default();
        for _ in 0..ATTEMPTS {
            if shape.sizes.iter().any(|sizes| sizes.count() == 0) || found.score().1 > EXERCISES / 2
            {
                break;
            }
            let mut heaps: Vec<u32> = shape
                .sizes
                .iter()
                .map(|sizes| sizes.nth(dice.below(sizes.count().into()) as u32))
                .collect();
            if !game.is_mixed() {
                heaps.sort_unstable();
            }
            let rejects_twins =
                !shape.allows_twins && heaps.windows(2).any(|pair| pair[0] == pair[1]);
            if rejects_twins || solver.is_game_over(&heaps)? {
                continue;
            }
            let same_outcome = match solver.outcome(&heaps)? {
                Outcome::Win => &mut found.wins,
                Outcome::Loss => &mut found.losses,
            };
            if same_outcome.len() < EXERCISES && !same_outcome.contains(&heaps) {
                same_outcome.push(heaps);
            }
        }
        Ok(found)
    }

    /// A full sheet matters most, and then how many there are of the rarer outcome.
    fn score(&self) -> (usize, usize) {
        let (wins, losses) = (self.wins.len(), self.losses.len());
        (EXERCISES.min(wins + losses), wins.min(losses))
    }

    /// Chooses a full sheet, with as near to `losses` losses as the candidates allow.
    fn choose(mut self, losses: usize) -> Vec<Vec<u32>> {
        self.losses.truncate(losses.max(EXERCISES - self.wins.len()));
        self.losses.into_iter().chain(self.wins).take(EXERCISES).collect()
    }
}
