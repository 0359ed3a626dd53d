//! Spreads heavy drawing over several tasks, so that none of them blocks the page for long.

use std::cell::RefCell;

use leptos::prelude::*;

use super::{Reader, effect, when};
use crate::ui::browser;

thread_local! {
    /// The parts that wait for their turn. `None` once start-up is over.
    static WAITING: RefCell<Option<Vec<RwSignal<bool>>>> = const { RefCell::new(Some(Vec::new())) };
}

/// A browser compiles each wasm function when it is first called, which makes a first drawing
/// slow. So during start-up this part gets a task of its own. Later it is drawn at once.
pub fn staged(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Reader<AnyView>) -> AnyView {
        let is_due = RwSignal::new(false);
        if WAITING
            .with_borrow_mut(|waiting| waiting.as_mut().map(|parts| parts.insert(0, is_due)))
            .is_none()
        {
            return draw();
        }
        when(move || is_due.get(), move || draw())
    }
    erased(std::sync::Arc::new(draw))
}

/// Draws the [`staged`] parts in the order in which they were made, and then calls `done`.
pub fn run_stages(done: fn()) {
    browser::after_render(move || {
        if let Some(is_due) = WAITING.with_borrow_mut(|waiting| waiting.as_mut()?.pop()) {
            is_due.try_set(true);
            run_stages(done);
        } else {
            WAITING.set(None);
            done();
        }
    });
}

/// How many items of a long list may be drawn: `step` more with each task, until there are enough.
/// It stays ahead of a list that grows slowly, and falls back when the list shrinks.
pub fn allowance(step: usize, needed: Memo<usize>) -> RwSignal<usize> {
    let allowed = RwSignal::new(step);
    effect(move || {
        let (enough, now) = (needed.get() + step, allowed.get());
        if now < enough {
            browser::while_current(0, move || allowed.set(enough.min(now + step)));
        } else if now > enough {
            allowed.set(enough);
        }
    });
    allowed
}
