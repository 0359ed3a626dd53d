//! Holds the games that are no sums of heaps against a brute force that knows only the rules, as they are
//! stated here.

use std::collections::{BTreeSet, HashMap};

use nim_solver::{AnyMove, Convention, IllegalMove, Level, Outcome, Position, Rules, Unsolved};
use rand::{RngExt, SeedableRng};

type Piles = Vec<u32>;
/// Whether a move from the first piles to the second is allowed, after a move that took so many.
type Allows = Box<dyn Fn(&[u32], &[u32], u32) -> bool>;

fn position(game: &str, rule: &str, heaps: &[u32]) -> Position {
    Position::new(Rules::new(game.parse().unwrap(), rule.parse().unwrap()), heaps.to_vec())
}

fn all_piles(count: usize, largest: u32) -> Vec<Piles> {
    (0..count).fold(vec![vec![]], |all, _| {
        all.iter()
            .flat_map(|stem| (0..=largest).map(move |size| [stem, &[size][..]].concat()))
            .collect()
    })
}

fn total(piles: &[u32]) -> u32 {
    piles.iter().sum()
}

struct BruteForce {
    allows: Allows,
    everything: Vec<Piles>,
    is_misere: bool,
    has_memory: bool,
    known: HashMap<(Piles, u32), bool>,
}

impl BruteForce {
    fn options(&self, piles: &[u32], last: u32) -> Vec<Piles> {
        self.everything
            .iter()
            .filter(|to| **to != piles && (self.allows)(piles, to, last))
            .cloned()
            .collect()
    }

    fn winning(&mut self, piles: &[u32], last: u32) -> BTreeSet<Piles> {
        self.options(piles, last)
            .into_iter()
            .filter(|to| !self.wins(to, if self.has_memory { total(piles) - total(to) } else { 0 }))
            .collect()
    }

    fn wins(&mut self, piles: &[u32], last: u32) -> bool {
        if let Some(&wins) = self.known.get(&(piles.to_vec(), last)) {
            return wins;
        }
        let wins = !self.winning(piles, last).is_empty()
            || (self.is_misere && self.options(piles, last).is_empty());
        self.known.insert((piles.to_vec(), last), wins);
        wins
    }
}

fn leaves(here: &Position, plays: impl IntoIterator<Item = AnyMove>) -> Vec<Piles> {
    let mut all: Vec<Piles> =
        plays.into_iter().map(|play| here.after(play).unwrap().heaps).collect();
    all.sort();
    all
}

/// Compares moves, verdicts and all winning moves, for every position of `count` piles up to `largest`
/// whose total is at most `most`.
fn compare(game: &str, (count, largest, most): (usize, u32, u32), allows: impl Fn() -> Allows) {
    for rule in ["normal", "misere"] {
        let everything: Vec<Piles> =
            all_piles(count, largest).into_iter().filter(|piles| total(piles) <= most).collect();
        let has_memory = game == "fibonacci";
        let mut oracle = BruteForce {
            allows: allows(),
            everything: everything.clone(),
            is_misere: rule == "misere",
            has_memory,
            known: HashMap::new(),
        };
        let mut solver = position(game, rule, &[]).rules.solver();
        for (heaps, last_take) in everything
            .iter()
            .flat_map(|piles| (0..=if has_memory { 12 } else { 0 }).map(move |last| (piles, last)))
        {
            let here = position(game, rule, heaps);
            let here = match here.clone().checked() {
                Err(IllegalMove::RowsGrow) => continue,
                _ if has_memory => {
                    Position::read(here.rules, &format!("{}:{last_take}", heaps[0])).unwrap()
                }
                checked => checked.unwrap(),
            };
            let options = oracle.options(heaps, last_take);
            assert_eq!(leaves(&here, here.plays()), options, "{here:?}");
            let allowed = everything.iter().filter(|to| here.leave(to).is_ok());
            assert!(allowed.eq(&options), "{here:?}");
            assert_eq!(
                here.outcome(&mut solver) == Ok(Outcome::Win),
                oracle.wins(heaps, last_take),
                "{here:?}"
            );
            let winning = Vec::from_iter(oracle.winning(heaps, last_take));
            assert_eq!(
                leaves(&here, here.winning_moves(&mut solver, usize::MAX).unwrap()),
                winning,
                "{here:?}"
            );
            for &level in Level::ALL {
                let chosen = leaves(&here, here.choose(level, &mut solver, 5).unwrap());
                let allowed = if level == Level::Perfect && !winning.is_empty() {
                    &winning
                } else {
                    &options
                };
                assert!(
                    chosen.first().map_or(options.is_empty(), |piles| allowed.contains(piles)),
                    "{level} in {here:?}"
                );
            }
        }
    }
}

