//! Saves the cups as a file, which the worker writes a chunk at a time.

use leptos::prelude::*;
use nim_worker::machine::{Run, WriteCups};

use crate::platform::files::ChunkedFile;
use crate::platform::reactive::SharedSignal;
use crate::platform::worker::Task;

#[derive(Clone, Copy)]
pub struct CupDownloads {
    run: SharedSignal<Run>,
    next_chunk: SharedSignal<Option<WriteCups>>,
}

impl CupDownloads {
    pub fn new(task: Task, run: SharedSignal<Run>) -> Self {
        let (next_chunk, file) =
            (SharedSignal::<Option<WriteCups>>::default(), ChunkedFile::default());
        // The worker keeps one machine, so a file of a run that has moved on would undo every step of training.
        let asked = move || next_chunk.get().filter(|chunk| chunk.run == *run.read());
        let status = task.watch(asked);
        Effect::new(move || {
            let (Some(chunk), Some(Ok(written))) = (asked(), status.get().answer) else { return };
            file.add(&written.text, chunk.first == 0);
            if written.next.is_none() {
                file.save(
                    "text/csv",
                    &format!("machine-cups-after-{}-games.csv", chunk.run.games()),
                );
            }
            next_chunk.set(written.next.map(|first| WriteCups { first, ..chunk }));
        });
        Self { run, next_chunk }
    }

    pub fn save_cups(self) {
        self.next_chunk.set(Some(WriteCups { run: self.run.get_untracked(), first: 0 }));
    }
}
