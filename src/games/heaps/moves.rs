//! A shown position as the heap game that it is.

use nim_solver::games::{Heaps, Piles};
use nim_solver::{AnyMove, HeapRuleset, IllegalMove, ImpartialGame, Move, Position};
use nim_worker::play::ListedMoves;

use crate::games::interface::{LARGEST_DRAWN, MoveWords, Naming, Shown};

/// One pile of a position, with its game.
#[derive(Clone, Copy)]
pub struct HeapPile<'a> {
    game: &'a Heaps,
    piles: &'a Piles,
    pub ruleset: &'a HeapRuleset,
    pub pile: usize,
    pub size: u32,
}

impl<'a> HeapPile<'a> {
    pub fn of(position: &'a Position, pile: usize) -> Result<Self, IllegalMove> {
        let (game, piles) = position.downcast::<Heaps>().ok_or(IllegalMove::NotASum)?;
        let size = *piles.get(pile).ok_or(IllegalMove::NoSuchPile)?;
        Ok(Self { game, piles, ruleset: game.ruleset_of(piles, pile), pile, size })
    }

    /// The pile that a move is made in, and that move.
    pub fn of_move(position: &'a Position, play: &AnyMove) -> Option<(Self, Move)> {
        let (game, piles) = position.downcast::<Heaps>()?;
        let play = game.read_move(piles, play.as_str()).ok()?;
        Some((Self::of(position, play.pile).ok()?, play))
    }

    pub fn is_in_a_mix(self) -> bool {
        self.game.is_mixed()
    }

    pub fn check(self, play: Move) -> Result<Move, IllegalMove> {
        self.ruleset.check(self.size, play).map(|()| play)
    }

    pub fn spell(self, play: Move) -> AnyMove {
        self.game.write_move(self.piles, &play).into()
    }

    /// Whether only the worker may work out its moves, because they come from a costly formula.
    pub fn is_costly(self) -> bool {
        self.ruleset.has_move_quickly(self.size).is_none()
            || (self.size <= LARGEST_DRAWN && !self.ruleset.lists_quickly(self.size))
    }

    /// If it is costly, this gives the pile by itself, with its moves once the worker has answered.
    fn listing(self, shown: &'a Shown) -> Option<(&'a Position, Option<&'a ListedMoves>)> {
        let is_this = |alone: &Position| {
            alone.heaps == [self.size] && alone.rules.ruleset.on_one_heap() == Some(self.ruleset)
        };
        let (alone, listed) = shown.known.iter().find(|(alone, _)| is_this(alone))?;
        Some((alone, listed.as_ref()))
    }

    /// Until the worker answers, a costly pile can be played through the form.
    pub fn has_move(self, shown: &Shown) -> bool {
        match self.listing(shown) {
            Some((_, listed)) => listed.is_none_or(|listed| listed.has_move),
            None => self.ruleset.has_move_quickly(self.size) != Some(false),
        }
    }

    /// The moves of a pile that is drawn. A costly one has none until the worker has answered.
    pub fn moves(self, shown: &Shown) -> Vec<Move> {
        let Some((alone, listed)) = self.listing(shown) else {
            return self.ruleset.moves(self.pile, self.size).collect();
        };
        let here =
            |play: &AnyMove| Some(Move { pile: self.pile, ..HeapPile::of_move(alone, play)?.1 });
        listed.into_iter().flat_map(|listed| &listed.moves).flatten().filter_map(here).collect()
    }

    pub fn words(self, play: Move, naming: Naming) -> MoveWords {
        let kind = match (naming, self.ruleset.splits_by_taking()) {
            _ if play.take == 0 => "split",
            (Naming::ByNumber, true) => "take-at",
            (Naming::ByNumber, false) => "take",
            (Naming::BySize, true) => "row-of-size",
            (Naming::BySize, false) => "pile-of-size",
        };
        MoveWords {
            kind,
            place: play.left + 1,
            parts: play.parts(self.size),
            ..MoveWords::taking(self.pile, self.size, play.take, naming)
        }
    }
}
