//! A second, plainer check of a misère quotient. It reads the table through the public API, takes
//! the moves from the oracle, and pairs each element with the elements of a position's options.

use std::collections::{BTreeSet, HashSet};

use nim_solver::{Outcome, Quotient};

use super::Oracle;

#[derive(Clone)]
pub struct Table {
    pub times: Vec<Vec<usize>>,
    pub loses: Vec<bool>,
    pub heaps: Vec<usize>,
}

impl Table {
    pub fn of(quotient: &Quotient, last_heap: u32) -> Self {
        let index = |heaps: &[u32]| quotient.element(heaps).unwrap().index();
        let mut examples = vec![None; quotient.order() as usize];
        let mut open = vec![vec![]];
        while !open.is_empty() {
            open.retain(|heaps: &Vec<u32>| {
                let example = &mut examples[index(heaps)];
                example.is_none() && example.replace(heaps.clone()).is_none()
            });
            let grown = |heaps: &Vec<u32>| {
                let more = quotient.growth().last().map_or(0, |&(heap, _)| heap);
                (1..=more).map(|size| [&heaps[..], &[size]].concat()).collect::<Vec<_>>()
            };
            open = open.iter().flat_map(grown).collect();
        }
        let examples: Vec<Vec<u32>> = examples.into_iter().map(Option::unwrap).collect();
        let row = |a: &Vec<u32>| examples.iter().map(|b| index(&[&a[..], b].concat())).collect();
        Self {
            times: examples.iter().map(row).collect(),
            loses: quotient.elements().map(|element| element.outcome() == Outcome::Loss).collect(),
            heaps: (0..=last_heap).map(|size| index(&[size])).collect(),
        }
    }

    /// Whether some sum tells every two elements apart.
    pub fn is_reduced(&self) -> bool {
        let outcomes = |row: &Vec<usize>| row.iter().map(|&product| self.loses[product]).collect();
        self.times.iter().map(outcomes).collect::<HashSet<Vec<bool>>>().len() == self.loses.len()
    }

    pub fn is_right(&self, oracle: &Oracle) -> bool {
        let kinds = self.kinds(oracle);
        self.is_monoid()
            && !self.loses[0]
            && kinds.is_some_and(|kinds| {
                self.no_loss_has_a_win(&kinds) && self.every_win_has_one(&kinds)
            })
    }

    fn is_monoid(&self) -> bool {
        let (all, times) = (0..self.loses.len(), &self.times);
        let heaps: BTreeSet<usize> = self.heaps.iter().copied().collect();
        all.clone().all(|a| {
            let with = |b: usize| {
                times[a][b] == times[b][a]
                    && heaps.iter().all(|&c| times[times[a][b]][c] == times[a][times[b][c]])
            };
            times[0][a] == a && all.clone().all(with)
        })
    }

    /// Each heap's element with those of its options. `None` if a heap without moves counts.
    fn kinds(&self, oracle: &Oracle) -> Option<Vec<(usize, Vec<usize>)>> {
        let mut kinds = Vec::new();
        for (size, &element) in self.heaps.iter().enumerate() {
            let mut reached = vec![false; self.loses.len()];
            for (take, left) in oracle.cuts(size as u32) {
                let right = size - (take + left) as usize;
                reached[self.times[self.heaps[left as usize]][self.heaps[right]]] = true;
            }
            let options: Vec<usize> =
                (0..reached.len()).filter(|&element| reached[element]).collect();
            if options.is_empty() && element != 0 {
                return None;
            }
            kinds.extend((!options.is_empty()).then_some((element, options)));
        }
        kinds.sort();
        kinds.dedup();
        Some(kinds)
    }

    fn no_loss_has_a_win(&self, kinds: &[(usize, Vec<usize>)]) -> bool {
        self.times.iter().all(|beside| {
            let loses = |element: &usize| self.loses[beside[*element]];
            kinds.iter().all(|(element, options)| !(loses(element) && options.iter().any(loses)))
        })
    }

    fn every_win_has_one(&self, kinds: &[(usize, Vec<usize>)]) -> bool {
        let bits = |elements: &mut dyn Iterator<Item = usize>| {
            let mut set = [0_u64; 4];
            elements.for_each(|element| set[element / 64] |= 1 << (element % 64));
            set
        };
        let within = |a: &[u64; 4], b: &[u64; 4]| a.iter().zip(b).all(|(a, b)| a & !b == 0);
        // More options can only help, so only the least sets of each element matter.
        let mut by_size: Vec<_> = kinds.iter().collect();
        by_size.sort_by_key(|(_, options)| options.len());
        let mut kinds: Vec<&(usize, Vec<usize>)> = vec![];
        for kind in by_size {
            let is_within =
                |options: &[usize]| options.iter().all(|option| kind.1.contains(option));
            if !kinds.iter().any(|(heap, options)| *heap == kind.0 && is_within(options)) {
                kinds.push(kind);
            }
        }
        let mut least: Vec<Vec<[u64; 4]>> = vec![vec![]; self.loses.len()];
        let mut open = BTreeSet::from([(0, 0, vec![])]);
        while let Some((count, element, options)) = open.pop_first() {
            if count > 0 && !least[element].contains(&bits(&mut options.iter().copied())) {
                continue;
            }
            for (heap, its_options) in &kinds {
                let in_rest = options.iter().map(|&option: &usize| self.times[*heap][option]);
                let set = bits(
                    &mut in_rest
                        .chain(its_options.iter().map(|&option| self.times[element][option])),
                );
                let sum = self.times[element][*heap];
                if least[sum].iter().any(|known| within(known, &set)) {
                    continue;
                }
                let reached: Vec<usize> = (0..self.loses.len())
                    .filter(|member| set[member / 64] >> (member % 64) & 1 == 1)
                    .collect();
                if !self.loses[sum] && !reached.iter().any(|&option| self.loses[option]) {
                    return false;
                }
                least[sum].retain(|known| !within(&set, known));
                least[sum].push(set);
                open.insert((reached.len(), sum, reached));
            }
        }
        true
    }
}
