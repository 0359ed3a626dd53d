//! The state of a sum of heaps.

use std::ops::Deref;

use super::Heaps;
use crate::text::{TextError, number_list, read_sizes};
use crate::{IllegalMove, Move};

/// The size of each pile. After a split the left part keeps its index, and the right part comes last.
///
/// As text it is the sizes. Once a row of a mix has split, each also names the heap of the opening whose
/// game it plays, as in `3:0,2:1,1:1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piles {
    sizes: Vec<u32>,
    /// In a mix, this has for each pile the first heap of the opening with its game. Otherwise it is empty.
    games: Vec<u32>,
}

impl Piles {
    pub(super) fn opening(game: &Heaps, sizes: Vec<u32>) -> Result<Self, IllegalMove> {
        let games = games_of_opening(game);
        if game.is_mixed() && games.len() != sizes.len() {
            return Err(IllegalMove::MixCount(games.len() as u32));
        }
        Self { sizes, games }.within_limits(game)
    }

    pub(super) fn read(game: &Heaps, text: &str) -> Result<Self, TextError> {
        if !(game.is_mixed() && text.contains(':')) {
            return Ok(Self::opening(game, read_sizes(text)?)?);
        }
        let (of_opening, mut sizes, mut games) = (games_of_opening(game), Vec::new(), Vec::new());
        for pile in text.split(',') {
            let [size, heap] = read_sizes(&pile.replace(':', ","))?[..] else {
                return Err(IllegalMove::NotAPosition.into());
            };
            sizes.push(size);
            games.push(*of_opening.get(heap as usize).ok_or(IllegalMove::NoSuchPile)?);
        }
        Ok(Self { sizes, games }.within_limits(game)?)
    }

    pub(super) fn write(&self, game: &Heaps) -> String {
        if self.games == games_of_opening(game) {
            return number_list(&self.sizes, ",");
        }
        let piles = self.sizes.iter().zip(&self.games).map(|(size, heap)| format!("{size}:{heap}"));
        piles.collect::<Vec<_>>().join(",")
    }

    fn within_limits(self, game: &Heaps) -> Result<Self, IllegalMove> {
        for (pile, &size) in self.sizes.iter().enumerate() {
            let largest = game.ruleset_of(&self, pile).largest_heap();
            if size > largest {
                return Err(IllegalMove::HeapTooLarge(largest));
            }
        }
        Ok(self)
    }

    /// The index of a pile's game among [`Heaps::rulesets`].
    pub fn game_of(&self, pile: usize) -> usize {
        self.games.get(pile).map_or(0, |&game| game as usize)
    }

    pub(super) fn play(&mut self, play: Move) {
        play.apply(&mut self.sizes);
        if let Some(&game) = self.games.get(play.pile) {
            self.games.resize(self.sizes.len(), game);
        }
    }

    /// The piles from the largest down, without the empty ones. One stays if all are empty.
    pub(super) fn sorted(&self) -> Self {
        let mut piles: Vec<(u32, u32)> = (0..self.len())
            .filter(|&pile| self[pile] > 0)
            .map(|pile| (self[pile], self.game_of(pile) as u32))
            .collect();
        piles.sort_unstable_by(|one, other| other.cmp(one));
        piles.resize(piles.len().max(1), (0, 0));
        let (sizes, games) = piles.into_iter().unzip();
        Self { sizes, games: if self.games.is_empty() { Vec::new() } else { games } }
    }
}

fn games_of_opening(game: &Heaps) -> Vec<u32> {
    let first_with =
        |ruleset| game.rulesets().take_while(|&earlier| earlier != ruleset).count() as u32;
    game.rulesets().filter(|_| game.is_mixed()).map(first_with).collect()
}

impl Deref for Piles {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.sizes
    }
}
