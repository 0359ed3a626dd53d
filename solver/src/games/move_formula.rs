//! Games on two or three piles whose moves are those for which a condition holds.

mod table;

use std::fmt;
use std::sync::Arc;

use super::Sizes;
use crate::language::{self, ClaimError, Expression, Letter, NumberColumn};
use crate::text::{TextError, is_word};
use crate::{
    Convention, Dialect, Dice, Difficulty, Effort, IllegalMove, ImpartialGame, Moves, Nimber,
    Outcome, Ruleset, Solver, SyntaxError, Unsolved,
};
use table::FormulaTable;

/// One evaluation may cost this much, so that a board can try all of its squares at once.
const MOST_COST: u32 = 800;
/// The work that a quick look for a move may spend.
const QUICK_LOOK: u32 = 40_000;
/// The work that a listing of all moves may spend and still count as quick.
const QUICK_LISTING: u64 = 1_000_000;
const POSITIONS_PER_BATCH: usize = 1024;

/// `move:F`. A move goes from x, y (and z) to a, b (and c) when it holds and the total
/// falls. The game has three piles if it names z or c.
#[derive(Clone, Debug)]
pub struct MoveFormula {
    text: String,
    expression: Arc<Expression>,
    piles: usize,
    cost: u32,
}

impl PartialEq for MoveFormula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for MoveFormula {}

/// Positions of two or three piles, with a column for each pile.
#[derive(Default)]
struct Columns([Vec<i64>; 3]);

impl Columns {
    fn push(&mut self, piles: [u32; 3]) {
        self.0.iter_mut().zip(piles).for_each(|(column, size)| column.push(size.into()));
    }

    fn len(&self) -> usize {
        self.0[0].len()
    }

    fn get(&self, index: usize) -> [u32; 3] {
        [0, 1, 2].map(|pile| self.0[pile][index] as u32)
    }
}

/// Two piles are three with an empty third.
fn padded(piles: &[u32]) -> [u32; 3] {
    [0, 1, 2].map(|pile| piles.get(pile).copied().unwrap_or(0))
}

impl MoveFormula {
    pub(super) fn read_name(text: &str) -> Option<Result<Ruleset, TextError>> {
        let (word, condition) = text.split_once(':').filter(|(word, _)| is_word(word, "move"))?;
        let offset = word.chars().count() + 1;
        Some(Self::parse(condition).map(Ruleset::new).map_err(|error| TextError::Formula {
            place: offset + error.place.start..offset + error.place.end,
            cause: error.cause,
        }))
    }

    fn parse(text: &str) -> Result<Self, ClaimError> {
        let expression = language::parse(text, Dialect::Move)?;
        let piles = if expression.uses(Letter::Z) || expression.uses(Letter::C) { 3 } else { 2 };
        let largest_heap = largest_total(piles);
        expression
            .magnitude(largest_heap.into())
            .map_err(|place| ClaimError::new(&place, SyntaxError::MayOverflow { largest_heap }))?;
        let cost = expression.cost(largest_heap);
        if cost > MOST_COST {
            return Err(ClaimError::new(&(0..text.chars().count()), SyntaxError::TooCostly));
        }
        Ok(Self {
            text: language::tidied(text, Dialect::Move)?,
            expression: Arc::new(expression),
            piles,
            cost,
        })
    }

    /// The condition, in its tidied spelling.
    pub fn condition(&self) -> &str {
        &self.text
    }

    /// It is 2 or 3.
    pub fn piles(&self) -> usize {
        self.piles
    }

    /// Every position with this total.
    fn positions_of(&self, total: u32) -> impl Iterator<Item = [u32; 3]> + use<> {
        let thirds = 0..=if self.piles == 3 { total } else { 0 };
        thirds.flat_map(move |third| {
            (0..=total - third).map(move |first| [first, total - third - first, third])
        })
    }

