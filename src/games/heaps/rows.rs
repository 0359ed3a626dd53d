//! Where each pile lies on the table. A row that splits stays on its line, so that no pin moves.

use std::collections::BTreeMap;
use std::sync::Arc;

use nim_solver::games::Heaps;
use nim_solver::{HeapRuleset, ImpartialGame, Move};

use super::gesture::Gesture;
use super::words;
use crate::games::interface::{
    LARGEST_DRAWN, Layout, Picture, Piece, PileLabel, Row, Shape, Shown, Spot,
};

#[derive(Clone, Copy)]
struct Placement {
    /// Its line of the table, named by the ID of the pile that first lay there.
    row: usize,
    /// How many places that line has.
    width: u32,
    /// The place of its leftmost piece.
    offset: u32,
}

impl Placement {
    fn alone(pile: usize, size: u32) -> Self {
        Self { row: pile, width: size, offset: 0 }
    }

    fn is_drawn(self) -> bool {
        self.width <= LARGEST_DRAWN
    }
}

/// Gives each pile's placement after a move. The parts of a pile that is not drawn each get a line.
fn place(placements: &mut Vec<Placement>, play: Move, size: u32) {
    let whole = placements[play.pile];
    let part = |pile: usize, size: u32, from: u32| {
        if whole.is_drawn() {
            Placement { offset: whole.offset + from, ..whole }
        } else {
            Placement::alone(pile, size)
        }
    };
    match play.parts(size) {
        (0, right @ 1..) => placements[play.pile] = part(play.pile, right, play.take),
        (left, right) => {
            placements[play.pile] = part(play.pile, left, 0);
            if right > 0 {
                placements.push(part(placements.len(), right, left + play.take));
            }
        }
    }
}

fn placements(shown: &Shown) -> Option<Vec<Placement>> {
    let (game, opening) = shown.opening.downcast::<Heaps>()?;
    let mut piles = opening.clone();
    let mut placements: Vec<Placement> =
        piles.iter().enumerate().map(|(pile, &size)| Placement::alone(pile, size)).collect();
    for play in &shown.history {
        let play = game.read_move(&piles, play.as_str()).ok()?;
        place(&mut placements, play, piles[play.pile]);
        game.play(&mut piles, &play);
    }
    Some(placements)
}

pub fn layout(ruleset: &HeapRuleset) -> Layout {
    match ruleset {
        HeapRuleset::Nim => Layout::Stack,
        _ if ruleset.can_split() => Layout::Pins,
        _ => Layout::Counters,
    }
}

pub fn picture(shown: &Shown) -> Option<Picture> {
    let (game, piles) = shown.position.downcast::<Heaps>()?;
    let mut notes: BTreeMap<usize, Arc<str>> = BTreeMap::new();
    let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
    for (pile, (placement, &count)) in placements(shown)?.into_iter().zip(&**piles).enumerate() {
        let ruleset = game.ruleset_of(piles, pile);
        let shape = if ruleset.can_split() { Shape::Pin } else { Shape::Counter };
        let row = rows.entry(placement.row).or_insert_with(|| {
            let places = if placement.is_drawn() { placement.width.max(1) } else { 0 };
            let note = game.is_mixed().then(|| {
                notes
                    .entry(piles.game_of(pile))
                    .or_insert_with(|| words::in_brief(ruleset).into())
                    .clone()
            });
            let holes = vec![Piece::empty(shape); places as usize];
            Row { note, ..Row::new(placement.row, layout(ruleset), Vec::new(), holes) }
        });
        let after = row.labels.partition_point(|label| label.place <= placement.offset);
        row.labels.insert(after, PileLabel { pile, count, place: placement.offset });
        let gap = Gesture::of(ruleset).gap;
        for (index, piece) in (0..count).zip(row.pieces.iter_mut().skip(placement.offset as usize))
        {
            *piece = Piece {
                gap: gap.filter(|_| index + 1 < count),
                number: (shape == Shape::Pin).then_some(index + 1),
                ..Piece::at(shape, Spot::new(pile, index))
            };
        }
    }
    Some(Picture { has_separate_rows: true, ..Picture::of_rows(rows.into_values()) })
}
