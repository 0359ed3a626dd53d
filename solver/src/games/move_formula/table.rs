//! Solves a game by formula from the empty position up, in order of the total.

use super::{Columns, MoveFormula, padded};
use crate::{Convention, GameTable, Stop, Unsolved};

/// Every position up to some total, in order of the total.
#[derive(Default)]
struct PositionList {
    all: Columns,
    /// The index of the first position of each total.
    starts: Vec<usize>,
}

impl PositionList {
    /// Lists the positions up to this one's total, and gives its index.
    fn index_of(&mut self, formula: &MoveFormula, piles: &[u32]) -> usize {
        let ([first, _, third], total) = (padded(piles), piles.iter().sum::<u32>());
        for next in self.starts.len() as u32..=total {
            self.starts.push(self.all.len());
            formula.positions_of(next).for_each(|piles| self.all.push(piles));
        }
        self.starts[total as usize]
            + ((0..third).map(|lower| total - lower + 1).sum::<u32>() + first) as usize
    }

    /// Gives a position, and how many have a smaller total.
    fn get(&self, index: usize) -> ([u32; 3], usize) {
        let piles = self.all.get(index);
        (piles, self.starts[piles.iter().sum::<u32>() as usize])
    }
}

#[derive(Default)]
pub(super) struct FormulaTable {
    positions: PositionList,
    loses: Vec<bool>,
    /// A position wins if it can reach one of these, so no other has to be tried.
    losing: Columns,
    /// How many of those have a smaller total than the position that is being decided.
    smaller_losing: usize,
    values: Vec<u32>,
}

fn work_for(formula: &MoveFormula, positions: usize) -> u32 {
    // A batch evaluates several positions in the time of one unit.
    (positions as u32 / 8 + 1).saturating_mul(formula.cost)
}

impl GameTable for FormulaTable {
    fn progress(&self) -> (u32, u32) {
        let done = if self.values.is_empty() { self.loses.len() } else { self.values.len() };
        (done as u32, self.positions.all.len() as u32)
    }
}

impl FormulaTable {
    /// One table serves one convention.
    pub(super) fn loses(
        &mut self,
        formula: &MoveFormula,
        convention: Convention,
        piles: &[u32],
        stop: &mut Stop,
    ) -> Result<bool, Unsolved> {
        let index = self.positions.index_of(formula, piles);
        while self.loses.len() <= index {
            stop.run(|| self.decide_next(formula, convention))?;
        }
        Ok(self.loses[index])
    }

    fn decide_next(&mut self, formula: &MoveFormula, convention: Convention) -> u32 {
        let (piles, smaller) = self.positions.get(self.loses.len());
        if smaller == self.loses.len() {
            self.smaller_losing = self.losing.len();
        }
        let mut loses =
            formula.reachable(piles, &self.losing, self.smaller_losing).next().is_none();
        let mut tried = self.smaller_losing;
        if loses && convention == Convention::Misere {
            loses = formula.reachable(piles, &self.positions.all, smaller).next().is_some();
            tried += smaller;
        }
        if loses {
            self.losing.push(piles);
        }
        self.loses.push(loses);
        work_for(formula, tried)
    }

    /// The Grundy value in normal play.
    pub(super) fn value(
        &mut self,
        formula: &MoveFormula,
        piles: &[u32],
        stop: &mut Stop,
    ) -> Result<u32, Unsolved> {
        let index = self.positions.index_of(formula, piles);
        while self.values.len() <= index {
            stop.run(|| {
                let (piles, smaller) = self.positions.get(self.values.len());
                // A game lasts at most as many moves as its total, and so no value is larger.
                let mut is_reached = vec![false; piles.iter().sum::<u32>() as usize + 1];
                formula
                    .reachable(piles, &self.positions.all, smaller)
                    .for_each(|option| is_reached[self.values[option] as usize] = true);
                self.values.push(is_reached.iter().take_while(|&&reached| reached).count() as u32);
                work_for(formula, smaller)
            })?;
        }
        Ok(self.values[index])
    }
}
