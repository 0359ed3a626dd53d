//! Asks the worker for the moves that are too costly to work out in the page.

use std::sync::Arc;

use leptos::prelude::*;
use nim_worker::play::ListMoves;

use super::game_state::GameState;
use crate::game::{Action, Game};
use crate::games::interface::{LARGEST_DRAWN, Shown};
use crate::platform::reactive::SharedMemo;

/// The position on the board as it is shown, with whatever moves the worker has found for it.
pub fn watch_shown(&game: &GameState) -> SharedMemo<Arc<Shown>> {
    let costly =
        Memo::new(move |_| game.setup.read().depiction().costly_positions(&game.position.read()));
    let answer = game.task.solve(move || {
        let positions = Some(costly.get()).filter(|all| !all.is_empty())?;
        Some(ListMoves { positions, largest_drawn: LARGEST_DRAWN })
    });
    Effect::new(move || {
        let has_none =
            answer.get().known().is_some_and(|all| all.iter().all(|listed| !listed.has_move));
        if has_none && game.with(|game| game.apply(Action::NoMoveLeft).is_ok()) {
            game.send(Action::NoMoveLeft);
        }
    });
    SharedMemo::new(move |_| {
        let mut listed = answer.get().known().into_iter().flatten();
        let known = costly.get().into_iter().map(|position| (position, listed.next())).collect();
        Arc::new(Shown {
            known: Arc::new(known),
            ..game.with(|game: &Game| game.show_after(game.shown()))
        })
    })
}
