//! Answers Play's questions: the quick ones at once, the others through the worker. An answer is
//! stored with its question, so a late one can never be taken for another position's.

use std::sync::Arc;

use leptos::prelude::*;
use nim_solver::{Analysis, Unsolved};
use nim_worker::advice::{Advice, Desk, Question};
use nim_worker::{AdviceReply, Request};

use crate::ui::kit::{effect, memo};
use crate::worker::{Client, WorkerFailed};

const ANSWERS_KEPT: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("{0}")]
    Unsolved(Unsolved),
    #[error("The computation was cancelled.")]
    Cancelled,
    #[error("{0}")]
    Worker(WorkerFailed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Unasked,
    Pending,
    Unknown(Obstacle),
    Known(Arc<Advice>),
}

impl Answer {
    fn of(result: Result<Advice, Unsolved>) -> Self {
        result
            .map_or_else(|why| Self::Unknown(Obstacle::Unsolved(why)), |a| Self::Known(Arc::new(a)))
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Known(advice) => Some(advice),
            _ => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match self.advice()? {
            Advice::Verdict(analysis) => Some(analysis),
            _ => None,
        }
    }
}

/// What the worker is doing, as far as the player should know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Extending {
        range: u32,
        goal: u32,
    },
    Searching {
        positions: u32,
    },
    /// Only the values computed so far are used, until the player resumes.
    Cancelled,
    Failed,
}

#[derive(Default)]
struct Office {
    desk: Desk,
    client: Option<Client>,
    in_flight: Option<Question>,
    watched: Vec<Memo<Option<Question>>>,
}

#[derive(Clone, Copy)]
pub struct Adviser {
    office: StoredValue<Office, LocalStorage>,
    settled: RwSignal<Vec<(Question, Answer)>>,
    pub activity: RwSignal<Activity>,
}

impl Adviser {
    pub fn new() -> Self {
        Self {
            office: StoredValue::new_local(Office::default()),
            settled: RwSignal::default(),
            activity: RwSignal::new(Activity::Idle),
        }
    }

    /// The answer to whatever `ask` asks at the moment.
    pub fn watch(self, ask: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Memo<Answer> {
        self.watch_memo(memo(ask))
    }

    fn watch_memo(self, question: Memo<Option<Question>>) -> Memo<Answer> {
        let mut office = self.office.write_value();
        office.watched.retain(|watched| watched.try_with_untracked(|_| ()).is_some());
        office.watched.push(question);
        drop(office);
        effect(move || {
            question.with(|_| ());
            self.dispatch();
        });
        memo(move || match &*question.read() {
            None => Answer::Unasked,
            Some(question) if question.is_quick() => {
                Answer::of(self.office.write_value().desk.answer(question))
            }
            Some(question) => find(&self.settled.read(), question).unwrap_or(Answer::Pending),
        })
    }

    /// What is being asked of the worker now, answered or not.
    fn asked(self) -> Vec<Question> {
        let watched = self.office.read_value().watched.clone();
        let asked = watched.iter().filter_map(|question| question.try_get_untracked()?);
        asked.filter(|question| !question.is_quick()).collect()
    }

    fn open_questions(self) -> Vec<Question> {
        let mut open = self.asked();
        open.retain(|question| find(&self.settled.read_untracked(), question).is_none());
        open
    }

    /// Sends the smallest open question, so that a long run of values holds nothing else up.
    fn dispatch(self) {
        let next = self.open_questions().into_iter().min_by_key(Question::largest_heap);
        let activity = self.activity.get_untracked();
        let asked = self.asked();
        // A long search gives way to a new game, and is dropped once nobody waits for it.
        let gives_way = |busy: &Question| {
            let is_dealing =
                next.as_ref().is_some_and(|next| next != busy && next.heaps.is_empty());
            matches!(activity, Activity::Searching { .. }) && (is_dealing || !asked.contains(busy))
        };
        let mut office = self.office.write_value();
        match (&office.in_flight, &next) {
            (Some(busy), _) if gives_way(busy) => office.client = None,
            (Some(busy), Some(next)) if !busy.same_game(next) => office.client = None,
            (Some(_), _) => return,
            (None, _) => {}
        }
        office.in_flight.clone_from(&next);
        let Some(question) = next else {
            if matches!(activity, Activity::Extending { .. } | Activity::Searching { .. }) {
                self.activity.set(Activity::Idle);
            }
            return;
        };
        if office.client.is_none() && activity != Activity::Failed {
            office.client = Client::start(Box::new(move |reply| self.receive(reply))).ok();
        }
        if let Some(client) = &office.client {
            client.send(&Request::Advise { question, may_extend: activity != Activity::Cancelled });
        } else {
            drop(office);
            self.receive(Err(WorkerFailed));
        }
    }

    fn receive(self, reply: Result<AdviceReply, WorkerFailed>) {
        let answer = match reply {
            Ok(AdviceReply::Searching { positions }) => {
                self.activity.set(Activity::Searching { positions });
                return self.dispatch();
            }
            Ok(AdviceReply::Extended { range, goal }) => {
                if self.activity.get_untracked() != Activity::Cancelled {
                    self.activity.set(Activity::Extending { range, goal });
                }
                None
            }
            Ok(AdviceReply::Advised(result)) => Some(Answer::of(result)),
            Err(WorkerFailed) => {
                self.office.write_value().client = None;
                self.activity.set(Activity::Failed);
                Some(Answer::Unknown(Obstacle::Worker(WorkerFailed)))
            }
        };
        let question = self.office.write_value().in_flight.take();
        if let (Some(question), Some(answer)) = (question, answer) {
            self.settle(question, answer);
        }
        self.dispatch();
    }

    fn settle(self, question: Question, answer: Answer) {
        let asked = self.asked();
        let mut settled = self.settled.write();
        if settled.len() >= ANSWERS_KEPT {
            settled.retain(|(kept, _)| asked.contains(kept));
        }
        settled.push((question, answer));
    }

    /// A run of values stops after its current slice. A search can only be stopped with its worker.
    pub fn cancel(self) {
        if matches!(self.activity.get_untracked(), Activity::Searching { .. }) {
            self.office.update_value(|office| (office.client, office.in_flight) = (None, None));
            for question in self.open_questions() {
                self.settle(question, Answer::Unknown(Obstacle::Cancelled));
            }
        }
        self.activity.set(Activity::Cancelled);
    }

    /// Asks again whatever was cancelled or failed.
    pub fn resume(self) {
        if matches!(self.activity.get_untracked(), Activity::Cancelled | Activity::Failed) {
            self.activity.set(Activity::Idle);
            self.settled.write().retain(|(_, answer)| answer.advice().is_some());
            self.dispatch();
        }
    }
}

fn find(settled: &[(Question, Answer)], question: &Question) -> Option<Answer> {
    settled.iter().find(|(asked, _)| asked == question).map(|(_, answer)| answer.clone())
}
