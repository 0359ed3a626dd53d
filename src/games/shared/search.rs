//! What the lens and a hint say where no rule is known.

use crate::games::interface::{HintWords, Reasons};
use crate::platform::messages::t;

/// `explanation` says what was searched.
pub fn reasons(explanation: &str) -> Reasons {
    Reasons {
        summary: t!("summary-search"),
        explanation_html: html_escape::encode_text(explanation).into(),
    }
}

pub fn hint() -> HintWords {
    HintWords { method: t!("search-hint"), reason: t!("hint-search-reason") }
}
