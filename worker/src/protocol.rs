//! The messages between the page and its worker.

use nim_solver::study::{ClaimError, ClaimScore, Finding};
use nim_solver::{Convention, Ruleset, Unsolved};
use serde::{Deserialize, Serialize};

use crate::advice::{Advice, Question};
use crate::lab::{Losing, Plot, Survey, Window};

/// Spaces travel in their text form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Without `may_extend`, only the values computed so far are used.
    Advise {
        question: Question,
        may_extend: bool,
    },
    Study {
        spaces: String,
    },
    Claim {
        claim: String,
        ruleset: Ruleset,
        convention: Convention,
        spaces: String,
    },
    MisereHeaps(Ruleset),
    Lab(Ruleset, LabRequest),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LabRequest {
    /// Computes one slice toward this heap.
    Explore(u32),
    Table(Window),
    Plot {
        first: u32,
        last: u32,
    },
    Value(u64),
    Csv {
        first: u32,
        last: u32,
    },
}

/// The page knows which kind it asked for, and decodes only that, so a reply travels untagged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Advice(AdviceReply),
    Job(JobReply),
    Lab(LabReply),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AdviceReply {
    Advised(Result<Advice, Unsolved>),
    /// One slice of values is done. The question must be sent again.
    Extended {
        range: u32,
        goal: u32,
    },
    /// The misère search is still running, and its answer will follow.
    Searching {
        positions: u32,
    },
}

/// The replies to a study, a claim or the misère heaps. The last is always `Done`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobReply {
    Found(Finding),
    Claimed(Result<ClaimScore, ClaimError>),
    MisereHeaps(Losing),
    Progress { done: u32, total: u32 },
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LabReply {
    Explored(Survey),
    Table(Window, Vec<(u32, bool)>),
    Plot(Plot),
    Value { size: u64, value: Option<u32> },
    Csv { first: u32, text: String, next: u32 },
}
