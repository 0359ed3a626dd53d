//! One request at a time in a worker of its own, with progress, Cancel and Retry.

use leptos::prelude::*;
use nim_worker::{JobReply, Request};

use super::kit::{effect, live, nothing, offer, working};
use crate::worker::{Client, WorkerFailed};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Idle,
    Running { done: u32, total: u32 },
    Cancelled,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Job {
    state: RwSignal<State>,
    retry: Trigger,
    client: StoredValue<Option<Client>, LocalStorage>,
    /// What the current request has found so far. A new request empties it.
    pub replies: RwSignal<Vec<JobReply>>,
}

impl Job {
    /// Runs whatever `ask` asks at the moment. Asking something else stops the old worker.
    pub fn new(ask: impl Fn() -> Option<Request> + 'static) -> Self {
        let job = Self {
            state: RwSignal::new(State::Idle),
            retry: Trigger::new(),
            client: StoredValue::new_local(None),
            replies: RwSignal::default(),
        };
        effect(move || {
            job.retry.track();
            job.start(ask());
        });
        job
    }

    fn start(self, request: Option<Request>) {
        self.replies.set(Vec::new());
        self.stop(State::Idle);
        let Some(request) = request else { return };
        match Client::start(Box::new(move |reply| self.receive(reply))) {
            Ok(client) => {
                client.send(&request);
                self.client.set_value(Some(client));
                self.state.set(State::Running { done: 0, total: 1 });
            }
            Err(WorkerFailed) => self.stop(State::Failed),
        }
    }

    fn stop(self, state: State) {
        self.client.set_value(None);
        self.state.set(state);
    }

    fn receive(self, reply: Result<JobReply, WorkerFailed>) {
        match reply {
            Ok(JobReply::Progress { done, total }) => {
                self.state.set(State::Running { done, total })
            }
            Ok(JobReply::Done) => self.stop(State::Idle),
            Ok(reply) => self.replies.write().push(reply),
            Err(WorkerFailed) => self.stop(State::Failed),
        }
    }

    pub fn view(self, doing: &'static str) -> AnyView {
        let (cancel, again) = (move || self.stop(State::Cancelled), move || self.retry.notify());
        live(move || match self.state.get() {
            State::Idle => nothing(),
            State::Running { done, total } => working(doing.into(), (done, total), cancel),
            State::Cancelled => offer("Cancelled.", "Start again", again),
            State::Failed => offer(&WorkerFailed.to_string(), "Retry", again),
        })
    }
}
