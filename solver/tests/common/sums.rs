//! A second oracle, for games given as closures and for sums of different games.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use nim_solver::{Convention, Outcome, Ruleset, Solver};

/// Whether a heap of `n` may lose `k` and become `a` and `b`, where a ≥ b ≥ 0.
type Allows = Rc<dyn Fn(i64, i64, i64, i64) -> bool>;

#[derive(Clone)]
pub struct Game {
    pub text: String,
    allows: Allows,
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl Game {
    pub fn new(text: &str, allows: impl Fn(i64, i64, i64, i64) -> bool + 'static) -> Self {
        Self { text: text.into(), allows: Rc::new(allows) }
    }

    pub fn taking(text: &str, holds: impl Fn(i64, i64) -> bool + 'static) -> Self {
        Self::new(text, move |n, k, _, b| k > 0 && b == 0 && holds(n, k))
    }

    /// `once` starts with the digit before the point.
    pub fn code(once: &str, again: &str) -> Self {
        let brackets = if again.is_empty() { String::new() } else { format!("({again})") };
        let text = format!("octal:{}.{}{brackets}", &once[..1], &once[1..]);
        let (once, again) = (once.to_owned(), again.to_owned());
        Self::new(&text, move |_, k, a, b| {
            let digit = once.chars().chain(again.chars().cycle()).nth(k as usize).unwrap_or('0');
            ["1357", "2367", "4567"][usize::from(a > 0) + usize::from(b > 0)].contains(digit)
        })
    }

    /// `(k, a, b)` for every move.
    pub fn options(&self, size: u32) -> Vec<(u32, u32, u32)> {
        let all = (0..=size).flat_map(|k| (0..=(size - k) / 2).map(move |b| (k, size - k - b, b)));
        all.filter(|&(k, a, b)| {
            (k > 0 || b > 0) && (self.allows)(size.into(), k.into(), a.into(), b.into())
        })
        .collect()
    }

    pub fn values(&self, largest: u32) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for size in 0..=largest {
            let seen: BTreeSet<u32> = (self.options(size).into_iter())
                .map(|(_, a, b)| values[a as usize] ^ values[b as usize])
                .collect();
            values.push((0..u32::MAX).find(|value| !seen.contains(value)).unwrap());
        }
        values
    }

    pub fn ruleset(&self) -> Ruleset {
        self.text.parse().unwrap_or_else(|error| panic!("{}: {error}", self.text))
    }
}

/// A heap is the index of its game, and its size.
pub struct Sums {
    games: Vec<Game>,
    convention: Convention,
    memo: HashMap<Vec<(usize, u32)>, bool>,
    pub solver: Solver,
}

impl Sums {
    pub fn new(games: &[Game], convention: Convention) -> Self {
        let solver = Solver::new(games[0].ruleset(), convention);
        Self { games: games.to_vec(), convention, memo: HashMap::new(), solver }
    }

    pub fn wins(&mut self, heaps: &[(usize, u32)]) -> bool {
        let mut key: Vec<(usize, u32)> = heaps.iter().copied().filter(|heap| heap.1 > 0).collect();
        key.sort_unstable();
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let is_over = key.iter().all(|&(game, size)| self.games[game].options(size).is_empty());
        let wins = if is_over {
            self.convention == Convention::Misere
        } else {
            !self.winning(&key).is_empty()
        };
        self.memo.insert(key, wins);
        wins
    }

    /// `(pile, k, a, b)` for every winning move.
    fn winning(&mut self, heaps: &[(usize, u32)]) -> BTreeSet<(usize, u32, u32, u32)> {
        let mut winning = BTreeSet::new();
        for (pile, &(game, size)) in heaps.iter().enumerate() {
            for (k, a, b) in self.games[game].options(size) {
                let after = [&heaps[..pile], &[(game, a), (game, b)], &heaps[pile + 1..]].concat();
                if !self.wins(&after) {
                    winning.insert((pile, k, a, b));
                }
            }
        }
        winning
    }

    /// Asserts the verdict and the full set of winning moves, whole and in pages.
    pub fn hold(&mut self, heaps: &[(usize, u32)]) {
        let rulesets: Vec<Ruleset> =
            heaps.iter().map(|heap| self.games[heap.0].ruleset()).collect();
        let sizes: Vec<u32> = heaps.iter().map(|heap| heap.1).collect();
        let context = format!("{:?} {heaps:?} {}", self.games, self.convention);
        self.solver.mix(&rulesets);
        let outcome = self.solver.outcome(&sizes).unwrap();
        assert_eq!(outcome == Outcome::Win, self.wins(heaps), "{context}");

        let moves = self.solver.winning_moves(&sizes, usize::MAX).unwrap();
        let found = moves.iter().map(|&play| {
            assert_eq!(
                rulesets[play.pile].on_one_heap().unwrap().check(sizes[play.pile], play),
                Ok(()),
                "{context}"
            );
            let (left, right) = play.parts(sizes[play.pile]);
            (play.pile, play.take, left.max(right), left.min(right))
        });
        assert_eq!(found.collect::<BTreeSet<_>>(), self.winning(heaps), "{context}");

        let mut paged = Vec::new();
        loop {
            let page = super::heap_solver(&mut self.solver)
                .winning_moves_after(&sizes, paged.last().copied(), 2)
                .unwrap();
            if page.is_empty() {
                break;
            }
            paged.extend(page);
        }
        assert_eq!(paged, moves, "{context}");
    }
}
