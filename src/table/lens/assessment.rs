//! Who wins a position, and what decides it, in words.

use std::sync::Arc;

use crate::game::{Phase, Setup};
use crate::games::interface::{LensFinding, Presentation, Reasons};
use crate::games::presentation;
use crate::platform::messages::{t, t_html};
use crate::platform::worker::Answer;

/// A position's verdict, and all that its wording depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub finding: LensFinding,
    pub phase: Phase,
    pub setup: Arc<Setup>,
}

impl Assessment {
    pub fn presentation(&self) -> &dyn Presentation {
        presentation(&self.finding.position.rules.ruleset)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Won(_) | Phase::Unplayable)
    }

    /// Says who can force a win. For a preview, it says so of the position after the move.
    pub fn headline(&self, is_preview: bool) -> String {
        let favourite = match (self.phase, !self.finding.loses()) {
            (Phase::Won(winner), _) => {
                return t!("verdict-won", player = winner.word(), is_preview = is_preview);
            }
            (Phase::Turn(mover), true) => mover.word(),
            (Phase::Turn(mover), false) => mover.other().word(),
            (_, true) => "first",
            (_, false) => "second",
        };
        t!("verdict-can-win", player = favourite, is_preview = is_preview)
    }

    /// Says what the verdict means, with no word that the course has yet to teach.
    pub fn in_everyday_words(&self) -> String {
        t!("summary-everyday", wins = !self.finding.loses())
    }

    pub fn reasons(&self) -> Reasons {
        if self.is_finished() {
            let explanation_html = t_html!("explain-no-move-left-html");
            return Reasons { summary: t!("reason-no-move-left"), explanation_html };
        }
        let of_game = self.presentation().reasons(&self.finding);
        self.setup.depiction().reasons(&self.setup.opening, &self.finding, of_game)
    }
}

/// The headline of a position, or why it has none yet.
pub fn headline(assessment: &Answer<Arc<Assessment>>, is_preview: bool) -> String {
    match assessment {
        Answer::Known(assessment) => assessment.headline(is_preview),
        Answer::Unasked => t!("verdict-waits"),
        Answer::Pending => t!("working-it-out"),
        Answer::Unknown(_) => t!("verdict-none"),
    }
}
