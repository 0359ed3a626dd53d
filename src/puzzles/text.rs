//! What each rung of the ladder is about, and how an answer is marked.

use nim_solver::{Mark, Rung};

use crate::game::{Game, Player};
use crate::games::heaps;
use crate::platform::messages::t;

/// Gives a rung's title, and the idea that solves it.
pub fn title_and_idea(rung: Rung) -> (String, String) {
    match rung {
        Rung::OneHeap => (t!("rung-one-heap"), t!("rung-one-heap-idea")),
        Rung::TwoHeaps => (t!("rung-two-heaps"), t!("rung-two-heaps-idea")),
        Rung::ThreeHeaps => (t!("rung-three-heaps"), t!("rung-three-heaps-idea")),
        Rung::MisereEnding => (t!("rung-misere-ending"), t!("rung-misere-ending-idea")),
        Rung::Remainders => (t!("rung-remainders"), t!("rung-remainders-idea")),
        Rung::Splitting => (t!("rung-splitting"), t!("rung-splitting-idea")),
    }
}

pub fn marking(game: &Game, mark: Option<Mark>, had_help: bool) -> String {
    match (mark.zip(game.entry(0)), game.winner()) {
        (None, _) => t!("puzzle-task"),
        (Some((Mark::Right, _)), Some(Player::Computer)) => t!("puzzle-right-then-lost"),
        (Some((Mark::Right, _)), Some(_)) => t!("puzzle-right-and-won"),
        (Some((Mark::Right, _)), None) if had_help => t!("puzzle-right-with-help"),
        (Some((Mark::Right, _)), None) => t!("puzzle-right"),
        (Some((Mark::Wrong(None), _)), _) => t!("puzzle-wrong-takes-last"),
        (Some((Mark::Wrong(Some(reply)), _)), _) => {
            let shown = game.setup().show(game.position_after(1));
            t!(
                "puzzle-wrong",
                ..heaps::any_move(&shown.position, reply)
                    .map(|reply| shown.words(&reply))
                    .unwrap_or_default()
                    .args()
            )
        }
    }
}
