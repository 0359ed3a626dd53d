//! Answers to "what should I play?" and "why this value?".

use super::{Analysis, Solver, Unsolved};
use crate::{Level, Move, Nimber, Ruleset};

/// Up to this many options are listed one by one.
const LISTED_IN_FULL: u64 = 24;

/// The move to recommend: a winning one if there is any, else one that leaves room for error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// Always legal.
    pub play: Move,
    /// The position that it leaves. The move wins if that is a loss.
    pub after: Analysis,
    /// Whether no move is left after it.
    pub ends_game: bool,
}

/// What one heap can become. Its value is the least that none of these has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Options {
    /// The heap's own value.
    pub value: Nimber,
    /// The two parts that a move leaves, 0 for none, and their value together, in order of value.
    /// It is empty for a large Nim heap, which can become every smaller one.
    pub examples: Vec<((u32, u32), Nimber)>,
    /// Whether those are all of the options, and not just one for each value.
    pub is_complete: bool,
}

impl Solver {
    /// `None` if there is no move. The same position always gets the same hint.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn hint(&mut self, heaps: &[u32]) -> Result<Option<Hint>, Unsolved> {
        let Some(play) = Level::Perfect.choose(self, heaps, 0)? else { return Ok(None) };
        let mut heaps = heaps.to_vec();
        play.apply(&mut heaps);
        let ends_game = !heaps.iter().any(|&size| self.ruleset().has_move(size));
        Ok(Some(Hint { play, after: self.analyse(&heaps)?, ends_game }))
    }

    /// The options of one heap, with their normal-play values.
    ///
    /// # Errors
    /// If the heap is beyond the values that can be computed.
    pub fn options(&mut self, size: u32) -> Result<Options, Unsolved> {
        self.cover(&[size])?;
        let ruleset = self.ruleset();
        let is_complete = ruleset.count_moves(size, None) <= LISTED_IN_FULL;
        let mut examples: Vec<((u32, u32), Nimber)> = Vec::new();
        // The first preperiod and period of places already show every value that a quantity gives.
        let enough =
            self.sequence.period().map_or(u32::MAX, |period| period.start + period.length + 1);
        for take in ruleset.quantities(size).take_while(|_| is_complete || *ruleset != Ruleset::Nim)
        {
            let places = ruleset.placements(size, take);
            for index in 0..if is_complete { places.count } else { places.count.min(enough) } {
                let (left, right) = Move { pile: 0, take, left: places.nth(index) }.parts(size);
                let (parts, value) =
                    ((left.min(right), left.max(right)), self.value(left) ^ self.value(right));
                let place = examples.partition_point(|&(_, other)| other < value);
                let mut same_value =
                    examples[place..].iter().take_while(|&&(_, other)| other == value);
                if !same_value.any(|&(other, _)| other == parts || !is_complete) {
                    examples.insert(place, (parts, value));
                }
            }
        }
        Ok(Options { value: self.value(size), examples, is_complete })
    }
}
