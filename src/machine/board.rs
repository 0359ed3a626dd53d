//! The visitor's game against the machine.

use leptos::prelude::*;
use nim_solver::Play;
use nim_worker::machine::{DrawBead, Run, VisitorGame};

use super::link::new_game;
use crate::game::{Action, Game};
use crate::platform::browser;
use crate::platform::reactive::{ResettingSignal, SharedSignal};
use crate::platform::worker::{Connection, Task};
use crate::table::active_game::ActiveGame;
use crate::table::{GameState, TableState};

const DRAW_DELAY_MILLISECONDS: u64 = 350;
/// This leaves a child time to see the bead, and to read what it says.
const MOVE_DELAY_MILLISECONDS: u64 = 1400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    /// The game on the board has been added to the run.
    Finished,
    /// The machine is playing its teacher, or has just done so.
    Training,
}

#[derive(Clone, Copy)]
pub struct VisitorBoard {
    pub table: TableState,
    run: SharedSignal<Run>,
    pub activity: SharedSignal<Activity>,
    /// The move that the machine has drawn, and is about to make.
    pub drawn: ResettingSignal<Option<Play>>,
}

impl VisitorBoard {
    /// The machine moves only while `is_ready` says that it has been worked out.
    pub fn new(
        connection: Connection,
        task: Task,
        run: SharedSignal<Run>,
        is_ready: Memo<bool>,
    ) -> Self {
        let game = GameState::new(connection.task(), Callback::new(|_| true));
        // The table's own computer always waits, because the machine moves in its place.
        let table = TableState::new(&game, true.into());
        let board = Self {
            table,
            run,
            activity: SharedSignal::new(Activity::Playing),
            drawn: table.computer().marked,
        };
        let is_playing = move || board.activity.get() == Activity::Playing && is_ready.get();
        let dice = Memo::new(move |_| game.with(Game::computers_dice).filter(|_| is_playing()));
        let draw = task
            .watch(move || dice.get().map(|_| DrawBead { run: run.get(), board: game.position() }));
        let reply =
            Memo::new(move |_| Some((game.version.get(), dice.get()?, draw.get().answer?.ok()?)));
        Effect::new(move || match reply.get() {
            Some((_, dice, Some(play))) => {
                browser::after(DRAW_DELAY_MILLISECONDS, move || board.drawn.set(Some(play)));
                browser::after(MOVE_DELAY_MILLISECONDS, move || {
                    _ = game.send(Action::Reply { play, dice })
                });
            }
            Some((.., None)) => browser::after(MOVE_DELAY_MILLISECONDS, move || board.finish()),
            None => {}
        });
        Effect::new(move || {
            if is_playing() && game.with(Game::winner).is_some() {
                board.finish();
            }
        });
        board
    }

    /// Sets up a new game, and makes these moves in it.
    pub fn start(self, moves: &[Play]) {
        let replay = |game: Game, &play: &Play| {
            let action = game.action_for(play);
            game.then(action)
        };
        let game = new_game(&self.run.read_untracked())
            .and_then(|game| moves.iter().try_fold(game, replay))
            .unwrap_or_default();
        self.table.game().open(ActiveGame {
            key: browser::random_id(),
            game,
            hides_help: true,
            ..ActiveGame::default()
        });
        self.activity.set(Activity::Playing);
    }

    /// Training changes the cups, so a game that was begun with the old ones cannot go on.
    pub fn put_away(self) {
        self.start(&[]);
        self.activity.set(Activity::Training);
    }

    fn moves(self) -> Vec<Play> {
        self.table.game().with(|game| game.log().map(|entry| entry.play).collect())
    }

    pub fn unfinished_moves(self) -> Vec<Play> {
        if self.activity.get() == Activity::Playing { self.moves() } else { Vec::new() }
    }

    fn finish(self) {
        let plays = untrack(|| self.moves());
        self.activity.set(Activity::Finished);
        self.run.update(|run| {
            run.visitor_games.push(VisitorGame { after_training: run.training, plays })
        });
    }
}
