//! Nim Lens. Imports run one way: `ui` → `game`, `link`, `storage`, `worker` → `nim-solver`.
#![allow(clippy::missing_errors_doc, reason = "this library is only the app's own inside")]

pub mod game;
pub mod link;
pub mod storage;
pub mod ui;
pub mod worker;
