//! The heaps that a game starts from.

use std::{fmt, str::FromStr};

use crate::text::{TextError, read_sizes, write_list};

const MAX_HEAP: u32 = 1_000_000_000;

/// The heaps that a game starts from: 1 to 100 of them, none above 1,000,000,000.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(Vec<u32>);

impl Opening {
    /// The most heaps that a game may start from.
    pub const MOST_HEAPS: usize = 100;

    /// # Errors
    /// If there are no heaps, or a limit is passed.
    pub fn new(heaps: Vec<u32>) -> Result<Self, TextError> {
        if heaps.is_empty() {
            Err(TextError::NoHeaps)
        } else if heaps.len() > Self::MOST_HEAPS {
            Err(TextError::TooManyHeaps(heaps.len()))
        } else if let Some(heap) = heaps.iter().find(|&&heap| heap > MAX_HEAP) {
            Err(TextError::HeapTooLarge(heap.to_string()))
        } else {
            Ok(Self(heaps))
        }
    }

    /// The sizes, in the order given.
    pub fn heaps(&self) -> &[u32] {
        &self.0
    }
}

/// Heaps of 1, 2 and 3.
impl Default for Opening {
    fn default() -> Self {
        Self(vec![1, 2, 3])
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &self.0)
    }
}

impl FromStr for Opening {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::new(read_sizes(text)?)
    }
}
