//! A machine's games, and the measure of what it has learned from them.

use std::collections::HashSet;
use std::sync::Arc;

use super::answer_key::AnswerKey;
use super::cups::{Cups, Drawn, Learner};
use super::graph::GameGraph;
use crate::dice::Dice;
use crate::{AnyMove, Level, Position};

/// Whom a machine trains against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Teacher {
    /// One of the computer's levels. Here Perfect moves at random when it is lost.
    Level(Level),
    /// It plays both sides from the same cups, and learns from both.
    Itself,
}

/// All that decides what a machine learns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Settings {
    /// How it learns.
    pub learner: Learner,
    /// Whom it trains against.
    pub teacher: Teacher,
    /// Whether it makes the first move. Against itself, this says whose wins are counted.
    pub starts: bool,
    /// The seed of all the dice.
    pub seed: u64,
}

/// How a machine stood after some games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sample {
    /// The games that it had played.
    pub games: u32,
    /// See [`Machine::skill`].
    pub skill: f64,
    /// The share that it won of its last [`Machine::RECENT_GAMES`], or of all if there are fewer.
    pub recent_wins: f64,
}

/// One move of a cup.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bead {
    /// The number of the position that the move leads to.
    pub target: usize,
    /// How many beads the move has, or its Q-value.
    pub weight: f64,
    /// The chance that the machine plays it, when it does not explore.
    pub chance: f64,
    /// Whether it is a winning move.
    pub wins: bool,
}

/// A move that the machine drew, as the numbers of two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    /// The cup.
    pub from: usize,
    /// What the move left.
    pub to: usize,
}

/// How a game went for the machine's own side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// Its moves, in order.
    pub draws: Vec<Draw>,
    /// Whether it won.
    pub has_won: bool,
}

/// A game that this machine cannot have played, or that is not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This machine cannot have played that game.")]
pub struct NotItsGame;

/// A learner with its cups, and the history of its games.
#[derive(Clone, Debug)]
pub struct Machine {
    graph: Arc<GameGraph>,
    key: Arc<AnswerKey>,
    settings: Settings,
    cups: Cups,
    /// The moves that each side has drawn in the latest game. The machine's own side is first.
    drawn: [Vec<Drawn>; 2],
    /// One bit for each game, set for a win. The latest game has the lowest bit.
    results: u32,
    games: u32,
    losses: u32,
    curve: Vec<Sample>,
}

impl Machine {
    /// How many games count as recent.
    pub const RECENT_GAMES: u32 = 20;

    /// A machine that has played no game.
    pub fn new(graph: Arc<GameGraph>, settings: Settings) -> Self {
        let (key, cups) = (Arc::new(AnswerKey::of(&graph)), Cups::new(settings.learner, &graph));
        let mut machine = Self {
            graph,
            key,
            settings,
            cups,
            drawn: Default::default(),
            results: 0,
            games: 0,
            losses: 0,
            curve: Vec::new(),
        };
        machine.curve.push(machine.sample());
        machine
    }

    /// Its game.
    pub fn graph(&self) -> &Arc<GameGraph> {
        &self.graph
    }

    /// How many games it has played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many of them it has lost.
    pub fn losses(&self) -> u32 {
        self.losses
    }

