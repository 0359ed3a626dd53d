//! Moves and side lines as text, replayed by the code that plays them.

use nim_solver::AnyMove;
use nim_solver::text::{excerpt, whole_number};

use super::error::ActionError;
use super::line::{Line, MAX_LINES};
use super::setup::Player;
use super::state::Game;
use crate::platform::messages::{ToMessage, t};

/// Stands for the number of shared moves in a line that the computer starts by the player's choice.
const COMPUTER_STARTS: &str = "c";

/// Plays the moves of `text` at the end of `line`.
fn extend(game: &Game, line: &mut Line, first: Option<Player>, text: &str) -> Result<(), String> {
    let mut position = line.position_after(game.setup(), line.len());
    for text in text.split(',').filter(|text| !text.trim().is_empty()) {
        let number = line.len() + 1;
        let mut step = || {
            let first = first.ok_or(ActionError::StarterUndecided);
            // A move after the end of a game is refused for that, whatever else is wrong with it.
            let mover = line.last().map_or(first, |last| last.result.mover());
            let mover = mover.map_err(|refusal| refusal.to_message())?;
            let play = position.read_move(text).map_err(|cause| cause.to_message())?;
            line.push(game.setup(), &mut position, mover, play)
                .map_err(|refusal| refusal.to_message())
        };
        step().map_err(|cause: String| {
            t!("link-bad-move", number = number, text = excerpt(text), cause = cause)
        })?;
    }
    Ok(())
}

pub(super) fn read_line(game: &Game, text: &str) -> Result<Line, String> {
    let mut line = Line::default();
    extend(game, &mut line, game.first(), text)?;
    Ok(line)
}

/// Reads moves from the game's opening.
pub fn read_moves(game: &Game, text: &str) -> Result<Vec<AnyMove>, String> {
    Ok(read_line(game, text)?.iter().map(|entry| entry.play.clone()).collect())
}

pub fn write_moves<'a>(moves: impl IntoIterator<Item = &'a AnyMove>) -> String {
    moves.into_iter().map(AnyMove::as_str).collect::<Vec<_>>().join(",")
}

fn write_line(line: &Line, from: usize) -> String {
    write_moves(line.iter().skip(from).map(|entry| &entry.play))
}

/// Lines stand between full stops. Each is `shared:moves`, where it shares that many moves with the
/// line before it, or with the log if it is the first.
pub(super) fn read_lines(game: &Game, text: &str) -> Result<Vec<Line>, String> {
    let asks = game.setup().options.asks_who_starts();
    let mut lines: Vec<Line> = Vec::new();
    for text in text.split('.').take(MAX_LINES + 1) {
        let before = lines.last().unwrap_or(game.line());
        let (shared, moves) = text.split_once(':').unwrap_or_default();
        let (shared, first) = match whole_number(shared) {
            Ok(shared) if shared <= before.len() as u64 => {
                (shared, if asks { Some(Player::You) } else { game.first() })
            }
            _ if shared == COMPUTER_STARTS && asks => (0, Some(Player::Computer)),
            _ => return Err(t!("link-bad-line", text = excerpt(text))),
        };
        let mut line = before.prefix(shared as usize);
        extend(game, &mut line, first, moves)?;
        lines.push(line);
    }
    Ok(lines)
}

/// Gives `None` when the game has only the moves that `moves` holds.
pub(super) fn write_lines(game: &Game) -> Option<String> {
    if game.lines().len() == 1
        && game.played() == game.line().len()
        && game.cursor().retry.is_none()
    {
        return None;
    }
    let asks = game.setup().options.asks_who_starts();
    let log = game.line().prefix(game.played());
    let lines = || game.lines().iter().map(|line| &**line);
    let write = |(before, line): (&Line, &Line)| match line.shared_with(before) {
        0 if asks && line.starter() == Some(Player::Computer) => {
            format!("{COMPUTER_STARTS}:{}", write_line(line, 0))
        }
        shared => format!("{shared}:{}", write_line(line, shared)),
    };
    Some([&log].into_iter().chain(lines()).zip(lines()).map(write).collect::<Vec<_>>().join("."))
}
