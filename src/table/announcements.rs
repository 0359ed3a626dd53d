//! What a screen reader hears when the position changes.

use crate::game::{Action, Game, describe};
use crate::platform::messages::{sentences, t};

pub fn of_opening(game: &Game) -> String {
    let (name, piles) = (describe::title(game.setup()), describe::position(game.position()));
    sentences(&[
        t!("announce-game", name = name, piles = piles),
        describe::phase(game.setup(), game.phase()),
    ])
}

/// Gives `None` if the action left the position as it was.
pub fn of_action(game: &Game, action: &Action) -> Option<String> {
    let piles = || describe::position(game.position());
    let event = match (action, game.last_shown()) {
        (Action::MarkAssisted | Action::MarkTallied(_) | Action::Identify(_), _) => return None,
        (
            Action::ChooseFirst { .. }
            | Action::PlayFromHere
            | Action::NoMoveLeft
            | Action::Resign
            | Action::ChoosePicture(_),
            _,
        ) => String::new(),
        (Action::Play(_) | Action::Reply { .. }, _) => {
            describe::last_move(game).unwrap_or_default()
        }
        (_, Some(_)) => t!("announce-after-move", number = game.shown(), piles = piles()),
        (_, None) => t!("announce-opening", piles = piles()),
    };
    Some(sentences(&[event, describe::phase(game.setup(), game.phase())]))
}
