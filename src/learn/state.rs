//! The learner's place in each lesson, and the game on the lesson's board.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;

use super::course::Lesson;
use super::exercise::ExerciseKind;
use super::link::{LearnLink, LeftLesson};
use super::run::LessonRun;
use super::saved_run::SavedRun;
use crate::game::Game;
use crate::platform::browser;
use crate::platform::language::on_language_change;
use crate::platform::reactive::{SharedMemo, SharedSignal};
use crate::platform::worker::Connection;
use crate::table::active_game::ActiveGame;

use crate::table::{Computer, GameState, TableState};
use crate::tally::{CourseProgress, SavedTally};

#[derive(Clone, Debug, Default)]
struct Runs {
    by_lesson: BTreeMap<u32, LessonRun>,
    /// The lesson whose game is on the board, which stays there while the path is shown.
    current: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct LearnState {
    pub table: TableState,
    runs: SharedSignal<Runs>,
    pub run: SharedMemo<Option<Arc<LessonRun>>>,
    pub shows_path: SharedSignal<bool>,
    /// Whether the learner has asked for the form, to type moves.
    pub shows_form: SharedSignal<bool>,
    /// The stars that the link brought.
    pub offered_stars: SharedSignal<BTreeMap<u32, u8>>,
}

impl LearnState {
    pub fn new(connection: Connection, tally: SavedTally) -> Self {
        let runs = SharedSignal::new(Runs::default());
        let run = SharedMemo::new(move |_| {
            runs.with(|runs| runs.by_lesson.get(&runs.current?).cloned().map(Arc::new))
        });
        let game = GameState::new(connection.task(), Callback::new(|_| true));
        // The computer plays a whole game, but answers a single move only to show that it was wrong.
        let computer_waits = Signal::derive(move || {
            run.get().is_none_or(|run| match run.screen().exercise.kind {
                ExerciseKind::Follow | ExerciseKind::Test => false,
                ExerciseKind::Move => {
                    run.screen().attempt.marking.as_ref().is_none_or(|marking| marking.is_right)
                }
                _ => true,
            })
        });
        let table = TableState::new(&game, Computer::at_its_level(&game, computer_waits));
        let learn = Self {
            table,
            runs,
            run,
            shows_path: SharedSignal::new(true),
            shows_form: SharedSignal::default(),
            offered_stars: SharedSignal::default(),
        };
        Effect::new(move || {
            let on_board = game.with(Game::clone);
            learn.change(|run| run.observe(&on_board));
        });
        on_language_change(move || {
            learn.keep_game();
            runs.update(|runs| runs.by_lesson.values_mut().for_each(LessonRun::reword));
        });
        let earned = Memo::new(move |_| {
            let run = run.get().filter(|run| !run.arrived_passed)?;
            Some((run.lesson.number, run.award()?.stars()))
        });
        Effect::new(move || {
            if let Some((lesson, stars)) = earned.get() {
                tally.add_progress(&CourseProgress::of_stars([(lesson, stars)].into()));
            }
        });
        learn
    }

    /// Back can lead to an older step of a lesson, which must not undo the learner's progress.
    pub fn open(self, link: LearnLink, is_back_or_forward: bool) {
        for (&number, left) in &link.left {
            if let Some(lesson) =
                Lesson::numbered(number.into()).filter(|_| !self.has_begun(number))
            {
                let run = match left {
                    LeftLesson::Saved(saved) => LessonRun::resume(lesson, saved),
                    LeftLesson::AtStep(step) => {
                        let mut run = LessonRun::start(lesson, browser::random_seed());
                        run.go_to_step(*step);
                        run
                    }
                };
                self.runs.write().by_lesson.insert(number, run);
            }
        }
        self.offered_stars.set(link.stars);
        self.shows_path.set(link.lesson.is_none());
        let Some(lesson) = link.lesson else { return };
        self.keep_game();
        let kept = self.runs.write().by_lesson.remove(&lesson.number);
        let is_own =
            |run: &LessonRun| link.saved_run.as_ref().is_some_and(|saved| saved.seed == run.seed);
        let run = match (kept, &link.saved_run) {
            (Some(run), _) if is_back_or_forward || is_own(&run) => {
                // Laying the same board again would drop a half-made move.
                if self.runs.read_untracked().current == Some(lesson.number) {
                    self.runs.write().by_lesson.insert(lesson.number, run);
                    return;
                }
                run
            }
            (_, Some(saved)) => LessonRun::resume(lesson, saved),
            (kept, None) => {
                let mut run = kept
                    .filter(|run| run.award().is_none())
                    .unwrap_or_else(|| LessonRun::start(lesson, browser::random_seed()));
                link.step.inspect(|&step| run.go_to_step(step));
                run
            }
        };
        self.put_on_board(run);
    }

