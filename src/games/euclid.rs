//! Euclid's game.

use leptos::prelude::*;
use nim_solver::Convention;
use nim_solver::games::Euclid;
use nim_worker::play::Advice;

use super::interface::{Depiction, HintWords, LensFinding, MoveWords, Presentation, Reasons};
use super::shared::counters::Counters;
use super::shared::golden_lines::GoldenLines;
use super::shared::grid::{self, GridPicture};
use crate::platform::messages::t;

const PILES: Counters = Counters::ONE_PILE_AT_A_TIME;
const GRID: GridPicture =
    GridPicture { piles: &PILES, extent: grid::up_to_the_opening, piece: |_| "plain" };

impl Presentation for Euclid {
    fn name(&self) -> String {
        t!("game-euclid")
    }

    fn moves(&self) -> Vec<String> {
        vec![t!("game-euclid-rule")]
    }

    fn usual_convention(&self) -> Option<Convention> {
        Some(Convention::Normal)
    }

    fn convention_of_bare_link(&self) -> Convention {
        Convention::Misere
    }

    fn usual_opening(&self) -> String {
        "7,12".into()
    }

    fn sample(&self) -> (String, &'static str) {
        ("2,7".into(), PILES.word())
    }

    fn opening_help(&self) -> String {
        t!("opening-help-count", count = 2u32)
    }

    fn depictions(&self) -> &'static [&'static dyn Depiction] {
        &[&PILES, &GRID]
    }

    fn reasons(&self, finding: &LensFinding) -> Reasons {
        let summary = match finding.position.heaps[..] {
            [one, other] if one == other => t!("euclid-equal", loses = finding.loses()),
            _ => t!("euclid-summary", loses = finding.loses()),
        };
        Reasons::in_plain_text(&t!("euclid-explanation"), summary)
    }

    fn hint(&self, finding: &LensFinding, _: &Advice, _: &MoveWords) -> HintWords {
        HintWords {
            method: t!("euclid-hint", is_misere = finding.is_misere()),
            reason: t!("hint-leaves-a-loss"),
        }
    }

    fn figure(&self, finding: &LensFinding) -> Option<AnyView> {
        let piles = finding.position.heaps[..].try_into().ok()?;
        Some(view! { <GoldenLines piles losing=None /> }.into_any())
    }
}