    /// The indices of those among the first `count` of `targets` for which the condition holds.
    fn reachable<'a>(
        &'a self,
        from: [u32; 3],
        targets: &'a Columns,
        count: usize,
    ) -> impl Iterator<Item = usize> + 'a {
        // The nearest totals come first, since that is where most games have a move.
        (0..count.div_ceil(POSITIONS_PER_BATCH)).rev().flat_map(move |batch| {
            let batch = batch * POSITIONS_PER_BATCH..count.min((batch + 1) * POSITIONS_PER_BATCH);
            let truths = self.evaluate(
                from,
                [0, 1, 2].map(|pile| NumberColumn::Each(targets.0[pile][batch.clone()].into())),
            );
            let start = batch.start;
            batch.filter(move |index| truths.holds_at(index - start))
        })
    }

    fn evaluate<'a>(&self, from: [u32; 3], targets: [NumberColumn<'a>; 3]) -> NumberColumn<'a> {
        // The letters stand in the order n, k, a, b, c, x, y, z.
        let unused = [NumberColumn::Same(0), NumberColumn::Same(0)].into_iter();
        let letters: Vec<NumberColumn> =
            unused.chain(targets).chain(from.map(|size| NumberColumn::Same(size.into()))).collect();
        self.expression.evaluate(&letters)
    }

    /// Up to `most` of the positions with a smaller total, the largest totals first.
    fn smaller_positions(&self, piles: &Sizes, most: usize) -> Columns {
        let mut columns = Columns::default();
        (0..piles.total() as u32)
            .rev()
            .flat_map(|total| self.positions_of(total))
            .take(most)
            .for_each(|smaller| columns.push(smaller));
        columns
    }
}

/// Both limits keep a game's table below about half a million positions.
fn largest_total(piles: usize) -> u32 {
    if piles == 2 { 1000 } else { 120 }
}

impl fmt::Display for MoveFormula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move:{}", self.text)
    }
}

impl ImpartialGame for MoveFormula {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        let (piles, largest) = (Sizes::read(text)?.exactly(self.piles)?, largest_total(self.piles));
        if piles.total() > largest.into() {
            return Err(IllegalMove::TotalTooLarge(largest).into());
        }
        Ok(piles)
    }

    fn write(&self, piles: &Sizes) -> String {
        piles.to_string()
    }

    fn play(&self, piles: &mut Sizes, after: &Sizes) {
        *piles = *after;
    }

    fn heaps(&self, piles: &Sizes) -> Vec<u32> {
        piles.to_vec()
    }

    fn leave(&self, _: &Sizes, heaps: &[u32]) -> Result<Sizes, IllegalMove> {
        Sizes::new(heaps)
    }

    fn pile_count(&self) -> Option<usize> {
        Some(self.piles)
    }

    fn moves(&self, &piles: &Sizes) -> Moves<'_, Sizes> {
        let targets = self.smaller_positions(&piles, usize::MAX);
        let all: Vec<[u32; 3]> = self
            .reachable(padded(&piles), &targets, targets.len())
            .map(|index| targets.get(index))
            .collect();
        Moves::indexed(all.len() as u64, move |index| {
            let mut after = piles;
            after.copy_from_slice(&all[index as usize][..piles.len()]);
            after
        })
    }

    fn check(&self, piles: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        piles.check_changed(after)?;
        if after.total() >= piles.total() {
            return Err(IllegalMove::TotalMustFall);
        }
        let targets = padded(after).map(|size| NumberColumn::Same(size.into()));
        let holds = self.evaluate(padded(piles), targets).holds_at(0);
        if holds { Ok(()) } else { Err(IllegalMove::NotAMove) }
    }

    fn has_move_quickly(&self, piles: &Sizes) -> Option<bool> {
        let most = (QUICK_LOOK / self.cost) as usize;
        let targets = self.smaller_positions(piles, most);
        let has_move = self.reachable(padded(piles), &targets, targets.len()).next().is_some();
        (has_move || targets.len() < most).then_some(has_move)
    }

    fn lists_quickly(&self, piles: &Sizes) -> bool {
        let smaller = piles.total().pow(self.piles as u32) / if self.piles == 2 { 2 } else { 6 };
        smaller * u64::from(self.cost) <= QUICK_LISTING
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Table
    }

    fn look_up(&self, piles: &Sizes, solver: &mut Solver) -> Option<Result<Outcome, Unsolved>> {
        Some(self.outcome(piles, solver))
    }

    /// The table also holds the positions without a move, and is far quicker than looking for one.
    fn outcome(&self, piles: &Sizes, solver: &mut Solver) -> Result<Outcome, Unsolved> {
        let convention = solver.rules().convention;
        let loses = solver.with_table(FormulaTable::default, |table, stop| {
            table.loses(self, convention, piles, stop)
        });
        loses.map(|loses| Outcome::from_mover_wins(!loses))
    }

    fn value(&self, piles: &Sizes, solver: &mut Solver) -> Result<Nimber, Unsolved> {
        solver
            .with_table(FormulaTable::default, |table, stop| table.value(self, piles, stop))
            .map(Nimber)
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let largest = difficulty.pick(if self.piles == 2 { [7, 9, 11] } else { [4, 5, 6] });
        let mut piles = *usual;
        piles.fill_with(|| dice.between(difficulty.pick([1, 2, 3]), largest));
        piles
    }
}
