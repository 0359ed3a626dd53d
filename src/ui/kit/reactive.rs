//! Parts of the page that follow signals.

use std::sync::Arc;

use leptos::prelude::*;

pub type Reader<T> = Arc<dyn Fn() -> T + Send + Sync>;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part of the page that is redrawn when the signals that it reads change.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Reader<AnyView>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || text().into_any())
}

/// Runs now, and again when the signals that it reads change.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(compute: Reader<T>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    erased(Arc::new(compute))
}

/// One view for each key. A view lives, with its own state, for as long as its key stays.
pub fn keyed(
    keys: impl Fn() -> Vec<usize> + Send + Sync + 'static,
    draw: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        keys: Reader<Vec<usize>>,
        draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        view! { <For each=move || keys() key=|key| *key children=move |key| draw(key) /> }
            .into_any()
    }
    erased(Arc::new(keys), Arc::new(draw))
}

/// Drawn once each time that `condition` becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(move || if condition() { vec![0] } else { Vec::new() }, move |_| draw())
}
