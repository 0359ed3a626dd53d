//! Moves as text.

use std::fmt;
use std::sync::Arc;

use super::ImpartialGame;
use crate::IllegalMove;
use crate::text::{TextError, number_list, separated_numbers};

/// A move of any game, in that game's one spelling of it. A [`Position`](crate::Position) makes it, and
/// it means something only there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", from = "String")
)]
pub struct AnyMove(Arc<str>);

impl AnyMove {
    /// Its text form, which links hold.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<String> for AnyMove {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<AnyMove> for String {
    fn from(play: AnyMove) -> Self {
        play.0.to_string()
    }
}

/// Checks that the heap can give so much, which [`ImpartialGame::take`] relies on.
pub(super) fn take<G: ImpartialGame>(
    game: &G,
    state: &G::State,
    (pile, size): (usize, Option<u32>),
    amount: u32,
) -> Result<G::Move, IllegalMove> {
    match size.ok_or(IllegalMove::NoSuchPile)? {
        0 => Err(IllegalMove::EmptyPile),
        size if amount > size => Err(IllegalMove::TooMany(size)),
        _ => game.take(state, pile, amount),
    }
}

pub(super) fn read<G: ImpartialGame>(
    game: &G,
    state: &G::State,
    text: &str,
) -> Result<G::Move, TextError> {
    let heaps = game.heaps(state);
    if heaps.is_empty() {
        let is_meant = |play: &G::Move| game.write_move(state, play).trim() == text.trim();
        return Ok(game.moves(state).find(is_meant).ok_or(IllegalMove::NotAMove)?);
    }
    let leaves = separated_numbers(&text.to_ascii_lowercase(), 'x');
    match separated_numbers(text, '-')[..] {
        [pile, amount] => {
            Ok(take(game, state, (pile as usize, heaps.get(pile as usize).copied()), amount)?)
        }
        _ if leaves.is_empty() => Err(TextError::MoveFormatOfSeveralPiles),
        _ => Ok(game.leave(state, &leaves)?),
    }
}

/// Replaces what a move's text may not hold, so that different texts stay different.
fn escaped(text: &str) -> String {
    let escapes = [('_', "__"), (',', "_c"), ('.', "_d"), (':', "_k"), (' ', "_s")];
    escapes.into_iter().fold(text.into(), |text, (sign, escape)| text.replace(sign, escape))
}

pub(super) fn write<G: ImpartialGame>(game: &G, state: &G::State, play: &G::Move) -> String {
    let after = game.after(state, play);
    let (heaps, left) = (game.heaps(state), game.heaps(&after));
    if heaps.is_empty() {
        return escaped(&game.write(&after));
    }
    let mut amounts =
        heaps.iter().zip(&left).map(|(old, new)| old.saturating_sub(*new)).enumerate();
    let is_the_move = |&(pile, amount): &(usize, u32)| {
        amount > 0 && game.take(state, pile, amount).as_ref() == Ok(play)
    };
    match amounts.find(is_the_move) {
        Some((pile, amount)) => format!("{pile}-{amount}"),
        None => number_list(&left, "x"),
    }
}
