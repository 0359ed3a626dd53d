//! Players, positions and turns in words.

use nim_solver::{Level, Position};

use super::line::Phase;
use super::setup::{Player, Setup};
use super::state::Game;
use crate::games::{describe as games, presentation};
use crate::platform::messages::{Args, and_list, number, plain_numbers, t};

/// A position with more piles is cut short.
const MOST_PILES_LISTED: usize = 100;

pub fn level_name(level: Level) -> String {
    match level {
        Level::Random => t!("level-random"),
        Level::Counter => t!("level-counter"),
        Level::Casual => t!("level-casual"),
        Level::Sharp => t!("level-sharp"),
        Level::Perfect => t!("level-perfect"),
    }
}

pub fn level_description(level: Level) -> String {
    match level {
        Level::Random => t!("level-random-description"),
        Level::Counter => t!("level-counter-description"),
        Level::Casual => t!("level-casual-description"),
        Level::Sharp => t!("level-sharp-description"),
        Level::Perfect => t!("level-perfect-description"),
    }
}

/// Gives `Player A wins` or `You win`, with no full stop.
pub fn winner(player: Player) -> String {
    t!("player-wins", player = player.word())
}

pub fn phase(setup: &Setup, phase: Phase) -> String {
    match phase {
        Phase::Choosing => t!("phase-choosing"),
        Phase::Turn(player) => t!("phase-turn", player = setup.word_for(player)),
        Phase::Won(winner) => {
            t!("phase-won", player = setup.word_for(winner), loser = setup.word_for(winner.other()))
        }
        Phase::Stopped => t!("phase-stopped"),
        Phase::Unplayable => t!("phase-unplayable"),
    }
}

/// Gives what a move leaves of its pile: `3 and 4`, `5` or `none`.
pub fn parts((left, right): (u32, u32)) -> String {
    let sizes: Vec<String> =
        [left, right].into_iter().filter(|&size| size > 0).map(number).collect();
    if sizes.is_empty() { t!("parts-none") } else { and_list(&sizes) }
}

/// The arguments for a message about the move of the log at this index, and about who made it.
pub fn entry_args(game: &Game, index: usize) -> Option<Args> {
    Some(
        game.words_of(index)?
            .args()
            .with("player", game.setup().word_for(game.entry(index)?.actor)),
    )
}

/// Gives the move that led to the position on the board, as a sentence that also says what it left.
pub fn last_move(game: &Game) -> Option<String> {
    Some(t!("move-made-in-full", ..entry_args(game, game.shown().checked_sub(1)?)?))
}

/// Gives a position's piles, or its text if it has none.
pub fn position(position: &Position) -> String {
    match position.heaps.len() {
        0 => games::position(position),
        1..=MOST_PILES_LISTED => plain_numbers(&position.heaps).join(", "),
        _ => {
            let sizes = plain_numbers(&position.heaps[..MOST_PILES_LISTED]).join(", ");
            t!("position-cut-short", sizes = sizes)
        }
    }
}

/// Gives the name of the game.
pub fn title(setup: &Setup) -> String {
    setup
        .unchanged_ready()
        .map_or_else(|| games::title(&setup.options.rules.ruleset), |ready| (ready.name)())
}

/// Says how the game is won.
pub fn goal(setup: &Setup) -> String {
    let rules = &setup.options.rules;
    let of_game = || presentation(&rules.ruleset).goal(rules.convention, "object");
    setup.depiction().rule_words(&setup.opening).map_or_else(of_game, |words| words.goal)
}
