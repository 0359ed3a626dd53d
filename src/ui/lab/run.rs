//! The worker that computes one game's sequence, and what it has sent so far.

use js_sys::{Array, Date};
use leptos::prelude::*;
use nim_solver::{MAX_RANGE, Ruleset};
use nim_worker::lab::{Plot, Survey, Window};
use nim_worker::{LabReply, LabRequest, Request};

use crate::ui::browser;
use crate::ui::kit::{live, nothing, offer, working};
use crate::ui::words::number;
use crate::worker::{Client, WorkerFailed};

const UNASKED_HEAPS: u32 = 1_000_000;
const UNASKED_MILLISECONDS: f64 = 5000.0;
const REDRAW_MILLISECONDS: f64 = 700.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Exploring { goal: u32, deadline: f64 },
    Exporting { next: u32, last: u32 },
    Resting,
    Failed,
}

/// The latest view of each kind that the worker has sent.
#[derive(Default)]
pub struct Views {
    pub table: Option<(Window, Vec<(u32, bool)>)>,
    pub plot: Option<Plot>,
    pub value: Option<(u64, Option<u32>)>,
}

struct Line {
    ruleset: Ruleset,
    client: Option<Client>,
    /// Whether a slice is on its way, so that Cancel and a quick restart never make two chains.
    awaits_slice: bool,
    redrawn_at: f64,
    csv: Array,
}

#[derive(Clone, Copy)]
pub struct Run {
    line: StoredValue<Line, LocalStorage>,
    state: RwSignal<State>,
    reached: RwSignal<u32>,
    /// Renewed only now and then during a long run, since everything is redrawn from it.
    pub survey: RwSignal<Option<Survey>>,
    pub views: RwSignal<Views>,
}

impl Run {
    pub fn start(ruleset: Ruleset) -> Self {
        let line =
            Line { ruleset, client: None, awaits_slice: false, redrawn_at: 0.0, csv: Array::new() };
        let run = Self {
            line: StoredValue::new_local(line),
            state: RwSignal::new(State::Resting),
            reached: RwSignal::new(0),
            survey: RwSignal::new(None),
            views: RwSignal::default(),
        };
        run.connect();
        run
    }

    fn connect(self) {
        let client = Client::start(Box::new(move |reply| self.receive(reply))).ok();
        let started = client.is_some();
        self.line.update_value(|line| (line.client, line.awaits_slice) = (client, false));
        let deadline = Date::now() + UNASKED_MILLISECONDS;
        self.enter(if started {
            State::Exploring { goal: UNASKED_HEAPS, deadline }
        } else {
            State::Failed
        });
    }

    pub fn ask(self, request: LabRequest) {
        let line = self.line.read_value();
        if let Some(client) = &line.client {
            client.send(&Request::Lab(line.ruleset.clone(), request));
        }
    }

    pub fn ruleset(self) -> Ruleset {
        self.line.read_value().ruleset.clone()
    }

    pub fn is_resting(self) -> bool {
        self.state.get() == State::Resting
    }

    pub fn export(self) {
        if let Some(survey) = self.survey.get() {
            self.line.write_value().csv = Array::new();
            self.enter(State::Exporting { next: 0, last: survey.extent });
        }
    }

    fn enter(self, state: State) {
        self.state.set(state);
        let request = match state {
            State::Exploring { goal, .. } => LabRequest::Explore(goal),
            State::Exporting { next, last } => LabRequest::Csv { first: next, last },
            State::Resting | State::Failed => return self.line.write_value().csv = Array::new(),
        };
        if !std::mem::replace(&mut self.line.write_value().awaits_slice, true) {
            self.ask(request);
        }
    }

    fn receive(self, reply: Result<LabReply, WorkerFailed>) {
        match reply {
            Ok(LabReply::Explored(survey)) => self.after_slice(self.explored(survey)),
            Ok(LabReply::Csv { first, text, next }) => {
                self.after_slice(self.exported(first, &text, next))
            }
            Ok(LabReply::Table(window, values)) => {
                self.views.write().table = Some((window, values))
            }
            Ok(LabReply::Plot(plot)) => self.views.write().plot = Some(plot),
            Ok(LabReply::Value { size, value }) => self.views.write().value = Some((size, value)),
            Err(WorkerFailed) => {
                self.line.write_value().client = None;
                self.enter(State::Failed);
            }
        }
    }

    fn after_slice(self, state: State) {
        self.line.write_value().awaits_slice = false;
        self.enter(state);
    }

    fn explored(self, survey: Survey) -> State {
        let now = Date::now();
        let state = match self.state.get_untracked() {
            State::Exploring { goal, deadline }
                if survey.is_finished || survey.extent >= goal || now > deadline =>
            {
                State::Resting
            }
            state => state,
        };
        self.reached.set(survey.extent);
        if state == State::Resting || now - self.line.read_value().redrawn_at > REDRAW_MILLISECONDS
        {
            self.line.write_value().redrawn_at = now;
            self.survey.set(Some(survey));
        }
        state
    }

    fn exported(self, first: u32, text: &str, reached: u32) -> State {
        match self.state.get_untracked() {
            State::Exporting { next, last } if next == first => {
                let line = self.line.read_value();
                // As a blob, a piece no longer takes the page's memory.
                line.csv.push(&browser::blob(&Array::of1(&text.into())));
                if reached <= last {
                    return State::Exporting { next: reached, last };
                }
                let name = line.ruleset.to_string().replace([':', ','], "-");
                browser::download(&line.csv, &format!("grundy-{name}.csv"));
                State::Resting
            }
            state => state,
        }
    }

    /// Progress with Cancel, or the offer to go on.
    pub fn view(self) -> AnyView {
        let cancel = move || self.enter(State::Resting);
        let go_on =
            move || self.enter(State::Exploring { goal: MAX_RANGE, deadline: f64::INFINITY });
        let is_finished =
            move || self.survey.read().as_ref().is_some_and(|survey| survey.is_finished);
        live(move || match self.state.get() {
            State::Exploring { goal, .. } => {
                let reached = self.reached.get();
                let label = format!("Heap {} of {}", number(reached), number(goal));
                working(label, (reached, goal), cancel)
            }
            State::Exporting { next, last } => {
                working("Writing the file".into(), (next, last), cancel)
            }
            State::Resting if is_finished() => nothing(),
            State::Resting => {
                let limit = number(MAX_RANGE);
                let note =
                    format!("The Lab can go on to {limit} heaps. That can take minutes, or hours.");
                offer(&note, "Go further", go_on)
            }
            State::Failed => offer(&WorkerFailed.to_string(), "Retry", move || self.connect()),
        })
    }
}
