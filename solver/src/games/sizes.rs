//! The state of a game on a few piles. It also serves as a move, which is then the piles that it leaves.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use crate::IllegalMove;
use crate::text::{TextError, read_sizes, write_list};

/// The sizes of up to [`Self::MOST`] piles. It is small enough to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    count: u8,
    sizes: [u32; Self::MOST],
}

#[allow(clippy::missing_errors_doc, reason = "each error says what is wrong with the piles")]
impl Sizes {
    /// The most piles that it holds.
    pub const MOST: usize = 20;

    /// Copies the sizes.
    pub fn new(heaps: &[u32]) -> Result<Self, IllegalMove> {
        let mut sizes = [0; Self::MOST];
        let room = sizes.get_mut(..heaps.len());
        room.ok_or(IllegalMove::TooManyPiles(Self::MOST as u32))?.copy_from_slice(heaps);
        Ok(Self { count: heaps.len() as u8, sizes })
    }

    /// Reads a list of sizes.
    pub fn read(text: &str) -> Result<Self, TextError> {
        Ok(Self::new(&read_sizes(text)?)?)
    }

    /// Gives the piles back if there are just so many.
    pub fn exactly(self, count: usize) -> Result<Self, IllegalMove> {
        if self.len() == count { Ok(self) } else { Err(IllegalMove::PileCount(count as u32)) }
    }

    /// The same piles, with one of them at another size.
    pub fn with(mut self, pile: usize, size: u32) -> Self {
        self[pile] = size;
        self
    }

    /// How many pieces there are in all.
    pub fn total(&self) -> u64 {
        self.iter().copied().map(u64::from).sum()
    }

    /// The piles that have another size in `after`.
    pub fn changed<'a>(&'a self, after: &'a Self) -> impl Iterator<Item = usize> + 'a {
        (0..self.len().min(after.len())).filter(|&pile| self[pile] != after[pile])
    }

    /// Checks what every move needs: `after` has as many piles, and differs.
    pub fn check_changed(&self, after: &Self) -> Result<(), IllegalMove> {
        if after.exactly(self.len())? == *self { Err(IllegalMove::Nothing) } else { Ok(()) }
    }

    /// Does the same as [`Self::check_changed`], for a game in which no pile ever grows.
    pub fn check_shrunk(&self, after: &Self) -> Result<(), IllegalMove> {
        self.check_changed(after)?;
        let has_grown = after.iter().zip(&**self).any(|(new, old)| new > old);
        if has_grown { Err(IllegalMove::NotAMove) } else { Ok(()) }
    }
}

impl Deref for Sizes {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.sizes[..self.count.into()]
    }
}

impl DerefMut for Sizes {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.sizes[..self.count.into()]
    }
}

/// The unused places are left out, because the search hashes a state for every move.
impl Hash for Sizes {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self)
    }
}
