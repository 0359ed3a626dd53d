//! The course's address: `#/learn`, or `#/learn?lesson=3&step=2`.

use std::collections::BTreeMap;

use nim_solver::text::whole_number;
use nim_worker::Rules;

use super::course::{COURSE, Lesson};
use super::saved_run::SavedRun;
use crate::platform::link::{Address, LinkError, Query};
use crate::platform::messages::t;
use crate::table::LessonLink;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LearnLink {
    /// This is `None` for the path of lessons.
    pub lesson: Option<&'static Lesson>,
    /// It counts from 0. `None` leaves the learner where they were.
    pub step: Option<usize>,
    pub saved_run: Option<SavedRun>,
    /// The step at which each other unfinished lesson was left, by the lesson's number.
    pub left_at: BTreeMap<u32, usize>,
}

/// Links to the lesson that teaches the winning move among these piles.
pub fn lesson_for(rules: &Rules, heaps: &[u32]) -> Option<LessonLink> {
    let lesson = Lesson::for_position(rules, heaps)?;
    Some(LessonLink {
        address: lesson_address(lesson),
        label: t!("lesson-link", title = (lesson.title)()),
    })
}

pub fn lesson_address(lesson: &'static Lesson) -> String {
    LearnLink { lesson: Some(lesson), ..LearnLink::default() }.address()
}

fn read_lesson(text: &str) -> Result<&'static Lesson, String> {
    whole_number(text)
        .ok()
        .and_then(Lesson::numbered)
        .ok_or_else(|| t!("link-bad-lesson", count = COURSE.len()))
}

fn read_step(text: &str, steps: usize) -> Result<usize, String> {
    let step = whole_number(text).ok().and_then(|step| usize::try_from(step).ok());
    step.filter(|step| (1..=steps).contains(step))
        .map(|step| step - 1)
        .ok_or_else(|| t!("link-bad-step"))
}

fn read_left_at(text: &str) -> Result<BTreeMap<u32, usize>, String> {
    let place = |text: &str| {
        let (lesson, step) = text.split_once(':').unwrap_or((text, ""));
        let lesson = read_lesson(lesson)?;
        Ok((lesson.number, read_step(step, lesson.steps.len())?))
    };
    text.split(',').map(place).collect()
}

impl LearnLink {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let lesson = query.read("lesson", read_lesson)?;
        let steps = lesson.map_or(usize::MAX, |lesson| lesson.steps.len());
        Ok(Self {
            lesson,
            step: query.read("step", |text| read_step(text, steps))?,
            saved_run: SavedRun::read(query)?,
            left_at: query.read("left", read_left_at)?.unwrap_or_default(),
        })
    }

    pub fn address(&self) -> String {
        let left_at: Vec<String> =
            self.left_at.iter().map(|(lesson, step)| format!("{lesson}:{}", step + 1)).collect();
        let mut address = Address::of_page("learn");
        address
            .add_some("lesson", self.lesson.map(|lesson| lesson.number))
            .add_some("step", self.step.filter(|&step| step > 0).map(|step| step + 1));
        if let Some(run) = &self.saved_run {
            run.add_to(&mut address);
        }
        address.add_some("left", Some(left_at.join(",")).filter(|all| !all.is_empty())).finish()
    }
}
