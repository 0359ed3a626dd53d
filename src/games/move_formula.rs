//! Games on two or three piles whose moves are those for which a formula holds.

use nim_solver::games::{MoveFormula, Sizes};
use nim_solver::text::number_list;
use nim_solver::{AnyMove, Convention, IllegalMove, ImpartialGame, Position};
use nim_worker::play::Advice;

use super::interface::{
    Aim, Depiction, FormKind, HintWords, Layout, LensFinding, MoveWords, Picture, Presentation,
    Reasons, Shape, Shown, Spot,
};
use super::shared::grid::GridPicture;
use super::shared::{counters, search};
use crate::platform::messages::t;

/// The usual opening is the first multiple of these piles that is large enough for the formula.
const SMALLEST_OPENING: [u32; 3] = [6, 9, 4];
const MULTIPLES_TRIED: u32 = 6;
/// Only a move that leaves little can end the game, so no more than these are looked at.
const LAST_MOVES_TRIED: usize = 8;
/// Deals are taken from the play that follows the usual opening. With so many moves, those last too.
const MOVES_WANTED: u32 = 4;

/// The piles that each legal move leaves, once they have been listed.
fn reachable(shown: &Shown) -> Option<Vec<Sizes>> {
    let (listed, listing) = shown.known.first()?;
    let (game, piles) = listed.downcast::<MoveFormula>()?;
    let read = |play: &AnyMove| game.read_move(piles, play.as_str()).ok();
    listing.as_ref()?.moves.as_ref()?.iter().map(read).collect()
}

/// A press on a counter takes it and all to its right. One on an empty place fills the pile up to there.
fn size_after_press(shown: &Shown, spot: Spot) -> u32 {
    spot.index + u32::from(spot.index >= shown.size(spot.pile))
}

fn aim(
    shown: &Shown,
    held: &[Spot],
    spot: Spot,
    reachable: Option<&[Sizes]>,
) -> Result<Aim, IllegalMove> {
    let size = size_after_press(shown, spot);
    if reachable.is_some_and(|all| all.iter().all(|after| after[spot.pile] != size)) {
        return Err(IllegalMove::NotAMove);
    }
    let (held, mut heaps) = (counters::with_press(held, spot), shown.position.heaps.clone());
    for &spot in &held {
        heaps[spot.pile] = size_after_press(shown, spot);
    }
    Ok(Aim::Hold { so_far: shown.position.leave(&heaps), held })
}

struct GrowingPiles;

impl Depiction for GrowingPiles {
    fn word(&self) -> &'static str {
        "piles"
    }

    fn name(&self) -> String {
        t!("show-piles")
    }

    fn picture(&self, shown: &Shown) -> Picture {
        let reachable = reachable(shown).unwrap_or_default();
        let row = |(pile, &at_first): (usize, &u32)| {
            let most = reachable.iter().map(|after| after[pile]).max().unwrap_or(0);
            let mut row =
                counters::row(shown, pile, at_first.max(most), Layout::Stack, Shape::Counter);
            for (index, piece) in (0..most).zip(&mut row.pieces) {
                piece.spot = Some(Spot::new(pile, index));
            }
            row
        };
        Picture::of_rows(shown.opening.heaps.iter().enumerate().map(row))
    }

    fn press(&self, shown: &Shown, held: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        aim(shown, held, spot, reachable(shown).as_deref())
    }

    fn offers(&self, shown: &Shown, held: &[Spot], spots: &[Spot]) -> Vec<Option<Aim>> {
        let reachable = reachable(shown);
        spots.iter().map(|&spot| aim(shown, held, spot, reachable.as_deref()).ok()).collect()
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        let after = shown.heaps_after(play).into_iter().enumerate();
        let changed = after.filter(|&(pile, size)| size != shown.size(pile));
        changed
            .map(|(pile, size)| Spot::new(pile, size - u32::from(size > shown.size(pile))))
            .collect()
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        counters::words(shown, play)
    }

    fn prompt(&self, shown: &Shown) -> String {
        counters::prompt_unless_large(shown, t!("formula-prompt"))
    }

    fn held_prompt(
        &self,
        shown: &Shown,
        _: &[Spot],
        so_far: &Result<AnyMove, IllegalMove>,
    ) -> String {
        match so_far {
            Ok(_) => counters::building_prompt(shown, so_far),
            Err(_) => t!("formula-prompt-more"),
        }
    }

    fn form(&self, _: &Position) -> FormKind {
        FormKind::Sizes
    }

    fn pile_has_move(&self, shown: &Shown, _: usize) -> bool {
        shown.position.has_move_quickly() != Some(false)
    }

    fn costly_positions(&self, position: &Position) -> Vec<Position> {
        vec![position.clone()]
    }
}

