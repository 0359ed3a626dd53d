//! A puzzle is played against Perfect, whose reply to a wrong answer shows why it is wrong.

use chrono::NaiveDate;
use leptos::prelude::*;
use nim_solver::{Level, Mark, Rung};

use super::link::{PuzzleLink, PuzzleWork, rung_number};
use crate::game::link::PlayLink;
use crate::game::{Game, GameOptions, Opponent, Setup};
use crate::games::heaps;
use crate::platform::browser;
use crate::platform::worker::Connection;
use crate::table::active_game::ActiveGame;
use crate::table::{Computer, GameState, TableState};
use crate::tally::{CourseProgress, SavedTally};

/// The puzzle on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct OpenPuzzle {
    link: PuzzleLink,
    /// The visitor's day when it was opened, so that midnight does not change it.
    today: NaiveDate,
}

#[derive(Clone, Copy)]
pub struct PuzzlesState {
    pub table: TableState,
    open: RwSignal<Option<OpenPuzzle>>,
    pub mark: Memo<Option<Mark>>,
    /// Whether a hint or the lens was used before the puzzle was solved, in any try at it.
    pub had_help: RwSignal<bool>,
    asked_for_idea: RwSignal<bool>,
    /// Whether the answer on the board came with an address. It does not count again.
    arrived_answered: StoredValue<bool>,
}

impl PuzzlesState {
    pub fn new(connection: Connection, tally: SavedTally) -> Self {
        let game = GameState::new(connection.task(), Callback::new(|_| true));
        let (open, had_help) = (RwSignal::new(None::<OpenPuzzle>), RwSignal::new(false));
        let mark = Memo::new(move |_| {
            let OpenPuzzle { link, today } = open.get()?;
            let answer = game.with(|game| game.entry(0).cloned())?;
            let (puzzle, _) = link.puzzle(today);
            puzzle.mark(heaps::heap_move(&puzzle.position(), &answer.play)?, answer.dice)
        });
        let table = TableState::new(&game, Computer::at_its_level(&game, false.into()));
        let (asked_for_idea, arrived_answered) = (RwSignal::new(false), StoredValue::new(false));
        let puzzles = Self { table, open, mark, had_help, asked_for_idea, arrived_answered };
        Effect::new(move || {
            if mark.get().is_none()
                && (game.active.read().lens || table.coach().hint.read().is_some())
            {
                had_help.set(true);
            }
        });
        Effect::new(move || {
            if mark.get() != Some(Mark::Right) {
                arrived_answered.set_value(false);
            } else if !had_help.get_untracked() && !arrived_answered.get_value() {
                tally.add_progress(&progress_for(untrack(|| puzzles.link())));
            }
        });
        puzzles
    }

    pub fn open(&self, link: PuzzleLink, work: Option<PuzzleWork>) {
        let today = browser::today();
        if self
            .open
            .get_untracked()
            .is_some_and(|open| open.link.dated(open.today) == link.dated(today))
        {
            return self.open.set(Some(OpenPuzzle { link, today }));
        }
        let (puzzle, seed) = link.puzzle(today);
        let opening = puzzle.position();
        let options =
            GameOptions { opponent: Opponent::Level(Level::Perfect), ..GameOptions::default() };
        let game = Game::new(Setup::new(options, opening, seed)).unwrap_or_default();
        // Yesterday's work does not belong to today's puzzle.
        let work = work.filter(|work| work.board.game.setup().opening == game.setup().opening);
        self.had_help.set(work.as_ref().is_some_and(|work| work.had_help));
        self.asked_for_idea.set(work.as_ref().is_some_and(|work| work.asked_for_idea));
        let board = work.map_or(PlayLink { game, ..PlayLink::default() }, |work| work.board);
        self.table.game().open(ActiveGame::of_link(board, browser::random_id(), false));
        self.open.set(Some(OpenPuzzle { link, today }));
        self.arrived_answered.set_value(self.mark.get_untracked() == Some(Mark::Right));
    }

    /// Opens a first puzzle if there is none yet, so that a bad link has something to stand over.
    pub fn ensure_open(&self) {
        if self.open.get_untracked().is_none() {
            self.open(PuzzleLink::Daily(None), None);
        }
    }

    /// The link to the puzzle on the table, with its date if it is a puzzle of the day.
    pub fn link(&self) -> PuzzleLink {
        self.open.get().map_or(PuzzleLink::Daily(None), |open| open.link.dated(open.today))
    }

    pub fn rung(&self) -> Option<Rung> {
        if let PuzzleLink::Ladder { rung, .. } = self.link() { Some(rung) } else { None }
    }

    pub fn shows_idea(&self) -> bool {
        self.asked_for_idea.get() || self.mark.get() == Some(Mark::Right)
    }

    pub fn show_idea(&self) {
        self.asked_for_idea.set(true);
    }

    /// It never holds a move, so a copy of it gives nothing away.
    pub fn address(&self) -> String {
        self.open.get().map_or(PuzzleLink::Daily(None), |open| open.link).address()
    }

    /// The address with the moves and the help taken, once a puzzle is open.
    pub fn private_address(&self) -> Option<String> {
        let puzzle = self.open.get()?.link;
        let work = PuzzleWork {
            board: self.table.game().active.read().link(),
            had_help: self.had_help.get(),
            asked_for_idea: self.asked_for_idea.get(),
        };
        Some(work.address(puzzle))
    }
}

fn progress_for(solved: PuzzleLink) -> CourseProgress {
    match solved {
        PuzzleLink::Ladder { rung, seed } => CourseProgress {
            puzzles: [(rung_number(rung), [seed].into())].into(),
            ..CourseProgress::default()
        },
        PuzzleLink::Daily(date) => CourseProgress {
            days: date.iter().map(ToString::to_string).collect(),
            ..CourseProgress::default()
        },
    }
}