fn shrinks(from: &[u32], to: &[u32]) -> bool {
    from.iter().zip(to).all(|(old, new)| new <= old)
}

#[test]
fn wythoff() {
    compare("wythoff", (2, 24, 48), || {
        Box::new(|from, to, _| {
            shrinks(from, to)
                && (from[0] == to[0] || from[1] == to[1] || from[0] - to[0] == from[1] - to[1])
        })
    });
}

#[test]
fn fibonacci() {
    compare("fibonacci", (1, 60, 60), || {
        Box::new(|from, to, last| {
            to[0] < from[0] && if last == 0 { to[0] > 0 } else { from[0] - to[0] <= 2 * last }
        })
    });
}

#[test]
fn staircase() {
    let step_down = |from: &[u32], step: usize, count: u32| -> Piles {
        (0..from.len())
            .map(|index| {
                from[index] + u32::from(index + 1 == step) * count
                    - u32::from(index == step) * count
            })
            .collect()
    };
    for piles in [4, 5] {
        compare("staircase", (piles, 6, 6), || {
            Box::new(move |from, to, _| {
                (0..from.len())
                    .any(|step| (1..=from[step]).any(|count| step_down(from, step, count) == to))
            })
        });
    }
}

#[test]
fn moore() {
    for most in 1..=4 {
        compare(&format!("moore:{most}"), (4, 4, 16), || {
            Box::new(move |from, to, _| {
                shrinks(from, to)
                    && from.iter().zip(to).filter(|(old, new)| old != new).count() <= most
            })
        });
    }
}

#[test]
fn euclid() {
    compare("euclid", (2, 24, 48), || {
        Box::new(|from, to, _| {
            (1..=24).any(|times| {
                (to[0] == from[0] && to[1] + times * from[0] == from[1])
                    || (to[1] == from[1] && to[0] + times * from[1] == from[0])
            })
        })
    });
}

#[test]
fn chomp() {
    let bite = |from: &[u32], row: usize, column: u32| -> Piles {
        (0..from.len())
            .map(|index| if index < row { from[index] } else { from[index].min(column) })
            .collect()
    };
    compare("chomp", (4, 6, 24), || {
        Box::new(move |from, to, _| {
            (0..from.len()).any(|row| (0..from[row]).any(|column| bite(from, row, column) == to))
        })
    });
}

#[test]
fn random_formulas() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1907);
    for round in 0..30 {
        let piles = 2 + round % 2;
        // Each term compares the sum of two letters with a third letter plus a small number.
        let terms: Vec<[usize; 5]> = (0..4)
            .map(|_| {
                [2 * piles, 2 * piles, 2 * piles, 3, 3].map(|bound| dice.random_range(0..bound))
            })
            .collect();
        let letters =
            if piles == 2 { &["x", "y", "a", "b"][..] } else { &["x", "y", "z", "a", "b", "c"] };
        let spell = |&[one, two, three, sign, more]: &[usize; 5]| {
            format!(
                "{}+{}{}{}+{more}",
                letters[one],
                letters[two],
                ["=", "<", ">"][sign],
                letters[three]
            )
        };
        let text: Vec<String> = terms.iter().map(spell).collect();
        let game = format!(
            "move:({} and {} or {} and {}) and {}>=0",
            text[0],
            text[1],
            text[2],
            text[3],
            letters[piles - 1]
        );
        let most = if piles == 2 { 12 } else { 6 };
        compare(&game, (piles, most, most), || {
            let terms = terms.clone();
            Box::new(move |from, to, _| {
                let all = [from, to].concat();
                let holds = |&[one, two, three, sign, more]: &[usize; 5]| {
                    let (left, right) = (all[one] + all[two], all[three] + more as u32);
                    [left == right, left < right, left > right][sign]
                };
                total(to) < total(from) && terms.chunks(2).any(|both| both.iter().all(holds))
            })
        });
    }
}

