//! The usual picture of a heap game: counters, or rows of pins.

use std::collections::BTreeSet;

use nim_solver::games::Heaps;
use nim_solver::text::TextError;
use nim_solver::{AnyMove, Convention, HeapRuleset, IllegalMove, Move, Position, Rules};

use super::gesture;
use super::moves::HeapPile;
use super::{prompts, rows, words};
use crate::games::interface::{
    Aim, Depiction, FormKind, MoveRefusal, MoveWords, Picture, Shown, Spot, read_quantity,
};
use crate::platform::input::parse_number;
use crate::platform::messages::t;

/// A large pile offers its quantities as buttons when there are no more than this.
const FEW_QUANTITIES: usize = 4;

pub struct PilesOnTheTable;

impl Depiction for PilesOnTheTable {
    fn word(&self) -> &'static str {
        "piles"
    }

    fn name(&self) -> String {
        t!("show-piles")
    }

    fn picture(&self, shown: &Shown) -> Picture {
        rows::picture(shown).unwrap_or_default()
    }

    fn press(&self, shown: &Shown, held: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        let pile = HeapPile::of(&shown.position, spot.pile)?;
        let can_end_a_span =
            |index: u32| pile.moves(shown).iter().any(|play| gesture::ends_at(play, index));
        gesture::aim(pile, held, spot, &|play| pile.check(play), &can_end_a_span)
    }

    /// Each pile's moves are listed once, and a costly formula is not evaluated at all.
    fn offers(&self, shown: &Shown, held: &[Spot], spots: &[Spot]) -> Vec<Option<Aim>> {
        let of_pile = |spots: &[Spot]| -> Vec<Option<Aim>> {
            let Ok(pile) = HeapPile::of(&shown.position, spots[0].pile) else {
                return vec![None; spots.len()];
            };
            let moves = pile.moves(shown);
            // They are listed by quantity and then by place.
            let check = |play: Move| {
                let found = moves.binary_search_by_key(&(play.take, play.left), |legal| {
                    (legal.take, legal.left)
                });
                found.map(|_| play).or(Err(IllegalMove::NotAMove))
            };
            let can_end_a_span =
                |index: u32| moves.iter().any(|play| gesture::ends_at(play, index));
            spots
                .iter()
                .map(|&spot| gesture::aim(pile, held, spot, &check, &can_end_a_span).ok())
                .collect()
        };
        spots.chunk_by(|one, next| one.pile == next.pile).flat_map(of_pile).collect()
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        let found = HeapPile::of_move(&shown.position, play);
        found.map(|(pile, play)| gesture::presses(pile, play)).unwrap_or_default()
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        let found = HeapPile::of_move(&shown.position, play);
        found.map(|(pile, play)| pile.words(play, shown.naming)).unwrap_or_default()
    }

    fn prompt(&self, shown: &Shown) -> String {
        prompts::for_first_move(shown)
    }

    fn held_prompt(
        &self,
        shown: &Shown,
        held: &[Spot],
        so_far: &Result<AnyMove, IllegalMove>,
    ) -> String {
        prompts::for_held(shown, held, so_far.as_ref().ok()).unwrap_or_default()
    }

    fn spoken_pile(&self, shown: &Shown, id: usize) -> String {
        let Ok(pile) = HeapPile::of(&shown.position, id) else { return String::new() };
        let (name, piece) = (self.pile_name(shown, id), words::piece(pile.ruleset));
        let spoken = t!("pile-spoken", name = name, count = pile.size, piece = piece);
        if pile.is_in_a_mix() { format!("{spoken}, {}", words::name(pile.ruleset)) } else { spoken }
    }

    fn spoken_piece(&self, shown: &Shown, spot: Spot) -> String {
        t!("piece-pin", place = spot.index + 1, size = shown.size(spot.pile), pile = spot.pile)
    }

    fn form(&self, position: &Position) -> FormKind {
        let game = position.rules.ruleset.downcast::<Heaps>();
        let can_split = game.is_some_and(|game| game.rulesets().any(HeapRuleset::can_split));
        if can_split { FormKind::QuantityAndStart } else { FormKind::Quantity }
    }

    fn pile_has_move(&self, shown: &Shown, pile: usize) -> bool {
        HeapPile::of(&shown.position, pile).is_ok_and(|pile| pile.has_move(shown))
    }

    fn typed_move(
        &self,
        shown: &Shown,
        pile: usize,
        (quantity, start): (&str, &str),
    ) -> Result<AnyMove, MoveRefusal> {
        let pile = HeapPile::of(&shown.position, pile)?;
        let take = match read_quantity(quantity, pile.size) {
            Err(MoveRefusal::BlankQuantity) if pile.ruleset.largest_take() == Some(0) => 0,
            other => other?,
        };
        let at_the_end = Move { pile: pile.pile, take, left: pile.size.saturating_sub(take) };
        // A fault in the quantity is named before one in the place.
        if let Err(
            fault @ (IllegalMove::Nothing | IllegalMove::TooMany(_) | IllegalMove::Quantity(_)),
        ) = pile.check(at_the_end)
        {
            return Err(fault.into());
        }
        let left = match parse_number(start) {
            _ if !pile.ruleset.needs_start(take) => at_the_end.left,
            Ok(0) => return Err(MoveRefusal::StartAtZero),
            Ok(start) => {
                u32::try_from(start - 1).map_err(|_| IllegalMove::PastTheEnd(pile.size))?
            }
            Err(TextError::Blank) if take == pile.size => 0,
            Err(TextError::Blank) => return Err(MoveRefusal::BlankStart),
            Err(other) => return Err(MoveRefusal::Start(other)),
        };
        Ok(pile.spell(pile.check(Move { left, ..at_the_end })?))
    }

    fn typing_help(&self, shown: &Shown, pile: usize) -> [String; 2] {
        HeapPile::of(&shown.position, pile).map(prompts::for_typing).unwrap_or_default()
    }

    fn few_quantities(&self, shown: &Shown, pile: usize) -> Vec<u32> {
        let pile = HeapPile::of(&shown.position, pile).ok();
        let quick = pile.filter(|pile| pile.ruleset.lists_quickly(pile.size));
        let first =
            quick.map(|pile| pile.ruleset.quantities(pile.size).take(FEW_QUANTITIES + 1).collect());
        first.filter(|all: &Vec<u32>| all.len() <= FEW_QUANTITIES).unwrap_or_default()
    }

    fn costly_positions(&self, position: &Position) -> Vec<Position> {
        let Some((_, piles)) = position.downcast::<Heaps>() else { return Vec::new() };
        let mut seen = BTreeSet::new();
        let distinct =
            (0..piles.len()).filter(|&pile| seen.insert((piles.game_of(pile), piles[pile])));
        let alone = |pile: HeapPile| {
            Position::new(
                Rules::new(pile.ruleset.clone().into(), Convention::Normal),
                vec![pile.size],
            )
        };
        let piles = distinct.flat_map(|pile| HeapPile::of(position, pile));
        piles.filter(|pile| pile.is_costly()).map(alone).collect()
    }
}
