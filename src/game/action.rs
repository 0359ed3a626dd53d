//! The one transition function.

use std::sync::Arc;

use nim_solver::{Convention, IllegalMove, Move};

use super::{Draft, Entry, Game, Line, MAX_MOVES, Phase, Player, Refusal, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Setup),
    Reset,
    ChooseFirst {
        computer: bool,
    },
    Select(usize),
    TypeQuantity(String),
    TypeStart(String),
    /// Makes the move in the form.
    Submit,
    /// A person's move.
    Play(Move),
    /// The computer's move, with the dice of the position that it was chosen for.
    Reply {
        play: Move,
        dice: u64,
    },
    Undo,
    Redo,
    /// Shows the position after this many moves, and keeps the log.
    Visit(usize),
    /// Drops the moves after the position on the board.
    PlayFromHere,
    /// Goes back to before the move at this index, and keeps the game to return to.
    Retry(usize),
    EndRetry,
    MarkAssisted,
    MarkTallied,
    /// Gives the game the ID by which the tally knows it.
    Identify(u32),
}

impl Game {
    /// The game after `action`. A refusal leaves no trace.
    pub fn apply(&self, action: Action) -> Result<Self, Refusal> {
        self.clone().then(action)
    }

    /// As [`Self::apply`], for a caller that is done with this game. A long replay copies nothing.
    pub fn then(mut self, action: Action) -> Result<Self, Refusal> {
        match action {
            Action::Start(setup) => return Self::new(setup),
            Action::Reset => return Ok(Self::fresh(self.setup)),
            Action::ChooseFirst { .. } if self.first.is_some() => {
                return Err(Refusal::StarterDecided);
            }
            Action::ChooseFirst { computer } => {
                self.first = Some(if computer { Player::Computer } else { Player::You });
                self.line = Line::default();
            }
            Action::Select(pile) => self.draft = self.selection(pile)?,
            Action::TypeQuantity(text) => self.draft.quantity = text,
            Action::TypeStart(text) => self.draft.start = text,
            Action::Submit => self.record(self.person_to_move()?, self.drafted()?)?,
            Action::Play(play) => self.record(self.person_to_move()?, play)?,
            Action::Reply { play, dice } if self.computers_dice() == Some(dice) => {
                self.record(Player::Computer, play)?;
            }
            Action::Reply { .. } => return Err(Refusal::StaleReply),
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::Visit(moves) if moves <= self.played() => self.visit(moves),
            Action::PlayFromHere if self.is_visiting() => self.rewind(self.shown()),
            Action::Retry(index) if index < self.played() => {
                let original =
                    self.retry.take().map_or_else(|| self.line.clone(), |(_, line)| line);
                self.rewind(index);
                self.retry = Some((index, original));
            }
            Action::EndRetry => {
                (_, self.line) = self.retry.take().ok_or(Refusal::NoSuchMove)?;
                self.visit(self.line.played);
            }
            Action::Visit(_) | Action::PlayFromHere | Action::Retry(_) => {
                return Err(Refusal::NoSuchMove);
            }
            Action::MarkAssisted => self.assisted = true,
            Action::MarkTallied => self.tallied = true,
            Action::Identify(id) => self.id = self.id.or(Some(id)),
        }
        Ok(self)
    }

    fn selection(&self, pile: usize) -> Result<Draft, Refusal> {
        self.person_to_move()?;
        match self.piles().get(pile).ok_or(IllegalMove::NoSuchPile)?.count {
            0 => Err(IllegalMove::EmptyPile.into()),
            size if !self.ruleset().has_move(size) => Err(Refusal::DeadPile),
            _ => Ok(Draft { pile: Some(pile), ..Draft::default() }),
        }
    }

    fn record(&mut self, actor: Player, play: Move) -> Result<(), Refusal> {
        let before = self.piles().clone();
        let size = before.get(play.pile).ok_or(IllegalMove::NoSuchPile)?.count;
        self.ruleset().check(size, play)?;
        if self.is_visiting() {
            self.rewind(self.shown());
        }
        let after = before.after(play);
        let result = match (after.has_move(self.ruleset()), self.convention()) {
            (false, Convention::Normal) => Phase::Won(actor),
            (false, Convention::Misere) => Phase::Won(actor.other()),
            (true, _) if self.played() + 1 == MAX_MOVES => Phase::Stopped,
            (true, _) => Phase::Turn(actor.other()),
        };
        let entry = Entry { actor, play, before, after, result, dice: stir(self.dice(), play) };
        self.line.entries.truncate(self.line.played);
        self.line.entries.push(Arc::new(entry));
        self.line.played += 1;
        self.draft = Draft::default();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        match self.undo_target() {
            Some(moves) => self.rewind(moves),
            None if self.chose_starter() => {
                self.rewind(0);
                (self.first, self.retry) = (None, None);
            }
            None => return Err(Refusal::NothingToUndo),
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let mut target = self.redo_target().ok_or(Refusal::NothingToRedo)?;
        if self.first.is_none() {
            self.first = self.line.entries.get(0).map(|entry| entry.actor);
            // Going first was one decision, and the first move another.
            target = usize::from(self.first == Some(Player::Computer));
        }
        self.line.played = self.line.played.max(target);
        self.visit(target);
        Ok(())
    }

    fn rewind(&mut self, moves: usize) {
        self.line.played = moves;
        self.retry.take_if(|(index, _)| moves < *index);
        self.assisted = true;
        self.visit(moves);
    }

    fn visit(&mut self, moves: usize) {
        self.visiting = (moves < self.line.played).then_some(moves);
        self.draft = Draft::default();
    }
}

/// Folds a move into the dice. Shared links depend on this staying as it is.
fn stir(dice: u64, play: Move) -> u64 {
    [play.pile as u64, play.take.into(), play.left.into()].into_iter().fold(dice, |dice, part| {
        (dice.rotate_left(23) ^ part).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
