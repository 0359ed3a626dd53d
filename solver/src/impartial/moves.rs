//! The legal moves of one state. Huge piles have billions, so they need not be listed.

use crate::Dice;

/// An iterator over moves. Collect one from any other iterator, or make it from a count.
pub struct Moves<'a, M>(Source<'a, M>);

enum Source<'a, M> {
    Indexed { next: u64, count: u64, nth: Box<dyn Fn(u64) -> M + 'a> },
    Lazy(Box<dyn Iterator<Item = M> + 'a>),
}

impl<'a, M: Clone + 'a> Moves<'a, M> {
    /// `count` moves, of which `nth` makes any one at once. A random move then costs no listing.
    pub fn indexed(count: u64, nth: impl Fn(u64) -> M + 'a) -> Self {
        Self(Source::Indexed { next: 0, count, nth: Box::new(nth) })
    }

    /// Groups of moves, such as those of each pile, that each have an amount from 1 up. `largest` gives
    /// each group's largest amount, and `make` the move of a group and an amount.
    pub fn by_amount(largest: Vec<u32>, make: impl Fn(usize, u32) -> M + 'a) -> Self {
        Self::indexed(largest.iter().copied().map(u64::from).sum(), move |mut index| {
            let mut group = 0;
            while index >= largest[group].into() {
                index -= u64::from(largest[group]);
                group += 1;
            }
            make(group, index as u32 + 1)
        })
    }

    /// Moves that are made only as they are asked for.
    pub fn lazy(moves: impl Iterator<Item = M> + 'a) -> Self {
        Self(Source::Lazy(Box::new(moves)))
    }

    /// Draws `count` of the moves. It is empty if there is none.
    pub fn sample(self, count: usize, dice: &mut Dice) -> Vec<M> {
        match self.0 {
            Source::Indexed { count: 0, .. } => Vec::new(),
            Source::Indexed { count: all, nth, .. } => {
                (0..count).map(|_| nth(dice.below(all))).collect()
            }
            Source::Lazy(moves) => moves.collect::<Self>().sample(count, dice),
        }
    }

    /// The moves from this index on, for a search that is being resumed.
    pub(super) fn starting_at(mut self, index: u64) -> Self {
        match &mut self.0 {
            Source::Indexed { next, .. } => *next = index,
            Source::Lazy(moves) => (0..index).for_each(|_| _ = moves.next()),
        }
        self
    }
}

impl<'a, M: Clone + 'a> FromIterator<M> for Moves<'a, M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let all: Vec<M> = moves.into_iter().collect();
        Self::indexed(all.len() as u64, move |index| all[index as usize].clone())
    }
}

impl<M> Iterator for Moves<'_, M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        match &mut self.0 {
            Source::Indexed { next, count, nth } => (*next < *count).then(|| {
                *next += 1;
                nth(*next - 1)
            }),
            Source::Lazy(moves) => moves.next(),
        }
    }
}
