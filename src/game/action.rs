//! The one transition function. No action erases a move: leaving a line begins another.

use std::sync::Arc;

use nim_solver::AnyMove;

use super::error::ActionError;
use super::line::{Line, MAX_LINES};
use super::setup::{GameOptions, Opponent, Player, Setup};
use super::state::{Game, LineCursor, Tallied};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    ChooseFirst {
        computer: bool,
    },
    /// Goes back to the question of who starts.
    ChooseAgain,
    /// A person's move.
    Play(AnyMove),
    /// The computer's move, with the dice of the position that it was chosen for.
    Reply {
        play: AnyMove,
        dice: u64,
    },
    /// The machine gives up, in place of its move.
    Resign,
    /// Shows the same game in the picture with this word.
    ChoosePicture(&'static str),
    Undo,
    Redo,
    /// Shows the position after this many moves, and keeps the log.
    Visit(usize),
    /// Plays on from the position on the board.
    PlayFromHere,
    /// Goes back to before the move at this index.
    Retry(usize),
    /// Goes to the end of this line.
    Follow(usize),
    /// The worker has found that the position on the board has no move.
    NoMoveLeft,
    MarkAssisted,
    MarkTallied(Tallied),
    /// Gives the game the ID by which the tally knows it.
    Identify(u32),
}

impl Game {
    /// Gives the game after `action`. An action that is refused changes nothing.
    pub fn apply(&self, action: Action) -> Result<Self, ActionError> {
        self.clone().then(action)
    }

    /// The action by which whoever is to move makes this move.
    pub fn action_for(&self, play: AnyMove) -> Action {
        match self.computers_dice() {
            Some(dice) => Action::Reply { play, dice },
            None => Action::Play(play),
        }
    }

    /// Does the same as [`Self::apply`] without a copy, for a caller that is done with this game.
    pub fn then(mut self, action: Action) -> Result<Self, ActionError> {
        let place_before = (self.cursor.line, self.shown());
        match action {
            Action::ChooseFirst { .. } if self.first.is_some() => {
                return Err(ActionError::StarterDecided);
            }
            Action::ChooseFirst { computer } => {
                self.first = Some(if computer { Player::Computer } else { Player::You });
            }
            Action::ChooseAgain => self.choose_again()?,
            Action::Play(play) => self.record(self.person_to_move()?, play)?,
            Action::Reply { play, dice } if self.computers_dice() == Some(dice) => {
                self.record(Player::Computer, play)?;
            }
            Action::Resign
                if self.setup.options.opponent == Opponent::Machine
                    && self.computers_dice().is_some() =>
            {
                self.is_resigned = true;
            }
            Action::Reply { .. } | Action::Resign => return Err(ActionError::StaleReply),
            Action::ChoosePicture(word) => {
                let options = GameOptions { picture: Some(word), ..self.setup.options.clone() };
                self.setup = Arc::new(Setup { options, ..Setup::clone(&self.setup) });
            }
            Action::Undo => match self.undo_target() {
                Some(moves) => self.rewind(moves),
                None => self.choose_again()?,
            },
            Action::Redo => self.redo()?,
            Action::Visit(moves) if moves <= self.played => self.visit(moves),
            Action::PlayFromHere if self.is_visiting() => self.rewind(self.shown()),
            Action::Retry(index) if index < self.played => {
                self.rewind(index);
                self.cursor.retry = Some(index);
            }
            Action::Follow(line) if line < self.lines.len() => self.follow(line),
            Action::Visit(_) | Action::PlayFromHere | Action::Retry(_) | Action::Follow(_) => {
                return Err(ActionError::NoSuchMove);
            }
            Action::NoMoveLeft => self.end()?,
            Action::MarkAssisted => self.assisted = true,
            Action::MarkTallied(tallied) => self.tallied = self.tallied.or(Some(tallied)),
            Action::Identify(id) => self.id = self.id.or(Some(id)),
        }
        if place_before != (self.cursor.line, self.shown()) {
            self.position = self.line().position_after(&self.setup, self.shown());
        }
        Ok(self)
    }

