//! The strip's address: `#/strip?game=sub:1,2&rule=normal&to=20&colours=lww-w`.

use std::collections::BTreeMap;

use nim_solver::text::whole_number;
use nim_solver::{Outcome, Ruleset};
use nim_worker::strip::{LARGEST_GRID, LONGEST, SolveStrip};

use crate::games::charts::{has_grid, has_strip};
use crate::games::openings::class_rules;
use crate::platform::link::{LinkError, Query};
use crate::platform::messages::t;
use crate::rules::link::{address_with_games, read_class_rules};

const LAST_TILE: u32 = (LARGEST_GRID + 1) * (LARGEST_GRID + 1) - 1;

pub fn usual_end(is_grid: bool) -> u32 {
    if is_grid { 8 } else { 20 }
}

pub fn can_be_coloured(game: &Ruleset) -> bool {
    has_strip(game) || has_grid(game)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripLink {
    pub strip: SolveStrip,
    /// The colour of each size that has one.
    pub colours: BTreeMap<u32, Outcome>,
}

impl Default for StripLink {
    fn default() -> Self {
        Self {
            strip: SolveStrip { rules: class_rules(), last: usual_end(false), is_grid: false },
            colours: BTreeMap::new(),
        }
    }
}

impl StripLink {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let rules = read_class_rules(query, query.read("game", str::parse)?)?;
        let is_grid = query.word("piles", &[("1", false), ("2", true)])? == Some(true)
            || !has_strip(&rules.ruleset);
        if is_grid && !has_grid(&rules.ruleset) {
            return Err(if has_strip(&rules.ruleset) {
                LinkError::bad_value("piles", t!("strip-piles-split"))
            } else {
                LinkError::bad_value("game", t!("strip-no-grid"))
            });
        }
        let last = query.read("to", |text| {
            let limit = if is_grid { LARGEST_GRID } else { LONGEST };
            let last = whole_number(text).ok().filter(|last| (1..=limit.into()).contains(last));
            last.map(|last| last as u32).ok_or_else(|| {
                if is_grid {
                    t!("link-bad-grid-end", limit = limit)
                } else {
                    t!("link-bad-strip-end", limit = limit)
                }
            })
        })?;
        Ok(Self {
            strip: SolveStrip { rules, last: last.unwrap_or(usual_end(is_grid)), is_grid },
            colours: query.read("colours", read_colours)?.unwrap_or_default(),
        })
    }

    pub fn address(&self) -> String {
        let letter = |size: u32| match self.colours.get(&size) {
            Some(Outcome::Win) => 'w',
            Some(Outcome::Loss) => 'l',
            None => '-',
        };
        let colours =
            self.colours.keys().last().map(|&last| (0..=last).map(letter).collect::<String>());
        address_with_games("strip", &self.strip.rules.ruleset)
            .add("rule", self.strip.rules.convention)
            .add_some(
                "piles",
                (self.strip.is_grid && has_strip(&self.strip.rules.ruleset)).then_some(2),
            )
            .add_some(
                "to",
                Some(self.strip.last).filter(|&last| last != usual_end(self.strip.is_grid)),
            )
            .add_some("colours", colours)
            .finish()
    }
}

fn read_colours(text: &str) -> Result<BTreeMap<u32, Outcome>, String> {
    let colour = |(size, letter): (u32, char)| match letter.to_ascii_lowercase() {
        'w' if size <= LAST_TILE => Some(Ok((size, Outcome::Win))),
        'l' if size <= LAST_TILE => Some(Ok((size, Outcome::Loss))),
        '-' => None,
        _ => Some(Err(t!("link-bad-colours", limit = LAST_TILE))),
    };
    (0..).zip(text.trim().chars()).filter_map(colour).collect()
}
