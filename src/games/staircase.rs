//! Staircase Nim.

use nim_solver::games::{Sizes, Staircase};
use nim_solver::{AnyMove, Convention, IllegalMove, Reason};
use nim_worker::play::Advice;

use super::interface::{
    Aim, Badge, Depiction, HintWords, Layout, LensFinding, MoveWords, Picture, Presentation,
    Reasons, Row, Shape, Shown, Spot,
};
use super::shared::{counters, nim_values};
use crate::platform::messages::{ToMessage, and_list, plain_numbers, t};

/// The steps from the top down, so that counters move down the screen.
struct Stairs;

impl Depiction for Stairs {
    fn word(&self) -> &'static str {
        "stairs"
    }

    fn name(&self) -> String {
        t!("game-staircase")
    }

    fn picture(&self, shown: &Shown) -> Picture {
        let opening = &shown.opening.heaps;
        let row = |(id, step): (usize, usize)| {
            // Every counter above a step can come down onto it.
            let room = opening[step..].iter().fold(0, |sum: u32, &size| sum.saturating_add(size));
            let row = counters::row(shown, step, room, Layout::Stack, Shape::Counter);
            Row { id, class: "stair", indent: step as u32, ..row }
        };
        Picture::of_rows((0..opening.len()).rev().enumerate().map(row))
    }

    fn press(&self, shown: &Shown, _: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        counters::take_from(shown, spot)
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        counters::first_taken(shown, play)
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        let words = counters::taking(shown, play);
        MoveWords { kind: if words.pile == 0 { "off-stairs" } else { "step" }, ..words }
    }

    fn prompt(&self, shown: &Shown) -> String {
        counters::prompt_unless_large(shown, t!("prompt-step"))
    }

    fn pile_name(&self, _: &Shown, step: usize) -> String {
        t!("step-name", pile = step)
    }

    fn refusal(&self, _: &Shown, cause: IllegalMove) -> String {
        match cause {
            IllegalMove::TooMany(size) => t!("staircase-too-many", size = size),
            other => other.to_message(),
        }
    }
}

impl Presentation for Staircase {
    fn name(&self) -> String {
        t!("game-staircase")
    }

    fn moves(&self) -> Vec<String> {
        vec![t!("game-staircase-rule")]
    }

    fn usual_convention(&self) -> Option<Convention> {
        Some(Convention::Normal)
    }

    fn convention_of_bare_link(&self) -> Convention {
        Convention::Misere
    }

    fn usual_opening(&self) -> String {
        "2,3,5,1".into()
    }

    fn sample(&self) -> (String, &'static str) {
        ("2,2,1".into(), Stairs.word())
    }

    fn opening_help(&self) -> String {
        t!("staircase-opening-help", limit = Sizes::MOST)
    }

    fn depictions(&self) -> &'static [&'static dyn Depiction] {
        &[&Stairs]
    }

    fn reasons(&self, finding: &LensFinding) -> Reasons {
        let summary = match finding.analysis().reason {
            Reason::BoutonSmall => t!("staircase-ending", loses = finding.loses()),
            _ => t!("staircase-summary", loses = finding.loses()),
        };
        let counted: Vec<u32> =
            finding.analysis().values.iter().step_by(2).map(|value| value.0).collect();
        let theory = t!("staircase-explanation", sizes = and_list(&plain_numbers(&counted)));
        Reasons::in_plain_text(&theory, summary)
    }

    fn hint(&self, finding: &LensFinding, _: &Advice, _: &MoveWords) -> HintWords {
        HintWords {
            method: t!("staircase-hint", is_misere = finding.is_misere()),
            reason: t!("hint-leaves-a-loss"),
        }
    }

    fn badges(&self, finding: &LensFinding, preferred: Option<usize>) -> Vec<Option<Badge>> {
        nim_values::badges(finding, preferred)
    }

    fn value_headings(&self) -> [String; 2] {
        [t!("staircase-step"), t!("values-size")]
    }
}