/// A pile can grow, but only by less than the other shrinks.
const GRID: GridPicture = GridPicture {
    piles: &GrowingPiles,
    extent: |opening| if let [x, y] = opening.heaps[..] { Some([x + y; 2]) } else { None },
    piece: |_| "plain",
};

fn multiple(game: &MoveFormula, times: u32) -> Vec<u32> {
    SMALLEST_OPENING[..game.piles()].iter().map(|size| size * times).collect()
}

/// For how many moves, up to `most`, a game from these piles is seen to last. It follows the moves that
/// leave most, and stops where one that leaves little is seen to end the game.
fn length(game: &MoveFormula, piles: &Sizes, most: u32) -> u32 {
    let has_move = |piles: &Sizes| game.has_move_quickly(piles) == Some(true);
    if most == 0 || !has_move(piles) {
        return 0;
    } else if most == 1 || !game.lists_quickly(piles) {
        return most;
    }
    let moves: Vec<Sizes> = ImpartialGame::moves(game, piles).collect();
    if !moves.iter().rev().take(LAST_MOVES_TRIED).all(has_move) {
        return 1;
    }
    1 + moves.first().map_or(0, |after| length(game, after, most - 1))
}

impl Presentation for MoveFormula {
    fn name(&self) -> String {
        self.to_string()
    }

    fn moves(&self) -> Vec<String> {
        vec![t!("rule-move-formula", piles = self.piles(), condition = self.condition())]
    }

    fn usual_convention(&self) -> Option<Convention> {
        Some(Convention::Normal)
    }

    fn convention_of_bare_link(&self) -> Convention {
        Convention::Misere
    }

    fn usual_opening(&self) -> String {
        let mut longest = (0, None);
        for heaps in (1..=MULTIPLES_TRIED).map(|times| multiple(self, times)) {
            let Ok(piles) = self.opening(&heaps) else { continue };
            let may_have_move = self.has_move_quickly(&piles) != Some(false);
            let rank = u32::from(may_have_move) + length(self, &piles, MOVES_WANTED);
            if rank > longest.0 {
                longest = (rank, Some(heaps));
            }
            if rank > MOVES_WANTED {
                break;
            }
        }
        let (_, opening) = longest;
        number_list(&opening.unwrap_or_else(|| multiple(self, 1)), ",")
    }

    fn opening_of_bare_link(&self) -> Option<String> {
        Some(number_list(&multiple(self, 1), ","))
    }

    fn machine_opening(&self) -> Option<String> {
        self.opening_of_bare_link()
    }

    fn opening_help(&self) -> String {
        t!("opening-help-count", count = self.piles())
    }

    fn depictions(&self) -> &'static [&'static dyn Depiction] {
        &[&GrowingPiles, &GRID]
    }

    fn reasons(&self, _: &LensFinding) -> Reasons {
        search::reasons(&t!("formula-explanation"))
    }

    fn hint(&self, _: &LensFinding, _: &Advice, _: &MoveWords) -> HintWords {
        search::hint()
    }
}