    /// Each game has dice of its own, so training in several parts gives the same machine as in one.
    fn dice(&self, salt: usize) -> Dice {
        Dice::new(
            self.settings.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)
                ^ (u64::from(self.games) << 20 | salt as u64),
        )
    }

    /// Plays one game against its teacher, and learns from it.
    pub fn train(&mut self) {
        let (mut dice, mut position, mut side) =
            (self.dice(0), 0, usize::from(!self.settings.starts));
        self.drawn.iter_mut().for_each(Vec::clear);
        let mover_has_won = loop {
            let moves = self.graph.moves_from(position);
            if moves.is_empty() {
                break self.graph.stuck_player_wins();
            }
            let move_number = match self.settings.teacher {
                Teacher::Level(level) if side == 1 => {
                    self.teachers_move(level, position, &mut dice)
                }
                _ => {
                    let Some(move_number) = self.cups.draw(moves, true, &mut dice) else {
                        break false;
                    };
                    self.drawn[side].push(Drawn { position, move_number });
                    move_number
                }
            };
            (position, side) = (self.graph.target(move_number), 1 - side);
        };
        self.finish_game(mover_has_won == (side == 0));
    }

    fn teachers_move(&self, level: Level, position: usize, dice: &mut Dice) -> usize {
        let tries_to_win = level.tries_to_win(dice);
        let is_liked = |&play: &usize| match level {
            Level::Counter => self.graph.has_even_total(self.graph.target(play)),
            _ => tries_to_win && self.key.is_winning(&self.graph, play),
        };
        let moves = self.graph.moves_from(position);
        let liked: Vec<usize> = moves.clone().filter(is_liked).collect();
        dice.pick(&liked).unwrap_or_else(|| moves.start + dice.below(moves.len() as u64) as usize)
    }

    /// Its move against a person, with no exploring. It gives `None` if it resigns, or has no cup for
    /// this position.
    pub fn draw(&self, board: &Position) -> Option<AnyMove> {
        let position = self.graph.number_of(board)?;
        self.graph.play_on(
            board,
            self.cups.draw(self.graph.moves_from(position), false, &mut self.dice(position))?,
        )
    }

    /// Learns from a game against a person. `plays` are the moves of both. A game that stops early must
    /// stop at an empty cup, where the machine resigned.
    ///
    /// # Errors
    /// If the game is not finished, or has a move that is illegal or that the machine has no bead for.
    pub fn learn_from(&mut self, opening: &Position, plays: &[AnyMove]) -> Result<(), NotItsGame> {
        let (mut board, mut position, mut is_its_turn, mut drawn) =
            (opening.clone(), 0, self.settings.starts, Vec::new());
        let options = |position: usize| {
            self.cups.shares(self.graph.moves_from(position)).filter(|&(_, share)| share > 0)
        };
        for play in plays {
            board = board.after(play).or(Err(NotItsGame))?;
            let next = self.graph.number_of(&board).ok_or(NotItsGame)?;
            if is_its_turn {
                let (move_number, _) = options(position)
                    .find(|&(play, _)| self.graph.target(play) == next)
                    .ok_or(NotItsGame)?;
                drawn.push(Drawn { position, move_number });
            }
            (position, is_its_turn) = (next, !is_its_turn);
        }
        let has_won = match self.graph.moves_from(position) {
            none if none.is_empty() => self.graph.stuck_player_wins() == is_its_turn,
            _ if is_its_turn && options(position).next().is_none() => false,
            _ => return Err(NotItsGame),
        };
        self.drawn = [drawn, Vec::new()];
        self.finish_game(has_won);
        Ok(())
    }

    fn finish_game(&mut self, has_won: bool) {
        self.cups.learn(&self.graph, &self.drawn[0], has_won);
        self.cups.learn(&self.graph, &self.drawn[1], !has_won);
        self.games += 1;
        self.losses += u32::from(!has_won);
        self.results = self.results << 1 | u32::from(has_won);
        if is_sampled(self.games) {
            self.curve.push(self.sample());
        }
    }

    /// Its latest game, if it has played one.
    pub fn last_game(&self) -> Option<GameRecord> {
        let draws = self.drawn[0]
            .iter()
            .map(|draw| Draw { from: draw.position, to: self.graph.target(draw.move_number) });
        (self.games > 0)
            .then(|| GameRecord { draws: draws.collect(), has_won: self.results & 1 == 1 })
    }

    /// The moves of one position.
    pub fn cup(&self, position: usize) -> impl Iterator<Item = Bead> {
        let shares = self.cups.shares(self.graph.moves_from(position));
        let total = shares.clone().map(|(_, share)| share).sum::<u64>().max(1);
        shares.map(move |(play, share)| Bead {
            target: self.graph.target(play),
            weight: self.cups.weights[play],
            chance: share as f64 / total as f64,
            wins: self.key.is_winning(&self.graph, play),
        })
    }

    /// The numbers of the positions in which some move wins.
    pub fn won_positions(&self) -> impl Iterator<Item = usize> {
        (0..self.graph.positions()).filter(|&position| {
            self.key.wins[position] && !self.graph.moves_from(position).is_empty()
        })
    }

    /// Whether it might play a move that loses.
    pub fn may_go_wrong(&self, position: usize) -> bool {
        self.cup(position).any(|bead| bead.chance > 0.0 && !bead.wins)
    }

    /// The exact chance that it plays a winning move without exploring, averaged over the won positions.
    /// It is 1 in a game that has none.
    pub fn skill(&self) -> f64 {
        let (mut sum, mut count) = (0.0, 0_u32);
        for position in self.won_positions() {
            sum += 1.0
                - self.cup(position).filter(|bead| !bead.wins).map(|bead| bead.chance).sum::<f64>();
            count += 1;
        }
        if count == 0 { 1.0 } else { (sum / f64::from(count)).max(0.0) }
    }

    /// Whether perfect play would win its side of the opening.
    pub fn could_be_safe(&self) -> bool {
        self.key.wins[0] == self.settings.starts
    }

    /// Whether no opponent can beat it from the opening, when it does not explore.
    pub fn is_safe(&self) -> bool {
        let replies =
            |position: usize| self.graph.moves_from(position).map(|play| self.graph.target(play));
        let mut waiting: Vec<usize> =
            if self.settings.starts { vec![0] } else { replies(0).collect() };
        let mut answered = HashSet::new();
        while let Some(position) = waiting.pop() {
            if !self.key.wins[position] || self.may_go_wrong(position) {
                return false;
            }
            let played =
                self.cup(position).filter(|bead| bead.chance > 0.0 && answered.insert(bead.target));
            waiting.extend(played.flat_map(|bead| replies(bead.target)));
        }
        self.could_be_safe()
    }

    fn sample(&self) -> Sample {
        let wins = (self.results & ((1 << Self::RECENT_GAMES) - 1)).count_ones();
        Sample {
            games: self.games,
            skill: self.skill(),
            recent_wins: f64::from(wins) / f64::from(self.games.clamp(1, Self::RECENT_GAMES)),
        }
    }

    /// Its skill and its recent wins: after each of its first games, then ever more seldom, and now.
    pub fn curve(&self) -> Vec<Sample> {
        self.curve.iter().copied().chain((!is_sampled(self.games)).then(|| self.sample())).collect()
    }
}

