//! Keeps the address bar up to date without adding steps to Back, unless asked.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::browser;

// Browsers refuse more than about 100 replacements in 10 seconds. A burst and a steady rate
// together stay below that.
const BURST: f64 = 45.0;
const MILLISECONDS_EACH: f64 = 200.0;

#[derive(Default)]
struct Writer {
    /// The address as last read or written. If it differs now, the user has gone elsewhere.
    known: String,
    waiting: Option<String>,
    /// When the replacements made so far will have been paid for.
    paid_at: f64,
}

#[derive(Clone, Copy)]
pub struct AddressBar {
    writer: StoredValue<Writer>,
}

fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Leaves the address as it is now one step Back.
pub fn keep_for_back() {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", None));
}

impl AddressBar {
    pub fn new() -> Self {
        Self { writer: StoredValue::default() }
    }

    /// Takes in an address that the user went to.
    pub fn read(self) -> String {
        self.writer.update_value(|writer| (writer.known, writer.waiting) = (current(), None));
        current()
    }

    pub fn replace(self, address: String) {
        let was_waiting = self.writer.write_value().waiting.replace(address).is_some();
        if !was_waiting {
            self.flush();
        }
    }

    fn flush(self) {
        let Some(mut writer) = self.writer.try_write_value() else { return };
        let (now, known) = (js_sys::Date::now(), current());
        let Some(address) =
            writer.waiting.take().filter(|new| writer.known == known && *new != known)
        else {
            return;
        };
        let write =
            || window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        if writer.paid_at - now < BURST * MILLISECONDS_EACH && write().is_ok() {
            writer.paid_at = writer.paid_at.max(now) + MILLISECONDS_EACH;
            writer.known = current();
        } else {
            writer.waiting = Some(address);
            browser::later(MILLISECONDS_EACH as u64, Box::new(move || self.flush()));
        }
    }
}
