//! What the strip says when it is checked.

use std::collections::BTreeSet;

use nim_solver::{Outcome, Position};
use nim_worker::strip::SolvedTile;

use super::colouring::StripScore;
use crate::games::{describe, openings};
use crate::platform::messages::{or_list, t};

const MOST_LISTED: usize = 5;

/// Says why the position of a tile wins or loses.
pub fn why(position: &Position, tile: &SolvedTile) -> String {
    let name = describe::position(position);
    match (&tile.winning, tile.outcome) {
        (Some(play), _) if position.heaps.len() == 1 => {
            t!("strip-why-wins", tile = name, ..openings::shown(position).words(play).args())
        }
        (Some(play), _) => {
            let leaves = position.after(play).map(|after| describe::position(&after));
            t!("strip-square-wins", tile = name, leaves = leaves.unwrap_or_default())
        }
        (None, Outcome::Win) => t!("strip-why-wins-without-a-move", tile = name),
        (None, Outcome::Loss) if !tile.has_move => {
            t!("strip-why-loses-without-a-move", tile = name)
        }
        (None, Outcome::Loss) => match sizes_left(position) {
            Some(sizes) => t!("strip-why-loses-to", tile = name, sizes = sizes),
            None => t!("strip-why-loses", tile = name),
        },
    }
}

/// Lists the sizes that a move can leave, where these are a few tiles of the same strip.
fn sizes_left(position: &Position) -> Option<String> {
    if position.heaps.len() > 1 || !position.lists_quickly() {
        return None;
    }
    let size_left = |play| match position.after(play).ok()?.heaps[..] {
        [size] => Some(size),
        _ => None,
    };
    let sizes: BTreeSet<u32> =
        position.plays().take(MOST_LISTED + 1).map(size_left).collect::<Option<_>>()?;
    let is_whole = position.plays().nth(MOST_LISTED).is_none();
    is_whole.then(|| or_list(&sizes.iter().map(u32::to_string).collect::<Vec<_>>()))
}

pub fn score(score: &StripScore) -> String {
    match (score.right, score.wrong.len(), score.blank) {
        (0, 0, _) => t!("strip-nothing-coloured"),
        (right, 0, 0) => t!("strip-all-right", count = right),
        (right, wrong, blank) => t!("strip-score", right = right, wrong = wrong, blank = blank),
    }
}
