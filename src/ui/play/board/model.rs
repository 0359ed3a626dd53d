//! Applies the rules and the marks to one lane, so that what draws it needs neither.

use nim_solver::{Move, Ruleset};

use crate::game::{Gesture, Pile, Spot};
use crate::ui::words;

/// Something on the board that can have the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Pile(usize),
    Spot(Spot),
}

impl Stop {
    pub fn pile(self) -> usize {
        match self {
            Self::Pile(pile) | Self::Spot(Spot { pile, .. }) => pile,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Marks {
    pub tab_stop: Option<Stop>,
    pub selected: Option<usize>,
    pub preview: Option<Move>,
    pub anchor: Option<Spot>,
    pub hinted_pile: Option<usize>,
    pub winning: Vec<Move>,
    /// The last move, and its pile as it was before.
    pub last: Option<(Pile, Move)>,
}

/// All that one lane depends on. A lane is redrawn only when this changes.
#[derive(PartialEq, Eq)]
pub struct LaneInput {
    piles: Vec<(usize, Pile)>,
    marks: Marks,
    with_tokens: bool,
}

impl LaneInput {
    pub fn new(piles: Vec<(usize, Pile)>, marks: &Marks, with_tokens: bool) -> Self {
        let here = |id: usize| piles.iter().any(|&(own, _)| own == id);
        let marks = Marks {
            tab_stop: marks.tab_stop.filter(|stop| here(stop.pile())),
            selected: marks.selected.filter(|&id| here(id)),
            preview: marks.preview.filter(|play| here(play.pile)),
            anchor: marks.anchor.filter(|spot| here(spot.pile)),
            hinted_pile: marks.hinted_pile.filter(|&id| here(id)),
            winning: marks.winning.iter().copied().filter(|play| here(play.pile)).collect(),
            last: marks.last.filter(|(_, play)| here(play.pile)),
        };
        Self { piles, marks, with_tokens }
    }
}

pub struct Lane {
    pub buttons: Vec<PileButton>,
    pub places: Vec<Place>,
    /// Said in place of tokens, for a heap too large to draw.
    pub note: Option<&'static str>,
}

pub struct PileButton {
    pub id: usize,
    pub count: u32,
    pub label: String,
    pub playable: bool,
    pub selected: bool,
    pub is_tab_stop: bool,
    pub class: String,
}

pub struct Place {
    pub token: Cell,
    pub gap: Option<Cell>,
    /// The ID of the pile that starts here, where a lane holds several.
    pub tag: Option<usize>,
}

pub struct Cell {
    pub class: String,
    pub spot: Option<Spot>,
    /// Present when pressing it is part of a legal move.
    pub label: Option<String>,
    pub is_tab_stop: bool,
}

fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    let applying = extras.iter().filter(|(_, applies)| *applies);
    applying.fold(base.to_owned(), |all, (extra, _)| all + " " + extra)
}

pub fn lane(ruleset: &Ruleset, input: &LaneInput) -> Lane {
    let LaneInput { piles, marks, with_tokens } = input;
    let shape = piles.first().map(|&(_, pile)| pile);
    let width =
        shape.filter(|pile| *with_tokens && pile.is_drawn()).map_or(0, |pile| pile.lane_width);
    Lane {
        buttons: piles.iter().map(|&(id, pile)| pile_button(ruleset, id, pile, marks)).collect(),
        places: (0..width).map(|place| self::place(ruleset, input, place)).collect(),
        note: shape
            .filter(|pile| !pile.is_drawn())
            .map(|_| "Too many to draw. Choose this pile and type your move."),
    }
}

fn pile_button(ruleset: &Ruleset, id: usize, pile: Pile, marks: &Marks) -> PileButton {
    let moved = marks.last.is_some_and(|(before, _)| !before.is_drawn());
    let wins = !pile.is_drawn() && marks.winning.iter().any(|play| play.pile == id);
    PileButton {
        id,
        count: pile.count,
        label: format!("Pile {id}, {}", words::counted(pile.count, words::token_noun(ruleset))),
        playable: ruleset.has_move(pile.count),
        selected: marks.selected == Some(id),
        is_tab_stop: marks.tab_stop == Some(Stop::Pile(id)),
        class: classes(
            "pile",
            &[("last", moved), ("hinted", marks.hinted_pile == Some(id)), ("winning", wins)],
        ),
    }
}

fn place(ruleset: &Ruleset, input: &LaneInput, place: u32) -> Place {
    let gesture = Gesture::of(ruleset);
    let inert = |class: String| Cell { class, spot: None, label: None, is_tab_stop: false };
    let blank_gap = || (gesture == Gesture::TokenOrGap).then(|| inert("gap".into()));
    let covers = |pile: Pile| (pile.offset..pile.offset + pile.count).contains(&place);
    let Some(&(id, pile)) = input.piles.iter().find(|&&(_, pile)| covers(pile)) else {
        let just_taken = input.marks.last.is_some_and(|(before, play)| {
            before.is_drawn()
                && covers(Pile { offset: before.offset + play.left, count: play.take, ..before })
        });
        return Place {
            token: inert(classes("token empty", &[("last", just_taken)])),
            gap: blank_gap(),
            tag: None,
        };
    };
    let token = Spot { pile: id, index: place - pile.offset, gap: false };
    let has_gap = gesture == Gesture::TokenOrGap && token.index + 1 < pile.count;
    let cell = |spot: Spot| cell(ruleset, pile.count, spot, &input.marks);
    Place {
        token: cell(token),
        gap: if has_gap { Some(cell(Spot { gap: true, ..token })) } else { blank_gap() },
        tag: (input.piles.len() > 1 && token.index == 0).then_some(id),
    }
}

fn cell(ruleset: &Ruleset, size: u32, spot: Spot, marks: &Marks) -> Cell {
    let gesture = Gesture::of(ruleset);
    let within = |play: Move| {
        play.pile == spot.pile
            && play.left <= spot.index
            && spot.index + u32::from(spot.gap) < play.left + play.take
    };
    // Once a span has its first token, the marks move to the tokens that complete a winning one.
    let wins = match gesture.aim(size, spot, marks.anchor) {
        Some(play) => marks.winning.contains(&play),
        None => marks.winning.iter().any(|play| (play.pile, play.left) == (spot.pile, spot.index)),
    };
    let extras = [
        ("going", marks.preview.is_some_and(within)),
        ("anchor", marks.anchor == Some(spot)),
        ("winning", wins),
    ];
    Cell {
        class: classes(if spot.gap { "gap" } else { "token" }, &extras),
        spot: Some(spot),
        is_tab_stop: marks.tab_stop == Some(Stop::Spot(spot)),
        label: gesture.is_live(ruleset, size, spot).then(|| {
            label(ruleset, size, spot, marks.anchor) + if wins { ", winning" } else { "" }
        }),
    }
}

fn label(ruleset: &Ruleset, size: u32, spot: Spot, anchor: Option<Spot>) -> String {
    match Gesture::of(ruleset).aim(size, spot, anchor) {
        Some(play) => format!("Take {}", words::play(ruleset, play)),
        None => format!("Token {} of {size} in pile {}", spot.index + 1, spot.pile),
    }
}
