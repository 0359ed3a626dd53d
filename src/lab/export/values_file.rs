//! A file of values, which the worker writes a chunk at a time.

use nim_solver::HeapRuleset;
use nim_worker::lab::{FileChunk, Format, WriteFile};

use super::game_slug::game_slug;
use crate::platform::files::cited_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuesFile {
    /// The request for the next chunk.
    pub chunk: WriteFile,
}

impl ValuesFile {
    pub fn up_to(ruleset: HeapRuleset, format: Format, last: u32) -> Self {
        Self { chunk: WriteFile { ruleset, format, first: 0, last } }
    }

    /// Gives what is left to write once the chunk has come.
    pub fn after(&self, written: &FileChunk) -> Option<Self> {
        Some(Self { chunk: WriteFile { first: written.next?, ..self.chunk.clone() } })
    }

    pub fn is_csv(&self) -> bool {
        self.chunk.format != Format::BFile
    }

    pub fn media_type(&self) -> &'static str {
        if self.is_csv() { "text/csv" } else { "text/plain" }
    }

    pub fn file_name(&self) -> String {
        let game = game_slug(&self.chunk.ruleset.clone().into());
        let (kind, extension) = if self.is_csv() { ("grundy", "csv") } else { ("b-file", "txt") };
        cited_name(&format!("{kind}-{game}"), self.chunk.last, extension)
    }
}
