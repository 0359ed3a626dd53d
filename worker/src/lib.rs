//! What the page asks of its web worker, and the work behind each answer.

pub mod advice;
mod host;
pub mod lab;
mod protocol;

pub use host::Host;
pub use protocol::{AdviceReply, JobReply, LabReply, LabRequest, Reply, Request};
