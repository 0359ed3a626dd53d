//! Who wins, from the rules alone. It uses nothing of the solver's.

use std::collections::HashMap;

/// A move, and the position that it leaves. A split's right part goes last.
pub struct Choice {
    pub pile: usize,
    pub take: u32,
    pub left: u32,
    pub after: Vec<u32>,
}

pub struct BruteForce {
    /// The octal digit for taking 1, 2, 3, …
    digits: Vec<u32>,
    is_misere: bool,
    winners: HashMap<Vec<u32>, bool>,
    values: Vec<u32>,
}

impl BruteForce {
    /// `game` is in the words of a link. Nim's piles may have up to 200 counters.
    pub fn new(game: &str, is_misere: bool) -> Self {
        let digits = match game.split_once(':') {
            Some(("sub", set)) => {
                let set: Vec<u32> = set.split(',').map(|take| take.parse().unwrap()).collect();
                (1..=set[set.len() - 1])
                    .map(|take| if set.contains(&take) { 3 } else { 0 })
                    .collect()
            }
            Some((_, code)) => code[2..].chars().map(|digit| digit.to_digit(8).unwrap()).collect(),
            None if game == "kayles" => vec![7, 7],
            None => vec![3; 200],
        };
        Self { digits, is_misere, winners: HashMap::new(), values: Vec::new() }
    }

    /// The quantity, and the parts to its left and right.
    fn cuts(&self, size: u32) -> Vec<(u32, u32, u32)> {
        let mut cuts = Vec::new();
        for (take, digit) in (1..=size).zip(&self.digits) {
            for right in 0..=(size - take) / 2 {
                let left = size - take - right;
                if digit >> (u32::from(left > 0) + u32::from(right > 0)) & 1 == 1 {
                    cuts.push((take, left, right));
                }
            }
        }
        cuts
    }

    /// Every move, but for mirror images.
    pub fn choices(&self, heaps: &[u32]) -> Vec<Choice> {
        let in_pile = |pile: usize| {
            self.cuts(heaps[pile]).into_iter().map(move |(take, left, right)| Choice {
                pile,
                take,
                left,
                after: replaced(heaps, pile, left, right),
            })
        };
        (0..heaps.len()).flat_map(in_pile).collect()
    }

    pub fn mover_wins(&mut self, heaps: &[u32]) -> bool {
        let mut key: Vec<u32> = heaps.iter().copied().filter(|&size| size > 0).collect();
        key.sort_unstable();
        if let Some(&wins) = self.winners.get(&key) {
            return wins;
        }
        let mut has_move = false;
        let has_win =
            (0..key.len()).filter(|&pile| pile == 0 || key[pile - 1] != key[pile]).any(|pile| {
                self.cuts(key[pile]).into_iter().any(|(_, left, right)| {
                    has_move = true;
                    !self.mover_wins(&replaced(&key, pile, left, right))
                })
            });
        let wins = if has_move { has_win } else { self.is_misere };
        self.winners.insert(key, wins);
        wins
    }

    /// Each heap's value in normal play.
    pub fn values(&mut self, heaps: &[u32]) -> Vec<u32> {
        for size in self.values.len() as u32..=heaps.iter().copied().max().unwrap_or(0) {
            let value = |(_, left, right)| self.values[left as usize] ^ self.values[right as usize];
            let reached: Vec<u32> = self.cuts(size).into_iter().map(value).collect();
            self.values
                .push((0..=reached.len() as u32).find(|value| !reached.contains(value)).unwrap());
        }
        heaps.iter().map(|&size| self.values[size as usize]).collect()
    }
}

pub fn replaced(heaps: &[u32], pile: usize, left: u32, right: u32) -> Vec<u32> {
    let mut after = heaps.to_vec();
    after[pile] = left;
    after.extend((right > 0).then_some(right));
    after
}
