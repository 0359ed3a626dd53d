//! An oracle that knows only the rules: it lists every option and searches. No XOR, no mex, no
//! theorem, and no code of the solver's.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod any_game;
pub mod sums;
pub mod table;

use std::collections::{BTreeSet, HashMap};

use nim_solver::{Convention, HeapSolver, Move, Outcome, Solver};

pub struct Oracle {
    game: String,
    misere: bool,
    memo: HashMap<Vec<u32>, bool>,
}

pub fn pair(game: &str, convention: Convention) -> (Solver, Oracle) {
    let oracle = Oracle {
        game: game.into(),
        misere: convention == Convention::Misere,
        memo: HashMap::new(),
    };
    (Solver::new(game.parse().unwrap(), convention), oracle)
}

pub fn heap_solver(solver: &mut Solver) -> &mut HeapSolver {
    solver.heap_solver().unwrap()
}

pub const BOTH: [Convention; 2] = [Convention::Normal, Convention::Misere];

impl Oracle {
    /// `(take, left)` for every move of one heap.
    pub fn cuts(&self, size: u32) -> Vec<(u32, u32)> {
        let mut cuts = Vec::new();
        if let Some(code) = self.game.strip_prefix("octal:0.") {
            let anywhere = code.contains(['4', '5', '6', '7']);
            for (take, digit) in (1..=size).zip(code.chars()) {
                for left in 0..=size - take {
                    let right = size - take - left;
                    let rows = usize::from(left > 0) + usize::from(right > 0);
                    if ["1357", "2367", "4567"][rows].contains(digit) && (anywhere || right == 0) {
                        cuts.push((take, left));
                    }
                }
            }
        } else {
            let set = self.game.strip_prefix("sub:");
            for take in 1..=size {
                if set.is_none_or(|set| set.split(',').any(|member| member.parse() == Ok(take))) {
                    cuts.push((take, size - take));
                }
            }
        }
        cuts
    }

    pub fn moves(&self, heaps: &[u32]) -> Vec<Move> {
        let of_pile = |pile: usize| {
            self.cuts(heaps[pile]).into_iter().map(move |(take, left)| Move { pile, take, left })
        };
        (0..heaps.len()).flat_map(of_pile).collect()
    }

    pub fn wins(&mut self, heaps: &[u32]) -> bool {
        let key = sorted(heaps);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let moves = self.moves(&key);
        let wins = if moves.is_empty() {
            self.misere
        } else {
            moves.into_iter().any(|play| !self.wins(&after(&key, play)))
        };
        self.memo.insert(key, wins);
        wins
    }

    pub fn winning_moves(&mut self, heaps: &[u32]) -> Vec<Move> {
        self.moves(heaps).into_iter().filter(|&play| !self.wins(&after(heaps, play))).collect()
    }

    /// Asserts the verdict and the full list of winning moves.
    pub fn hold(&mut self, solver: &mut Solver, heaps: &[u32]) {
        let found = (solver.outcome(heaps).unwrap() == Outcome::Win, all_winning(solver, heaps));
        let expected = (self.wins(heaps), self.winning_moves(heaps));
        assert_eq!(found, expected, "{} {heaps:?}, misère: {}", self.game, self.misere);
    }
}

pub fn all_winning(solver: &mut Solver, heaps: &[u32]) -> Vec<Move> {
    solver.winning_moves(heaps, usize::MAX).unwrap()
}

pub fn after(heaps: &[u32], play: Move) -> Vec<u32> {
    let mut heaps = heaps.to_vec();
    let right = heaps[play.pile] - play.take - play.left;
    heaps[play.pile] = if play.left > 0 { play.left } else { right };
    if play.left > 0 && right > 0 {
        heaps.push(right);
    }
    heaps
}

pub fn sorted(heaps: &[u32]) -> Vec<u32> {
    let mut heaps: Vec<u32> = heaps.iter().copied().filter(|&size| size > 0).collect();
    heaps.sort_unstable();
    heaps
}

pub fn winning_positions(solver: &mut Solver, heaps: &[u32]) -> BTreeSet<Vec<u32>> {
    all_winning(solver, heaps).into_iter().map(|play| sorted(&after(heaps, play))).collect()
}

/// Every ordered tuple of `count` heaps of 0 to `largest`.
pub fn tuples(count: u32, largest: u32) -> impl Iterator<Item = Vec<u32>> {
    let base = largest + 1;
    (0..base.pow(count)).map(move |n| (0..count).map(|place| n / base.pow(place) % base).collect())
}

/// Every multiset of positive sizes with at most this total.
pub fn partitions(total: u32) -> Vec<Vec<u32>> {
    let mut all = vec![vec![]];
    let mut next = 0;
    while next < all.len() {
        let stem: Vec<u32> = all[next].clone();
        for size in stem.last().copied().unwrap_or(1)..=total - stem.iter().sum::<u32>() {
            all.push([&stem[..], &[size]].concat());
        }
        next += 1;
    }
    all
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1901),
        failure_persistence: None,
        ..Default::default()
    }
}
