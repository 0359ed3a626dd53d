//! Which move a press on a pile means.

use nim_solver::{HeapRuleset, IllegalMove, Move};

use super::moves::HeapPile;
use crate::games::interface::{Aim, Gap, Spot};

/// What a press on a piece takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It takes that piece and all to its right.
    Tail,
    /// It takes that piece alone.
    Single,
    /// It takes two presses, on the first and the last piece to go.
    Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub reach: Reach,
    pub gap: Option<Gap>,
}

impl Gesture {
    pub fn of(ruleset: &HeapRuleset) -> Self {
        let cut = ruleset.splits_without_taking().then_some(Gap::Cut);
        let (reach, gap) = match (ruleset.largest_take(), cut) {
            _ if !ruleset.splits_by_taking() => (Reach::Tail, cut),
            (Some(..=2), None) => (Reach::Single, Some(Gap::Pair)),
            (Some(..=1), _) => (Reach::Single, cut),
            _ => (Reach::Span, cut),
        };
        Self { reach, gap }
    }
}

/// What a press comes to. `check` says whether a move is legal, and `can_end_a_span` whether a legal
/// move takes this pin first or last.
pub fn aim(
    pile: HeapPile,
    held: &[Spot],
    spot: Spot,
    check: &dyn Fn(Move) -> Result<Move, IllegalMove>,
    can_end_a_span: &dyn Fn(u32) -> bool,
) -> Result<Aim, IllegalMove> {
    let (gesture, index) = (Gesture::of(pile.ruleset), spot.index);
    let legal = |take: u32, left: u32| {
        check(Move { pile: pile.pile, take, left }).map(|play| pile.spell(play))
    };
    let first =
        held.first().filter(|first| first.pile == spot.pile && !first.gap).map(|first| first.index);
    let from_first =
        |first: u32| legal(first.abs_diff(index) + 1, first.min(index)).map(Aim::Finish);
    match (gesture.gap.filter(|_| spot.gap), gesture.reach, first) {
        (Some(Gap::Pair), ..) => legal(2, index).map(Aim::Move),
        (Some(Gap::Cut), ..) => legal(0, index + 1).map(Aim::Move),
        (None, Reach::Tail, _) => legal(pile.size.saturating_sub(index), index).map(Aim::Move),
        (None, Reach::Single, first) => {
            let neighbour = first.filter(|first| first.abs_diff(index) == 1);
            let pair = neighbour.and_then(|first| from_first(first).ok());
            pair.map_or_else(|| legal(1, index).map(Aim::Move), Ok)
        }
        (None, Reach::Span, Some(first)) if first != index => from_first(first),
        (None, Reach::Span, _) => match legal(1, index) {
            Err(_) if !can_end_a_span(index) => Err(IllegalMove::NotAMove),
            so_far => Ok(Aim::Hold { held: vec![spot], so_far }),
        },
    }
}

/// Whether a move takes the pin at `index` first or last.
pub fn ends_at(play: &Move, index: u32) -> bool {
    play.take > 0 && [play.left, play.left + play.take - 1].contains(&index)
}

pub fn presses(pile: HeapPile, Move { take, left, .. }: Move) -> Vec<Spot> {
    let (first, gesture) = (Spot::new(pile.pile, left), Gesture::of(pile.ruleset));
    match (take, gesture.reach) {
        (0, _) => vec![Spot { index: left - 1, gap: true, ..first }],
        (2, Reach::Single) => vec![Spot { gap: true, ..first }],
        (2.., Reach::Span) => vec![first, Spot { index: left + take - 1, ..first }],
        _ => vec![first],
    }
}
