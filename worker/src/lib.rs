//! What the page asks of its web worker, and the work behind each answer.

pub mod advice;
mod host;

pub use host::{Host, Reply, Request};
