//! Boxes that report on work in progress, or offer a way on.

use leptos::prelude::*;

use super::{button, group, paragraph};

/// Work that is `done` out of `total`, with Cancel.
pub fn working(
    label: String,
    (done, total): (u32, u32),
    cancel: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    group("notice", vec![progress(label, done, total), button("Cancel", "", cancel)])
}

fn progress(label: String, done: u32, total: u32) -> AnyView {
    view! {
        <label class="progress">
            <span>{label}</span>
            <progress value=done.to_string() max=total.max(1).to_string()></progress>
        </label>
    }
    .into_any()
}

/// A message, and the one button that answers it.
pub fn offer(message: &str, label: &str, press: impl Fn() + Send + Sync + 'static) -> AnyView {
    fn erased(message: &str, button: AnyView) -> AnyView {
        group("notice", vec![paragraph("", message), button])
    }
    erased(message, button(label, "", press))
}
