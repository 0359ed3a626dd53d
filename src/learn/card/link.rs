//! A card's address: `#/card?stars=1:3,2:2&name=Ada`. Without `stars` it is this device's own card.

use std::collections::BTreeMap;

use nim_solver::text::whole_number;

use crate::platform::link::{Address, LinkError, Query};
use crate::platform::messages::t;
use crate::tally::MOST_STARS;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardLink {
    /// The stars of each passed lesson, by its number. A later release may have more lessons, so any
    /// number is kept.
    pub stars: Option<BTreeMap<u32, u8>>,
    pub name: String,
}

pub fn check_name(text: &str) -> Result<String, String> {
    let name = text.trim();
    if name.chars().count() > LONGEST_NAME {
        Err(t!("card-name-too-long", limit = LONGEST_NAME))
    } else {
        Ok(name.to_owned())
    }
}

pub fn read_stars(text: &str) -> Result<BTreeMap<u32, u8>, String> {
    let pair = |text: &str| {
        let (lesson, stars) = text.split_once(':')?;
        let stars = u8::try_from(whole_number(stars).ok()?)
            .ok()
            .filter(|stars| (1..=MOST_STARS).contains(stars))?;
        Some((u8::try_from(whole_number(lesson).ok()?).ok()?.into(), stars))
    };
    let pairs = text.split(',').filter(|pair| !pair.is_empty()).map(pair);
    pairs.collect::<Option<_>>().ok_or_else(|| t!("link-bad-stars"))
}

pub fn write_stars(all: &BTreeMap<u32, u8>) -> String {
    all.iter().map(|(lesson, stars)| format!("{lesson}:{stars}")).collect::<Vec<_>>().join(",")
}

impl CardLink {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        Ok(Self {
            stars: query.read("stars", read_stars)?,
            name: query.read("name", check_name)?.unwrap_or_default(),
        })
    }

    pub fn address(&self) -> String {
        Address::of_page("card")
            .add_some("stars", self.stars.as_ref().map(write_stars))
            .add_some("name", Some(&self.name).filter(|name| !name.is_empty()))
            .finish()
    }
}
