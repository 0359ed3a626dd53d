//! Nimble.

use nim_solver::games::{Nimble, Sizes};
use nim_solver::{AnyMove, Convention, Guide, IllegalMove, Position, Reason};
use nim_worker::play::Advice;

use super::interface::{
    Aim, Badge, Depiction, FormKind, FormWords, HintWords, LARGEST_DRAWN, Layout, LensFinding,
    MoveRefusal, MoveWords, Picture, Piece, PileLabel, Presentation, Reasons, Row, Shape, Shown,
    Spot, read_quantity,
};
use super::shared::{counters, nim_values};
use crate::platform::messages::{and_list, plain_numbers, t};

/// The strip's last place. If a coin starts on or beyond it, it stands for all the squares from there on.
const FAR: u32 = LARGEST_DRAWN - 1;

/// One strip with all the coins on it. A spot's index is its square.
struct CoinStrip;

fn spot_of(square: u32) -> Option<Spot> {
    (square < FAR).then(|| Spot::new(0, square))
}

/// The coin that moves from this square.
fn coin_on(shown: &Shown, square: u32) -> Option<usize> {
    shown.position.heaps.iter().position(|&other| other == square)
}

fn slide(shown: &Shown, coin: usize, to: u32) -> Result<AnyMove, IllegalMove> {
    shown.position.take(coin, shown.size(coin).saturating_sub(to))
}

impl Depiction for CoinStrip {
    fn word(&self) -> &'static str {
        "coins"
    }

    fn name(&self) -> String {
        t!("game-nimble")
    }

    fn picture(&self, shown: &Shown) -> Picture {
        let coins = &shown.position.heaps;
        let last = shown.opening.heaps.iter().max().map_or(0, |&square| square.min(FAR));
        let place = |square: u32| Piece {
            count: coins.iter().filter(|&&other| other.min(FAR) == square).count() as u32,
            spot: spot_of(square),
            number: (square < FAR).then_some(square),
            ..Piece::empty(Shape::Counter)
        };
        let row = Row::new(0, Layout::Strip, Vec::new(), (0..=last).map(place).collect());
        let label = |(pile, &count): (usize, &u32)| PileLabel { pile, count, place: 0 };
        Picture {
            loose_labels: coins.iter().enumerate().map(label).collect(),
            ..Picture::of_rows([Row { class: "coins", ..row }])
        }
    }

    /// A press on a coin to the right of the held one picks that up instead.
    fn press(&self, shown: &Shown, held: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        let held = held.first().and_then(|from| coin_on(shown, from.index));
        match (held, coin_on(shown, spot.index)) {
            (Some(coin), _) if spot.index < shown.size(coin) => {
                slide(shown, coin, spot.index).map(Aim::Finish)
            }
            (Some(_), None) => Err(IllegalMove::NotAMove),
            (None, None) => Err(IllegalMove::NoSuchPile),
            _ if spot.index == 0 => Err(IllegalMove::EmptyPile),
            _ => Ok(Aim::Hold { held: vec![spot], so_far: Err(IllegalMove::Nothing) }),
        }
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        let MoveWords { size: from, place: to, .. } = self.words(shown, play);
        [from, to].into_iter().map_while(spot_of).collect()
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        let words = counters::taking(shown, play);
        MoveWords { kind: "slide", place: words.size - words.take, ..words }
    }

    fn prompt(&self, shown: &Shown) -> String {
        t!("nimble-prompt", is_far = shown.position.heaps.iter().any(|&square| square >= FAR))
    }

    fn held_prompt(&self, _: &Shown, held: &[Spot], _: &Result<AnyMove, IllegalMove>) -> String {
        t!("nimble-prompt-held", square = held.first().map_or(0, |spot| spot.index))
    }

    /// The button shows the coin's square after this.
    fn pile_name(&self, _: &Shown, _: usize) -> String {
        t!("nimble-coin-on")
    }

    fn spoken_pile(&self, shown: &Shown, coin: usize) -> String {
        t!("nimble-coins-spoken", count = 1u32, square = shown.size(coin))
    }

    fn spoken_piece(&self, shown: &Shown, spot: Spot) -> String {
        let count = shown.position.heaps.iter().filter(|&&square| square == spot.index).count();
        t!("nimble-coins-spoken", count = count, square = spot.index)
    }

    fn refusal(&self, _: &Shown, cause: IllegalMove) -> String {
        match cause {
            IllegalMove::NoSuchPile => t!("nimble-no-coin"),
            IllegalMove::EmptyPile => t!("nimble-at-the-end"),
            _ => t!("nimble-only-left"),
        }
    }

    fn form(&self, _: &Position) -> FormKind {
        FormKind::Destination
    }

    fn form_words(&self) -> FormWords {
        FormWords {
            field: t!("nimble-form-field"),
            button: t!("nimble-form-button"),
            help: t!("nimble-choose-coin"),
            no_selection: t!("nimble-choose-coin"),
            blank: t!("nimble-type-square"),
        }
    }

    fn piece_of_pile(&self, shown: &Shown, coin: usize) -> Option<Spot> {
        spot_of(shown.size(coin))
    }

    fn pile_has_move(&self, shown: &Shown, coin: usize) -> bool {
        slide(shown, coin, 0).is_ok()
    }

    fn typed_move(
        &self,
        shown: &Shown,
        coin: usize,
        (square, _): (&str, &str),
    ) -> Result<AnyMove, MoveRefusal> {
        Ok(slide(shown, coin, read_quantity(square, shown.size(coin))?)?)
    }
}

