//! The puzzle of the day. Everyone gets the same one, so the order of its dice must never change.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::{Convention, HeapRuleset, HeapSolver, Puzzle};

/// What the puzzles of one day of the week are like.
struct DayPlan {
    ruleset: fn() -> HeapRuleset,
    convention: Convention,
    sizes: &'static [RangeInclusive<u32>],
    /// At most one move in this many wins.
    odds: usize,
}

const fn nim(
    convention: Convention,
    sizes: &'static [RangeInclusive<u32>],
    odds: usize,
) -> DayPlan {
    DayPlan { ruleset: || HeapRuleset::Nim, convention, sizes, odds }
}

/// The plans from Monday to Sunday.
const WEEK: [DayPlan; 7] = [
    DayPlan {
        ruleset: HeapRuleset::one_two_three,
        convention: Convention::Normal,
        sizes: &[9..=23],
        odds: 3,
    },
    nim(Convention::Normal, &[2..=5, 4..=8], 6),
    nim(Convention::Normal, &[1..=4, 3..=6, 5..=7], 9),
    nim(Convention::Misere, &[1..=2, 2..=5, 3..=6, 5..=7], 12),
    nim(Convention::Normal, &[3..=7, 6..=11, 9..=13], 18),
    nim(Convention::Misere, &[2..=6, 5..=9, 8..=12, 11..=15], 26),
    DayPlan {
        ruleset: HeapRuleset::kayles,
        convention: Convention::Normal,
        sizes: &[3..=7, 5..=9, 7..=11, 8..=12],
        odds: 28,
    },
];

impl Puzzle {
    /// The puzzle of one day. Days are counted so that day 0 is a Monday, and the puzzles get harder
    /// from Monday to Sunday.
    pub fn of_day(day: u32) -> Self {
        let DayPlan { ruleset, convention, sizes, odds } = &WEEK[day as usize % WEEK.len()];
        let (mut dice, mut solver) =
            (Dice::new(day.into()), HeapSolver::new(ruleset(), *convention));
        loop {
            let heaps: Vec<u32> =
                sizes.iter().map(|sizes| dice.between(*sizes.start(), *sizes.end())).collect();
            let moves: usize =
                heaps.iter().map(|&size| solver.ruleset().moves(0, size).count()).sum();
            let winning = solver.winning_moves(&heaps, usize::MAX).map_or(0, |all| all.len());
            let has_twins = (1..heaps.len()).any(|pile| heaps[..pile].contains(&heaps[pile]));
            if winning > 0 && winning * odds <= moves && !has_twins {
                return Self { ruleset: ruleset(), convention: *convention, heaps };
            }
        }
    }
}
