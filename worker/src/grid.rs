//! Every position of two piles up to a size, for the board, the Lab and the class's grid.

use nim_solver::{Outcome, Position, Rules, Unsolved};
use serde::{Deserialize, Serialize};

use crate::{Engine, Question, SliceResult};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveGrid {
    pub rules: Rules,
    /// The largest size of either pile.
    pub last: u32,
    /// In a game of three piles, the size of the third.
    pub third: Option<u32>,
    pub wants_values: bool,
}

impl SolveGrid {
    pub const LARGEST: u32 = 256;
    pub const LARGEST_WITH_VALUES: u32 = 64;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedGrid {
    pub last: u32,
    /// The squares stand in lines, one for each size of the second pile.
    losing: Vec<bool>,
    /// It is empty unless the values were asked for.
    values: Vec<u32>,
}

impl SolvedGrid {
    fn index(&self, [x, y]: [u32; 2]) -> Option<usize> {
        (x <= self.last && y <= self.last).then(|| (y * (self.last + 1) + x) as usize)
    }

    pub fn squares(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let last = self.last;
        (0..=last).flat_map(move |y| (0..=last).map(move |x| [x, y]))
    }

    /// Whether the player to move loses. It is false outside the grid.
    pub fn loses(&self, square: [u32; 2]) -> bool {
        self.index(square).and_then(|index| self.losing.get(index)) == Some(&true)
    }

    pub fn value(&self, square: [u32; 2]) -> Option<u32> {
        self.values.get(self.index(square)?).copied()
    }
}

impl Question for SolveGrid {
    type Answer = Result<SolvedGrid, Unsolved>;

    fn is_quick(&self) -> bool {
        self.rules.solve_instantly() && self.last <= 32 && !self.wants_values
    }

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let last = self.last.min(Self::LARGEST);
        let wants_values = self.wants_values && last <= Self::LARGEST_WITH_VALUES;
        let position = |square: [u32; 2]| {
            Position::new(self.rules.clone(), square.into_iter().chain(self.third).collect())
        };
        engine.solve(self, &self.rules, &[last], |solver| {
            solver.within_one_budget(("grid", last), |solver| {
                // The far corner needs the most work, and each slice goes straight back to it.
                position([last, last]).outcome(solver)?;
                if wants_values {
                    position([last, last]).value(solver)?;
                }
                let mut grid = SolvedGrid { last, ..SolvedGrid::default() };
                for here in grid.squares().map(position) {
                    grid.losing.push(here.outcome(solver)? == Outcome::Loss);
                    grid.values.extend(
                        wants_values.then(|| here.value(solver)).transpose()?.map(|value| value.0),
                    );
                }
                Ok(grid)
            })
        })
    }
}
