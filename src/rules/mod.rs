//! The rules of games, as the page offers them and writes them in links.

mod chooser;
mod chooser_state;
mod gallery;
pub mod game_field;
pub mod link;
mod opening_field;
mod pickers;
mod rule_memory;
mod sketch;
mod sketch_layout;

pub use chooser::RulesChooser;
pub use chooser_state::RulesChooserState;
pub use gallery::GameGallery;
pub use opening_field::OpeningField;
pub use pickers::{GamePicker, GameReadings, RulePicker};
pub use rule_memory::RuleMemory;
pub use sketch::Sketch;
pub use sketch_layout::{SketchLayout, SketchStyle};
