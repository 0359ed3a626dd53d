//! What a screen reader hears after an action that changed the position.

use crate::game::{Action, Game};
use crate::ui::{rules, words};

#[derive(Clone, Copy)]
pub enum News {
    Move,
    Start,
    Jump,
    Turn,
}

impl News {
    pub fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Submit | Action::Play(_) | Action::Reply { .. } => Some(Self::Move),
            Action::Start(_) | Action::Reset => Some(Self::Start),
            Action::Undo
            | Action::Redo
            | Action::Visit(_)
            | Action::Retry(_)
            | Action::EndRetry => Some(Self::Jump),
            Action::ChooseFirst { .. } | Action::PlayFromHere => Some(Self::Turn),
            Action::Select(_)
            | Action::TypeQuantity(_)
            | Action::TypeStart(_)
            | Action::MarkAssisted
            | Action::MarkTallied
            | Action::Identify(_) => None,
        }
    }

    pub fn spoken(self, game: &Game) -> String {
        let with_piles = |lead: &str| format!("{lead}. Piles: {}.", words::position(game.piles()));
        let event = match (self, game.last_shown()) {
            (Self::Move, Some(entry)) => words::entry_in_full(game.ruleset(), entry),
            (Self::Start, _) => with_piles(&rules::name(game.ruleset())),
            (Self::Jump, Some(_)) => with_piles(&format!("After move {}", game.shown())),
            (Self::Jump, None) => with_piles("The opening"),
            _ => String::new(),
        };
        format!("{event} {}", words::phase(game.phase()))
    }
}
