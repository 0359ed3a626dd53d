//! Loads and saves the settings. What cannot be saved lasts until the page closes.

use leptos::prelude::*;

use super::settings::PlaySettings;
use crate::platform::storage::{self, BrowserStore, Document, StorageError, Store};

#[derive(Clone, Copy)]
pub struct SavedSettings {
    settings: StoredValue<PlaySettings>,
    pub error: RwSignal<Option<StorageError>>,
}

impl SavedSettings {
    pub fn load() -> Self {
        let saved = Self { settings: StoredValue::default(), error: RwSignal::new(None) };
        saved.accept(storage::load(&BrowserStore));
        saved
    }

    /// Reads the settings as they are stored now, since another tab may have changed them.
    pub fn get(self) -> PlaySettings {
        if self.error.get_untracked().is_none() {
            self.accept(storage::load(&BrowserStore));
        }
        self.settings.get_value()
    }

    /// Saves this one change, so that the rest of an opened link does not become a setting.
    pub fn change(self, change: impl Fn(&mut PlaySettings)) {
        self.settings.update_value(&change);
        // Earlier changes that found no room are saved with it.
        let has_unsaved = matches!(self.error.get_untracked(), Some(StorageError::Full(_)));
        self.accept(storage::amend(&BrowserStore, |stored: &mut PlaySettings| {
            if has_unsaved { *stored = self.settings.get_value() } else { change(stored) }
        }));
    }

    /// Removes stored settings that cannot be read.
    pub fn discard(self) {
        BrowserStore.remove(PlaySettings::KEY);
        self.accept(storage::load(&BrowserStore));
    }

    fn accept(self, result: Result<PlaySettings, StorageError>) {
        self.error.set(result.map(|read| self.settings.set_value(read)).err());
    }
}
