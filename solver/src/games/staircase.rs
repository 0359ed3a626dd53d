//! Staircase Nim.

use std::fmt;

use super::Sizes;
use crate::text::TextError;
use crate::{Convention, Dice, Difficulty, Effort, IllegalMove, ImpartialGame, Moves};

/// Every counter can end up on one step, so the total must fit in a pile.
const LARGEST_TOTAL: u32 = 4_000_000_000;

/// `staircase`: move any number of counters down one step, or from the lowest step off the stairs.
/// Pile 0 is the lowest.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Staircase;

fn moved_down(mut steps: Sizes, step: usize, amount: u32) -> Sizes {
    steps[step] -= amount;
    if step > 0 {
        steps[step - 1] += amount;
    }
    steps
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("staircase")
    }
}

impl ImpartialGame for Staircase {
    type State = Sizes;
    type Move = Sizes;

    fn read(&self, text: &str) -> Result<Sizes, TextError> {
        let steps = Sizes::read(text)?;
        if steps.total() > LARGEST_TOTAL.into() {
            return Err(IllegalMove::TotalTooLarge(LARGEST_TOTAL).into());
        }
        Ok(steps)
    }

    fn write(&self, steps: &Sizes) -> String {
        steps.to_string()
    }

    fn play(&self, steps: &mut Sizes, after: &Sizes) {
        *steps = *after;
    }

    fn heaps(&self, steps: &Sizes) -> Vec<u32> {
        steps.to_vec()
    }

    fn leave(&self, _: &Sizes, heaps: &[u32]) -> Result<Sizes, IllegalMove> {
        Sizes::new(heaps)
    }

    fn take(&self, steps: &Sizes, step: usize, amount: u32) -> Result<Sizes, IllegalMove> {
        Ok(moved_down(*steps, step, amount))
    }

    fn moves(&self, &steps: &Sizes) -> Moves<'_, Sizes> {
        Moves::by_amount(steps.to_vec(), move |step, amount| moved_down(steps, step, amount))
    }

    fn check(&self, steps: &Sizes, after: &Sizes) -> Result<(), IllegalMove> {
        steps.check_changed(after)?;
        let from = steps.changed(after).last().filter(|&step| after[step] < steps[step]);
        let is_one_step =
            from.is_some_and(|step| moved_down(*steps, step, steps[step] - after[step]) == *after);
        if is_one_step { Ok(()) } else { Err(IllegalMove::NotAMove) }
    }

    fn effort(&self, _: Convention) -> Effort {
        Effort::Instant
    }

    /// Only the even steps count, because counters that are moved onto one can be moved on at once.
    fn hidden_piles(&self, steps: &Sizes) -> Option<Vec<u32>> {
        Some((0..steps.len()).map(|step| if step % 2 == 0 { steps[step] } else { 0 }).collect())
    }

    fn candidates(&self, steps: &Sizes, _: Convention, _: usize) -> Option<Vec<Sizes>> {
        let nim_sum = steps.iter().step_by(2).fold(0, |sum, size| sum ^ size);
        let bring_to = |step: usize, size: u32| match size.checked_sub(steps[step]) {
            None => Some(moved_down(*steps, step, steps[step] - size)),
            Some(more) => {
                (*steps.get(step + 1)? >= more).then(|| moved_down(*steps, step + 1, more))
            }
        };
        let targets = (0..steps.len())
            .step_by(2)
            .flat_map(|step| [steps[step] ^ nim_sum, 0, 1].map(|size| (step, size)));
        Some(targets.filter_map(|(step, size)| bring_to(step, size)).collect())
    }

    fn random_opening(&self, usual: &Sizes, difficulty: Difficulty, dice: &mut Dice) -> Sizes {
        let size = |_| dice.between(1, difficulty.pick([3, 4, 5]));
        Sizes::new(&(0..difficulty.pick([3, 4, 4])).map(size).collect::<Vec<_>>()).unwrap_or(*usual)
    }
}