fn squares_of(position: &Position) -> String {
    and_list(&plain_numbers(&position.heaps))
}

impl Presentation for Nimble {
    fn name(&self) -> String {
        t!("game-nimble")
    }

    fn moves(&self) -> Vec<String> {
        vec![t!("game-nimble-rule")]
    }

    fn goal(&self, convention: Convention, _: &str) -> String {
        t!("nimble-goal", rule = convention.to_string())
    }

    fn usual_convention(&self) -> Option<Convention> {
        Some(Convention::Normal)
    }

    fn usual_opening(&self) -> String {
        "2,5,9".into()
    }

    fn machine_opening(&self) -> Option<String> {
        Some("2,3,4".into())
    }

    fn sample(&self) -> (String, &'static str) {
        ("1,3,4".into(), CoinStrip.word())
    }

    fn opening_help(&self) -> String {
        t!("nimble-opening-help", limit = Sizes::MOST)
    }

    fn spoken_position(&self, position: &Position) -> String {
        t!("nimble-position", count = position.heaps.len(), squares = squares_of(position))
    }

    fn sheet_task(&self, _: bool) -> String {
        t!("nimble-sheet-task")
    }

    fn depictions(&self) -> &'static [&'static dyn Depiction] {
        &[&CoinStrip]
    }

    fn reasons(&self, finding: &LensFinding) -> Reasons {
        let summary = match finding.analysis().reason {
            Reason::BoutonSmall => t!("nimble-ending", loses = finding.loses()),
            _ if *finding.guide() == Guide::Singles => t!("nimble-one-beyond"),
            _ => t!("nimble-summary", loses = finding.loses()),
        };
        Reasons::in_plain_text(&t!("nimble-explanation", is_misere = finding.is_misere()), summary)
    }

    fn hint(&self, finding: &LensFinding, _: &Advice, words: &MoveWords) -> HintWords {
        let is_ending = finding.is_misere() && words.leaves.iter().all(|&square| square <= 1);
        HintWords {
            method: t!("nimble-hint", is_ending = is_ending),
            reason: t!("hint-leaves-a-loss"),
        }
    }

    fn badges(&self, finding: &LensFinding, preferred: Option<usize>) -> Vec<Option<Badge>> {
        nim_values::badges(finding, preferred)
    }

    fn value_headings(&self) -> [String; 2] {
        [t!("nimble-coin"), t!("nimble-square")]
    }

    fn worth_is_size(&self) -> bool {
        true
    }
}
