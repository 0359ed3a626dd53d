//! Tries every sequence of presses on a picture.

use std::collections::{BTreeSet, HashSet};

use nim_lens::games::interface::{Shown, Spot};
use nim_lens::table::board::Pointer;
use nim_lens::table::input::{Draft, Press};
use nim_solver::{AnyMove, IllegalMove};

#[derive(Default)]
pub struct PressSearch {
    pub moves: HashSet<AnyMove>,
    /// Every half-made move that presses lead to, with the empty one.
    pub drafts: Vec<Draft>,
    /// Each cause for which some press is refused.
    pub refusals: Vec<IllegalMove>,
}

/// The same pieces are the same half-made move, in whatever order they were pressed.
fn held_pieces(draft: &Draft, shown: &Shown) -> BTreeSet<(usize, u32, bool)> {
    draft.held(shown).into_iter().map(|spot| (spot.pile, spot.index, spot.gap)).collect()
}

impl PressSearch {
    pub fn of(shown: &Shown, pointer: Pointer) -> Self {
        let spots: Vec<Spot> = shown.picture().spots().collect();
        let mut search = Self::default();
        let (mut waiting, mut seen) = (vec![Draft::default()], HashSet::new());
        while let Some(draft) = waiting.pop() {
            for &spot in &spots {
                match draft.press(shown, spot, pointer) {
                    Ok(Press::Play(play)) => _ = search.moves.insert(play),
                    Ok(Press::Hold(next)) if seen.insert(held_pieces(&next, shown)) => {
                        waiting.push(next)
                    }
                    Err(cause) if !search.refusals.contains(&cause) => search.refusals.push(cause),
                    _ => {}
                }
            }
            search.drafts.push(draft);
        }
        search
    }
}