    pub fn address(self) -> String {
        self.address_offering(self.offered_stars.get())
    }

    pub fn address_offering(self, stars: BTreeMap<u32, u8>) -> String {
        let open = self.run.get().filter(|_| !self.shows_path.get());
        let is_left = |run: &&LessonRun| {
            run.award().is_none() && open.as_ref().is_none_or(|shown| shown.lesson != run.lesson)
        };
        let left = self
            .runs
            .read()
            .by_lesson
            .values()
            .filter(is_left)
            .filter_map(|run| Some((run.lesson.number, LeftLesson::Saved(self.save(run)?))))
            .collect();
        let saved_run = open.as_ref().and_then(|run| self.save(run));
        LearnLink {
            lesson: open.as_ref().map(|run| run.lesson),
            step: open.map(|run| run.screen().step),
            saved_run,
            left,
            stars,
        }
        .address()
    }

    /// Gives `None` for a run in which nothing has been done.
    fn save(self, run: &LessonRun) -> Option<SavedRun> {
        let is_on_board = self.runs.read().current == Some(run.lesson.number);
        let saved = self.table.game().with(|game| run.save(is_on_board.then_some(game)));
        Some(saved).filter(|saved| !saved.is_blank())
    }

    fn has_begun(self, lesson: u32) -> bool {
        self.runs.read_untracked().by_lesson.contains_key(&lesson)
    }

    pub fn start_again(self, lesson: &'static Lesson) {
        self.put_on_board(LessonRun::start(lesson, browser::random_seed()));
    }

    /// Changes the current run, and leaves the board as it is.
    pub fn change(self, change: impl FnOnce(&mut LessonRun)) {
        self.runs.maybe_update(|Runs { by_lesson, current }| {
            let Some(run) = current.and_then(|number| by_lesson.get_mut(&number)) else {
                return false;
            };
            let before = run.clone();
            change(run);
            *run != before
        });
    }

    /// Changes the current run in a way that puts another position on the board.
    pub fn change_screen(self, change: impl FnOnce(&mut LessonRun)) {
        self.keep_game();
        self.change(change);
        self.lay_board();
    }

    /// Plays the next move of a demonstration.
    pub fn play_next_move(self) {
        let game = self.table.game();
        let Some(play) = self
            .run
            .get_untracked()
            .and_then(|run| game.with(|game| run.screen().move_to_show(game)))
        else {
            return;
        };
        game.send(game.with(|game| game.action_for(play)));
    }

    fn put_on_board(self, run: LessonRun) {
        self.runs.update(|runs| {
            runs.current = Some(run.lesson.number);
            runs.by_lesson.insert(run.lesson.number, run);
        });
        self.lay_board();
    }

    fn keep_game(self) {
        let game = self.table.game().active.get_untracked().game;
        self.change(|run| run.keep_game(game));
    }

    fn lay_board(self) {
        let Some(run) = self.run.get_untracked() else { return };
        let screen = run.screen();
        let game = screen.attempt.game.clone().unwrap_or_else(|| screen.exercise.game());
        let shown =
            screen.move_to_show(&game).filter(|_| screen.exercise.kind == ExerciseKind::Move);
        self.table.game().announcement.clear();
        self.table.game().open(ActiveGame {
            key: browser::random_id(),
            game,
            hides_help: true,
            ..ActiveGame::default()
        });
        self.table.show(shown);
    }
}
