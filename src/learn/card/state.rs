//! The card that is shown: one from a link, or else this device's own.

use leptos::prelude::*;

use super::link::{CardLink, check_name};
use crate::tally::SavedTally;

#[derive(Clone, Copy)]
pub struct CardState {
    tally: SavedTally,
    /// A card that a link brought. It changes nothing on this device until the reader asks.
    pub opened: RwSignal<Option<CardLink>>,
    /// The name is never stored. It lasts only as long as the address does.
    pub typed_name: RwSignal<String>,
}

impl CardState {
    pub fn new(tally: SavedTally) -> Self {
        Self { tally, opened: RwSignal::new(None), typed_name: RwSignal::default() }
    }

    /// A name with no stars belongs to this device's card only if this tab has been at that address before.
    pub fn open(self, link: CardLink, is_return: bool) {
        if is_return && link.stars.is_none() && !link.name.is_empty() {
            self.typed_name.set(link.name.clone());
        }
        self.opened.set(Some(link).filter(|link| link.stars.is_some()));
    }

    /// The card that is shown, with its stars.
    pub fn card(self) -> CardLink {
        self.opened.get().unwrap_or_else(|| CardLink {
            stars: Some(self.tally.tally.read().progress.stars.clone()),
            name: self.name(),
        })
    }

    /// A name never stands in it without its stars, since someone else may be sent a copy.
    pub fn address(self) -> String {
        let is_bare = self.opened.read().is_none() && self.name().is_empty();
        if is_bare { CardLink::default() } else { self.card() }.address()
    }

    /// The address by which a reload knows the card for this device's, and keeps its name.
    pub fn private_address(self) -> Option<String> {
        self.opened.read().is_none().then(|| CardLink { stars: None, name: self.name() }.address())
    }

    fn name(self) -> String {
        check_name(&self.typed_name.read()).unwrap_or_default()
    }
}
