//! Random openings of the heap games.

use crate::dice::Dice;
use crate::heap_sum::Heap;
use crate::rules::number_list::NumberList;
use crate::{HeapRuleset, HeapSolver, Outcome, Unsolved};

const ATTEMPTS: usize = 400;
/// How far a game without a largest move is searched for heaps that can be played.
const LARGEST_SIZE_TRIED: u32 = 200;

impl HeapSolver {
    /// Deals a small random opening in which every heap has a move. With `wanted`, it has that outcome
    /// for the player who starts, unless none of several hundred tries does, or the misère search's
    /// budget runs out first. A [mix](HeapSolver::mix) gets one heap for each of its games. A game that has
    /// no move in any small heap gets one of 1.
    pub fn deal(&mut self, wanted: Option<Outcome>, seed: u64) -> Vec<u32> {
        let question = ("deal", wanted.map(|outcome| outcome == Outcome::Win), seed);
        // Only stopping fails, and then `until` discards the answer.
        self.within_one_budget(question, |solver| draw(solver, wanted, seed)).unwrap_or_default()
    }
}

fn draw(solver: &mut HeapSolver, wanted: Option<Outcome>, seed: u64) -> Result<Vec<u32>, Unsolved> {
    let mut dice = Dice::new(seed);
    let games = 0..solver.sequences().len();
    let sizes: Vec<NumberList> = games.map(|game| sizes(solver, game)).collect::<Result<_, _>>()?;
    let mut heaps = Vec::new();
    for _ in 0..ATTEMPTS {
        let count = match solver.mixed_heaps() {
            0 if *solver.ruleset() == HeapRuleset::Nim => dice.between(3, 4) as usize,
            0 => dice.between(2, 3) as usize,
            mixed => mixed,
        };
        let unsized_heaps = vec![0; count];
        let games = solver.position(&unsized_heaps);
        heaps = games.heaps().map(|heap| pick(&sizes[heap.game], &mut dice)).collect();
        // Two equal heaps cancel, which makes a dull opening, but a game with few sizes cannot
        // avoid them.
        let has_twins = (1..heaps.len()).any(|index| heaps[..index].contains(&heaps[index]));
        let rejects_twins = has_twins && sizes[0].count() > 5 && solver.mixed_heaps() == 0;
        if !rejects_twins
            && wanted.is_none_or(|wanted| should_stop_trying(solver.outcome(&heaps), wanted))
        {
            break;
        }
    }
    Ok(heaps)
}

fn should_stop_trying(outcome: Result<Outcome, Unsolved>, wanted: Outcome) -> bool {
    outcome == Ok(wanted) || matches!(outcome, Err(Unsolved::Stopped { .. }))
}

fn pick(sizes: &NumberList, dice: &mut Dice) -> u32 {
    if sizes.count() == 0 { 1 } else { sizes.nth(dice.below(sizes.count().into()) as u32) }
}

/// The sizes to draw from for one of the solver's games.
fn sizes(solver: &mut HeapSolver, game: usize) -> Result<NumberList<'static>, Unsolved> {
    let ruleset = solver.sequences()[game].ruleset();
    let most = ruleset.largest_take().unwrap_or(0);
    Ok(match ruleset {
        HeapRuleset::Nim | HeapRuleset::Lasker => NumberList::run(1, 7),
        // A set can have two million sizes to draw from, so they are never listed.
        HeapRuleset::Subtraction(set) => {
            let least = set.members()[0];
            NumberList::run(least + 2, (least + 2 * most).max(12) - least - 1)
        }
        HeapRuleset::Octal(code) if most > 0 => {
            let least = (1..=most).find(|&take| code.digit_for(take as usize) != 0).unwrap_or(1);
            let playable = |size: &u32| ruleset.has_move(*size);
            let mut sizes: Vec<u32> =
                (least + 1..=least + most.min(6) + 6).filter(playable).collect();
            if sizes.len() < 3 {
                sizes = (1..=most + 2).filter(playable).collect();
            }
            NumberList::Listed(sizes.into())
        }
        HeapRuleset::Octal(_) | HeapRuleset::Formula(_) | HeapRuleset::Grundy => {
            let mut sizes = Vec::new();
            for size in 3..=LARGEST_SIZE_TRIED {
                if sizes.len() < 10 && solver.is_playable(Heap { game, size })? {
                    sizes.push(size);
                }
            }
            NumberList::Listed(sizes.into())
        }
    })
}
