//! Collects the chunks of each file of values, and saves it.

use leptos::prelude::*;
use nim_worker::lab::Format;

use super::values_file::ValuesFile;
use crate::lab::current_game::CurrentGame;
use crate::platform::files::ChunkedFile;
use crate::platform::reactive::ResettingSignal;
use crate::platform::worker::{Task, Work};

#[derive(Clone, Copy)]
pub struct Downloads {
    game: CurrentGame,
    pub task: Task,
    /// The files that were asked for. The first is being written, and the others wait their turn.
    queue: ResettingSignal<Vec<ValuesFile>>,
}

impl Downloads {
    pub fn new(game: CurrentGame) -> Self {
        let downloads = Self { game, task: game.task(), queue: game.setting() };
        let status = downloads.task.watch(move || Some(downloads.current()?.chunk));
        let file = ChunkedFile::default();
        Effect::new(move || {
            let (Some(current), Some(written)) = (downloads.current(), status.get().answer) else {
                return;
            };
            file.add(&written.text, current.chunk.first == 0);
            let rest = current.after(&written);
            if rest.is_none() {
                file.save(current.media_type(), &current.file_name());
            }
            downloads
                .queue
                .update(|queue| rest.into_iter().chain(queue.into_iter().skip(1)).collect());
        });
        downloads
    }

    pub fn current(self) -> Option<ValuesFile> {
        self.queue.get().into_iter().next()
    }

    /// Asks for a file of the heaps up to `last`, unless one of that kind is already on its way.
    pub fn start(self, format: Format, last: u32) {
        let Some(game) = self.game.of_one_heap() else { return };
        let file = ValuesFile::up_to(game, format, last);
        self.queue.update(|mut queue| {
            if queue.iter().all(|other| other.is_csv() != file.is_csv()) {
                queue.push(file);
            }
            queue
        });
        if self.task.work.get_untracked() == Work::Failed {
            self.task.retry();
        }
        self.task.restart();
    }

    pub fn cancel(self) {
        self.queue.set(Vec::new());
    }
}