    /// Replaces the lines with those of a link. The line at the cursor must begin with the moves so far.
    pub fn with_lines(mut self, lines: Vec<Line>, cursor: LineCursor) -> Result<Self, ActionError> {
        if lines.len() > MAX_LINES {
            return Err(ActionError::LineLimit);
        }
        let holds_log = |line: &Line| line.shared_with(self.line()) >= self.played;
        let is_finished = |home: usize| lines.get(home).is_some_and(Line::may_be_finished);
        if !lines.get(cursor.line).is_some_and(holds_log)
            || !cursor.home.is_none_or(is_finished)
            || cursor.retry.is_some_and(|index| index > self.played)
        {
            return Err(ActionError::NoSuchMove);
        }
        (self.lines, self.cursor) = (lines.into_iter().map(Arc::new).collect(), cursor);
        Ok(self)
    }

    fn record(&mut self, actor: Player, play: AnyMove) -> Result<(), ActionError> {
        if self.is_visiting() {
            self.rewind(self.shown());
        }
        let (at, current) = (self.played, self.cursor.line);
        let mut longer = self.line().prefix(at);
        longer.push(&self.setup, &mut self.position.clone(), actor, play)?;
        let has_it = |&line: &usize| {
            self.lines[line]
                .get(at)
                .zip(longer.last())
                .is_some_and(|(old, new)| old.is_same_move(new))
        };
        if let Some(line) = [current].into_iter().chain(0..self.lines.len()).find(has_it) {
            self.cursor.line = line;
        } else if at == self.line().len() {
            self.lines[current] = Arc::new(longer);
        } else if self.lines.len() < MAX_LINES {
            self.cursor.line = self.lines.len();
            self.lines.push(Arc::new(longer));
        } else {
            return Err(ActionError::LineLimit);
        }
        self.advance(at + 1);
        Ok(())
    }

    fn end(&mut self) -> Result<(), ActionError> {
        if self.has_move().is_some() || self.shown() < self.line().len() {
            return Err(ActionError::NoSuchMove);
        }
        self.is_unplayable = self.line().is_empty();
        Arc::make_mut(&mut self.lines[self.cursor.line]).end(&self.setup);
        self.advance(self.played);
        Ok(())
    }

    fn choose_again(&mut self) -> Result<(), ActionError> {
        if !self.chose_starter() {
            return Err(ActionError::NothingToUndo);
        }
        self.rewind(0);
        (self.first, self.cursor.retry) = (None, None);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), ActionError> {
        let mut target = self.redo_target().ok_or(ActionError::NothingToRedo)?;
        if self.first.is_none() {
            self.first = self.line().starter();
            // Going first was one decision, and the first move another.
            target = usize::from(self.first == Some(Player::Computer));
        }
        self.advance(self.played.max(target));
        self.visit(target);
        Ok(())
    }

    fn follow(&mut self, line: usize) {
        self.leave();
        (self.cursor.line, self.cursor.retry) = (line, None);
        self.first = self.line().starter().or(self.first);
        self.advance(self.line().len());
    }

    fn advance(&mut self, moves: usize) {
        (self.played, self.visiting) = (moves, None);
        if self.cursor.home == Some(self.cursor.line) && self.winner().is_some() {
            (self.cursor.home, self.cursor.retry) = (None, None);
        }
    }

    fn rewind(&mut self, moves: usize) {
        self.leave();
        (self.played, self.visiting, self.assisted) = (moves, None, true);
        self.cursor.retry.take_if(|index| moves < *index);
    }

    fn leave(&mut self) {
        self.cursor.home = self.cursor.home.or(self.winner().and(Some(self.cursor.line)));
    }

    fn visit(&mut self, moves: usize) {
        self.visiting = (moves < self.played).then_some(moves);
    }
}
