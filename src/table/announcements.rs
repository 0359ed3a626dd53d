//! What a screen reader hears when the position changes.

use crate::game::{Action, Game, describe};
use crate::games::presentation;
use crate::platform::messages::{sentences, t};

fn position(game: &Game) -> String {
    presentation(&game.position().rules.ruleset).spoken_position(game.position())
}

pub fn of_opening(game: &Game) -> String {
    sentences(&[
        t!("announce-game", name = describe::title(game.setup()), position = position(game)),
        describe::phase(game.setup(), game.phase()),
    ])
}

/// Gives `None` if the action left the position as it was.
pub fn of_action(game: &Game, action: &Action) -> Option<String> {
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
        (_, Some(_)) => t!("announce-after-move", number = game.shown(), position = position(game)),
        (_, None) => t!("announce-opening", position = position(game)),
    };
    Some(sentences(&[event, describe::phase(game.setup(), game.phase())]))
}
