//! The parts that every view shares. They take boxed closures and return `AnyView`, so that the
//! download holds one copy of Leptos's machinery and not one for each use.

pub mod chart;
mod content;
mod controls;
mod notices;
mod pacing;
mod reactive;
mod voice;

pub use content::*;
pub use controls::*;
pub use notices::*;
pub use pacing::*;
pub use reactive::*;
pub use voice::*;