#[test]
fn published_positions() {
    type Heaps = &'static [u32];
    let table: [(&str, &str, Heaps, &[Heaps]); 8] = [
        ("wythoff", "normal", &[165_580_140, 267_914_295], &[]),
        ("fibonacci", "normal", &[43], &[&[34], &[42]]),
        ("staircase", "normal", &[2, 3, 5, 1], &[&[2, 6, 2, 1], &[5, 0, 5, 1]]),
        ("moore:2", "normal", &[4, 7, 9, 12], &[&[4, 7, 3, 7], &[4, 7, 7, 3]]),
        ("chomp", "misere", &[4, 4, 4], &[&[4, 2, 2]]),
        ("chomp", "misere", &[5, 5, 5], &[&[5, 5, 3]]),
        ("chomp", "misere", &[7; 4], &[&[7, 7, 3, 3]]),
        (
            "chomp",
            "misere",
            &[10; 8],
            &[&[10, 10, 10, 8, 8, 8, 8, 8], &[10, 10, 10, 10, 5, 5, 5, 5]],
        ),
    ];
    for (game, rule, heaps, winning) in table {
        let here = position(game, rule, heaps);
        assert_eq!(
            leaves(&here, here.winning_moves(&mut here.rules.solver(), 9).unwrap()),
            winning,
            "{game}"
        );
    }
    let mut solver = position("wythoff", "normal", &[]).rules.solver();
    assert_eq!(
        position("wythoff", "normal", &[165_580_141, 267_914_296]).outcome(&mut solver),
        Ok(Outcome::Win)
    );
    // These are from OEIS A004481.
    let values: Vec<u32> = (0..=10)
        .map(|size| position("wythoff", "normal", &[10, size]).value(&mut solver).unwrap().0)
        .collect();
    assert_eq!(values, [10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14]);
    assert_eq!(position("wythoff", "normal", &[40, 25]).value(&mut solver).unwrap().0, 2);
}

#[test]
fn a_won_position_of_any_size_has_a_move_that_leaves_a_lost_one() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1910);
    for (game, piles) in
        [("wythoff", 2), ("fibonacci", 1), ("staircase", 4), ("moore:7", 20), ("euclid", 2)]
    {
        for rule in ["normal", "misere"].repeat(100) {
            let here = position(
                game,
                rule,
                &(0..piles).map(|_| dice.random_range(2..=1_000_000_000)).collect::<Vec<u32>>(),
            );
            let mut solver = here.rules.solver();
            let after = here.after(here.hint(&mut solver).unwrap().unwrap()).unwrap();
            assert_ne!(here.outcome(&mut solver), after.outcome(&mut solver), "{here:?}");
        }
    }
}

#[test]
fn a_search_can_be_stopped_and_resumed_and_declines_past_its_limit() {
    for here in [
        position("chomp", "misere", &[11; 9]),
        position("move:a=x or b=y or x-a=y-b", "normal", &[60, 90]),
    ] {
        let (mut solver, mut stops) = (here.rules.solver(), 0);
        let resumed = loop {
            match solver.until(|| true, |solver| here.winning_moves(solver, 9)) {
                Err(Unsolved::Stopped { .. }) => stops += 1,
                answer => break answer,
            }
        };
        assert!(stops > 3);
        assert_eq!(resumed, here.winning_moves(&mut here.rules.solver(), 9));
    }
    let huge = position("chomp", "misere", &[20; 20]);
    assert!(matches!(huge.outcome(&mut huge.rules.solver()), Err(Unsolved::TooManyPositions(_))));
}

#[test]
fn piles_that_do_not_suit_a_game_are_refused_with_the_cause() {
    assert_eq!(position("chomp", "misere", &[2, 3]).checked(), Err(IllegalMove::RowsGrow));
    assert_eq!(position("wythoff", "normal", &[1, 2, 3]).checked(), Err(IllegalMove::PileCount(2)));
    assert_eq!(
        position("move:c<z", "normal", &[50, 50, 50]).checked(),
        Err(IllegalMove::TotalTooLarge(120))
    );
    assert_eq!(
        position("moore:2", "normal", &[1; 21]).checked(),
        Err(IllegalMove::TooManyPiles(20))
    );
    let mut for_heaps = nim_solver::Solver::new("wythoff".parse().unwrap(), Convention::Normal);
    assert_eq!(for_heaps.outcome(&[1, 2]), Err(Unsolved::Illegal(IllegalMove::NotASum)));
}
