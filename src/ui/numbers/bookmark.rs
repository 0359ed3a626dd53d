//! Brings a reader who followed one of the article's links back to that link.

use std::cell::RefCell;

use crate::ui::browser;

thread_local! {
    /// The article's address, and the link. It outlives the view.
    static LEFT_BY: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

pub fn note(article: String, click: &web_sys::Event) {
    if let Some(link) = browser::target(click, "a").and_then(|link| link.get_attribute("href")) {
        LEFT_BY.set(Some((article, link)));
    }
}

/// A selector for the link by which the reader last left this article.
pub fn take(article: &str) -> Option<String> {
    let (_, link) = LEFT_BY.take().filter(|(left, _)| left == article)?;
    Some(format!(".article a[href='{link}']"))
}
