//! Small errands to the browser.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    Blob, Element, Event, FocusOptions, HtmlElement, MessageChannel, ScrollIntoViewOptions,
    ScrollLogicalPosition, Url,
};

/// Short enough to keep a link short.
pub fn fresh_number() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Date::now() % 1e9) as u32) % 1_000_000_000
}

pub fn fresh_seed() -> u64 {
    fresh_number().into()
}

/// The page's own markup shows its loading and failure messages by this attribute.
pub fn set_page_state(state: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-state", state);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Gives the focus to `heir` if the element that had it is gone or disabled.
pub fn rescue_focus(heir: Option<HtmlElement>) {
    let holder = document().active_element();
    let is_lost = holder.is_none_or(|holder| holder.matches("body, :disabled").unwrap_or(true));
    if let Some(heir) = heir.filter(|_| is_lost) {
        // Someone who scrolled away from the board should not be dragged back to it.
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = heir.focus_with_options(&options);
    }
}

/// Scrolls the page no further than it takes to show this element.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// As [`reveal`], but only the element's parent scrolls. That parent must be positioned.
pub fn reveal_in_parent(selector: &str) {
    let Some(element) = find(selector) else { return };
    let Some(parent) = element.parent_element() else { return };
    let top = element.offset_top();
    let least = top + element.offset_height() - parent.client_height();
    parent.set_scroll_top(parent.scroll_top().max(least).min(top));
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Runs `task` after a delay, unless the reactive scope that asked has ended or run again.
pub fn while_current(milliseconds: u64, task: impl FnOnce() + 'static) {
    let scope_lives = StoredValue::new(true);
    later(milliseconds, Box::new(move || scope_lives.try_get_value().map_or((), |_| task())));
}

/// Runs `task` once the changes made so far are in the document. It is a message and not a timer,
/// because a background tab slows its timers to one a second.
pub fn after_render(task: impl FnOnce() + 'static) {
    fn erased(task: Box<dyn FnOnce()>) {
        let Ok(channel) = MessageChannel::new() else { return later(0, task) };
        let port = channel.port1();
        let run = Closure::once_into_js(move || {
            port.close();
            task();
        });
        channel.port1().set_onmessage(Some(run.unchecked_ref()));
        let _ = channel.port2().post_message(&JsValue::NULL);
    }
    erased(Box::new(task));
}

pub fn later(milliseconds: u64, task: Box<dyn FnOnce()>) {
    set_timeout(task, Duration::from_millis(milliseconds));
}

/// Joins strings and blobs into one blob.
pub fn blob(parts: &Array) -> JsValue {
    Blob::new_with_blob_sequence(parts).map_or(JsValue::UNDEFINED, JsValue::from)
}

/// Saves the joined parts as a file.
pub fn download(parts: &Array, name: &str) {
    let (Ok(address), Ok(link)) = (
        Url::create_object_url_with_blob(blob(parts).unchecked_ref()),
        document().create_element("a"),
    ) else {
        return;
    };
    let _ = link.set_attribute("href", &address);
    let _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
    later(60_000, Box::new(move || _ = Url::revoke_object_url(&address)));
}