/// A sample looks at every move, so there are only twelve for each power of ten.
fn is_sampled(games: u32) -> bool {
    let unit = 10_u32.pow(games.max(10).ilog10() - 1);
    games <= 30
        || (games.is_multiple_of(unit) && matches!(games / unit, 12 | 15 | 25)
            || games.is_multiple_of(10 * unit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Convention, Rules, Ruleset};

    #[test]
    fn a_false_answer_key_changes_nothing_that_is_learned() {
        let opening = Position::new(Rules::new(Ruleset::Nim, Convention::Misere), vec![1, 3, 5]);
        let graph = Arc::new(GameGraph::of(&opening).unwrap());
        for learner in [Learner::Remove, Learner::REWARD, Learner::Q] {
            for teacher in [Teacher::Itself, Teacher::Level(Level::Random)] {
                let mut honest = Machine::new(
                    graph.clone(),
                    Settings { learner, teacher, starts: true, seed: 1 },
                );
                let wins = honest.key.wins.iter().map(|wins| !wins).collect();
                let mut misled = Machine { key: Arc::new(AnswerKey { wins }), ..honest.clone() };
                for _ in 0..500 {
                    honest.train();
                    misled.train();
                }
                assert_eq!(honest.cups, misled.cups);
                assert_ne!(honest.cups, Cups::new(learner, &graph));
                assert_ne!(
                    honest.could_be_safe(),
                    misled.could_be_safe(),
                    "the false key must be in use"
                );
            }
        }
    }
}
