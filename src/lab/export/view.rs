//! The buttons that download the values, and how a file is coming along.

use leptos::prelude::*;
use nim_worker::lab::Format;

use super::state::Downloads;
use crate::components::{Button, Progress};
use crate::platform::messages::t;
use crate::platform::worker::Work;

#[component]
pub fn DownloadButtons(
    downloads: Downloads,
    /// Gives the last heap whose value is known.
    last_heap: Callback<(), Option<u32>>,
    /// Gives the last heap whose misère outcome is known, unless the file must not depend on that.
    last_misere_heap: Callback<(), Option<u32>>,
) -> impl IntoView {
    let has_values = move || last_heap.run(()).is_some();
    let start =
        move |format: Format| _ = last_heap.run(()).map(|last| downloads.start(format, last));
    view! {
        <Button
            label=t!("download-csv")
            available=has_values
            on_press=move || start(
                last_misere_heap
                    .run(())
                    .map_or(Format::CitedCsv, |misere_to| Format::Csv { misere_to }),
            )
        />
        <Button
            label=t!("download-b-file")
            available=has_values
            on_press=move || start(Format::BFile)
        />
    }
}

/// Each chunk is a question of its own, so the task has something to report only if one is held up.
#[component]
pub fn DownloadProgress(downloads: Downloads) -> impl IntoView {
    let chunk = move || downloads.current().map(|file| file.chunk);
    let is_flowing = move || {
        chunk().is_some() && matches!(downloads.task.work.get(), Work::Idle | Work::Running(None))
    };
    view! {
        <Show when=is_flowing>
            <div class="notice">
                <label class="progress">
                    <span>{t!("download-writing")}</span>
                    <progress
                        value=move || chunk().map(|chunk| chunk.first)
                        max=move || chunk().map(|chunk| chunk.last)
                    />
                </label>
                <Button label=t!("cancel") on_press=move || downloads.cancel() />
            </div>
        </Show>
        <Progress task=downloads.task />
    }
}
