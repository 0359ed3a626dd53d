//! Piles of counters, each on a line of its own. A press takes a counter and all to its right.

use nim_solver::{AnyMove, IllegalMove, Position};

use crate::games::interface::{
    Aim, Depiction, FormKind, LARGEST_DRAWN, Layout, MoveWords, Picture, Piece, PileLabel, Row,
    Shape, Shown, Spot,
};
use crate::platform::messages::{ToMessage, t};

/// One pile with `room` places, of which the first are filled.
pub fn row(shown: &Shown, pile: usize, room: u32, layout: Layout, shape: Shape) -> Row {
    let count = shown.size(pile);
    let room = if count <= LARGEST_DRAWN { room.clamp(count.max(1), LARGEST_DRAWN) } else { 0 };
    let piece = |index: u32| {
        if index < count { Piece::at(shape, Spot::new(pile, index)) } else { Piece::empty(shape) }
    };
    Row::new(
        pile,
        layout,
        vec![PileLabel { pile, count, place: 0 }],
        (0..room).map(piece).collect(),
    )
}

/// Every pile as counters, with as much room as it had in the opening.
pub fn picture(shown: &Shown) -> Picture {
    let rooms = shown.opening.heaps.iter().enumerate();
    Picture::of_rows(
        rooms.map(|(pile, &room)| row(shown, pile, room, Layout::Stack, Shape::Counter)),
    )
}

/// The press that takes this piece and all to its right.
pub fn take_from(shown: &Shown, spot: Spot) -> Result<Aim, IllegalMove> {
    shown.position.take(spot.pile, shown.size(spot.pile).saturating_sub(spot.index)).map(Aim::Move)
}

/// The first piece that a move takes from each pile.
pub fn first_taken(shown: &Shown, play: &AnyMove) -> Vec<Spot> {
    let after = shown.heaps_after(play).into_iter().enumerate();
    after
        .filter(|&(pile, left)| left < shown.size(pile))
        .map(|(pile, left)| Spot::new(pile, left))
        .collect()
}

/// The move as what it takes from the first pile that shrinks, with all that it leaves.
pub fn taking(shown: &Shown, play: &AnyMove) -> MoveWords {
    let leaves = shown.heaps_after(play);
    let pile = (0..leaves.len()).find(|&pile| leaves[pile] < shown.size(pile)).unwrap_or(0);
    let take = shown.size(pile).saturating_sub(leaves[pile]);
    MoveWords { leaves, ..MoveWords::taking(pile, shown.size(pile), take, shown.naming) }
}

/// Does the same as [`taking`], and names a move on several piles by what it leaves.
pub fn words(shown: &Shown, play: &AnyMove) -> MoveWords {
    let words = taking(shown, play);
    let changed = words.leaves.iter().zip(&shown.position.heaps).filter(|(new, old)| new != old);
    if changed.count() > 1 { MoveWords { kind: "leave", ..words } } else { words }
}

/// Gives `usual`, unless a pile is too large to be pressed.
pub fn prompt_unless_large(shown: &Shown, usual: String) -> String {
    let is_large = shown.position.heaps.iter().any(|&size| size > LARGEST_DRAWN);
    if is_large { t!("prompt-large-piles") } else { usual }
}

/// Adds a press to a move on several piles. It replaces an earlier press in the same pile.
pub fn with_press(held: &[Spot], spot: Spot) -> Vec<Spot> {
    held.iter().copied().filter(|earlier| earlier.pile != spot.pile).chain([spot]).collect()
}

/// Says how to finish a move on several piles.
pub fn building_prompt(shown: &Shown, so_far: &Result<AnyMove, IllegalMove>) -> String {
    match so_far {
        Ok(play) => t!("prompt-confirm", ..shown.words(play).args()),
        Err(cause) => cause.to_message(),
    }
}

/// The picture of a game whose moves only take counters.
pub struct Counters {
    /// Whether a move of this position may take from more than one pile, and so is built up.
    pub takes_from_several: fn(&Position) -> bool,
    /// The `kind` of a move on several piles. With "leave" it is named by what it leaves.
    pub kind_of_several: &'static str,
}

impl Counters {
    pub const ONE_PILE_AT_A_TIME: Self =
        Self { takes_from_several: |_| false, kind_of_several: "leave" };
}

impl Depiction for Counters {
    fn word(&self) -> &'static str {
        "piles"
    }

    fn name(&self) -> String {
        t!("show-piles")
    }

    fn picture(&self, shown: &Shown) -> Picture {
        picture(shown)
    }

    fn press(&self, shown: &Shown, held: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        if !(self.takes_from_several)(&shown.position) {
            return take_from(shown, spot);
        }
        let (held, mut heaps) = (with_press(held, spot), shown.position.heaps.clone());
        for spot in &held {
            heaps[spot.pile] = spot.index;
        }
        Ok(Aim::Hold { so_far: shown.position.leave(&heaps), held })
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        first_taken(shown, play)
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        match words(shown, play) {
            words if words.kind == "leave" => MoveWords { kind: self.kind_of_several, ..words },
            words => words,
        }
    }

    fn prompt(&self, shown: &Shown) -> String {
        let usual = if (self.takes_from_several)(&shown.position) {
            t!("prompt-build")
        } else {
            t!("prompt-pick-tail", may_cut = false)
        };
        prompt_unless_large(shown, usual)
    }

    fn held_prompt(
        &self,
        shown: &Shown,
        _: &[Spot],
        so_far: &Result<AnyMove, IllegalMove>,
    ) -> String {
        match so_far {
            Ok(play) if !(self.takes_from_several)(&shown.position) => {
                t!("prompt-tap-again", can_pair = false, ..shown.words(play).args())
            }
            _ => building_prompt(shown, so_far),
        }
    }

    fn form(&self, position: &Position) -> FormKind {
        if (self.takes_from_several)(position) { FormKind::Quantities } else { FormKind::Quantity }
    }

    /// A move that takes 1, or as much as another pile holds, is legal wherever one of these games has any.
    fn pile_has_move(&self, shown: &Shown, pile: usize) -> bool {
        let mut amounts = [1].iter().chain(&shown.position.heaps);
        amounts.any(|&amount| shown.position.take(pile, amount).is_ok())
    }
}
