//! Parts of the page that follow signals.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed;

pub type Reader<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Draw = Arc<dyn Fn(usize) -> AnyView + Send + Sync>;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Leptos leaves a finished reader on the lists of the signals that it read. Over hundreds of
/// games those lists would only grow.
fn unsubscribe_when_done() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// A part of the page that is redrawn when the signals that it reads change.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Reader<AnyView>) -> AnyView {
        let redraw = move || {
            unsubscribe_when_done();
            draw()
        };
        redraw.into_any()
    }
    erased(Arc::new(draw))
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || text().into_any())
}

/// Runs soon, and again when the signals that it reads change.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(move || {
            unsubscribe_when_done();
            run();
        });
    }
    erased(Box::new(run));
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(compute: Reader<T>) -> Memo<T> {
        Memo::new(move |_| {
            unsubscribe_when_done();
            compute()
        })
    }
    erased(Arc::new(compute))
}

/// One view for each key, in increasing order. A view lives, with its own state, for as long as
/// its key stays.
pub fn keyed(
    keys: impl Fn() -> Vec<usize> + Send + Sync + 'static,
    draw: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    erased_keyed(Arc::new(keys), Arc::new(draw))
}

/// Leptos's `For` makes each item's owner a child of the list's, which then keeps a stub for every
/// item that there ever was. These owners stand alone, and the list ends them itself.
fn erased_keyed(keys: Reader<Vec<usize>>, draw: Draw) -> AnyView {
    let owners = ArcStoredValue::new(Vec::<(usize, Owner)>::new());
    let end_all_but = {
        let owners = owners.clone();
        move |kept: &[usize]| {
            let mut owners = owners.write_value();
            for (_, owner) in owners.extract_if(.., |(key, _)| kept.binary_search(key).is_err()) {
                owner.cleanup();
            }
        }
    };
    let end_all = end_all_but.clone();
    on_cleanup(move || end_all(&[]));
    let item = move |_: usize, key: usize| {
        let owner = Owner::default();
        owners.write_value().push((key, owner.clone()));
        (|_: usize| (), OwnedView::new_with_owner(owner.with(|| untrack(|| draw(key))), owner))
    };
    live(move || {
        let keys = keys();
        end_all_but(&keys);
        keyed::keyed(keys, |key| *key, item.clone()).into_any()
    })
}

/// Drawn once each time that `condition` becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Reader<bool>, draw: Reader<AnyView>) -> AnyView {
        keyed(move || if condition() { vec![0] } else { Vec::new() }, move |_| draw())
    }
    erased(Arc::new(condition), Arc::new(draw))
}

/// One view for each item, in increasing order of key, redrawn only when that item changes. The
/// list is compared in one pass, which is much cheaper than a memo for each item.
pub fn rows<T: PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<(usize, T)> + Send + Sync + 'static,
    draw: impl Fn(usize, &T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    fn find<T>(rows: &[(usize, T, ArcTrigger)], key: usize) -> Option<&(usize, T, ArcTrigger)> {
        rows.get(rows.binary_search_by_key(&key, |row| row.0).ok()?)
    }
    let current = StoredValue::new(Vec::new());
    let keys = move || {
        let old = std::mem::take(&mut *current.write_value());
        let (mut keys, mut new) = (Vec::new(), Vec::new());
        for (key, item) in items() {
            let known = find(&old, key);
            let changed = known.map(|row| row.2.clone()).unwrap_or_default();
            if known.is_some_and(|row| row.1 != item) {
                changed.notify();
            }
            keys.push(key);
            new.push((key, item, changed));
        }
        current.set_value(new);
        keys
    };
    keyed(keys, move |key| {
        live(move || {
            find(&current.read_value(), key).map_or_else(nothing, |(_, item, changed)| {
                changed.track();
                draw(key, item)
            })
        })
    })
}
