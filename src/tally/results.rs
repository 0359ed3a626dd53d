//! The tally as it is stored.

use std::collections::BTreeSet;

use nim_solver::Level;
use serde::{Deserialize, Serialize};

use super::progress::{CourseProgress, MOST_STARS};
use crate::game::{Game, GameOptions, Player};
use crate::platform::storage::{Document, DocumentKind};

/// How many games' IDs are kept, so that a copy of one's address cannot count again.
const IDS_KEPT: usize = 500;

/// The game, the rule and the level, in the words of a link: `nim misere perfect`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchup(String);

impl Matchup {
    /// A mixed sum is known by its games, each once and in alphabetical order.
    pub const BETWEEN_GAMES: &str = " | ";

    /// Gives `None` for two people, whose games are not tallied.
    pub fn of(options: &GameOptions) -> Option<Self> {
        let games: BTreeSet<String> =
            options.rules.ruleset.components().iter().map(ToString::to_string).collect();
        let games = Vec::from_iter(games).join(Self::BETWEEN_GAMES);
        Some(Self::new(&games, &options.rules.convention.to_string(), options.opponent.level()?))
    }

    pub fn new(game: &str, rule: &str, level: Level) -> Self {
        Self(format!("{game} {rule} {level}"))
    }

    /// Version 2 of the tally kept a passed lesson as a win under a matchup such as `lesson 3`.
    fn lesson_of_version_2(&self) -> Option<u32> {
        self.0.strip_prefix("lesson ")?.parse().ok()
    }

    /// Gives the game and the rule.
    fn game(&self) -> Option<(String, String)> {
        let (game, rule) = self.0.rsplit_once(' ')?.0.rsplit_once(' ')?;
        Some((game.into(), rule.into()))
    }
}

/// The part of the tally to clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    One(Matchup),
    AllGames,
    /// The stars and the solved puzzles.
    Progress,
}

impl Selection {
    pub fn includes(&self, matchup: &Matchup) -> bool {
        match self {
            Self::One(only) => only == matchup,
            Self::AllGames => true,
            Self::Progress => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Score {
    matchup: Matchup,
    assisted: bool,
    wins: u32,
    losses: u32,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: u32,
    pub matchup: Matchup,
    pub assisted: bool,
    pub won: bool,
}

impl GameResult {
    /// Gives `None` unless it is a finished game against the computer, with an ID.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            id: game.id()?,
            matchup: Matchup::of(&game.setup().options)?,
            assisted: game.is_assisted(),
            won: game.winner()? == Player::You,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    scores: Vec<Score>,
    /// The IDs of the games counted, newest first.
    #[serde(default)]
    counted: Vec<u32>,
    /// The newest of those IDs when games were last cleared. It and the older ones may be gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cleared: Option<u32>,
    #[serde(default, skip_serializing_if = "CourseProgress::is_empty")]
    pub progress: CourseProgress,
    /// When the device was last handed to another pupil, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_afresh: Option<u64>,
}

impl Document for Tally {
    const KEY: &str = "nim-lens.tally";
    const KIND: DocumentKind = DocumentKind::Tally;
    const VERSION: u32 = 3;

    /// Version 1 had no lessons. A lesson that was passed in version 2 gets one star.
    fn read(version: u32, text: &str) -> serde_json::Result<Self> {
        let mut tally: Self = serde_json::from_str(text)?;
        if version == 2 {
            let passes = tally.scores.iter().filter(|score| score.wins > 0 && !score.assisted);
            tally.progress.stars = passes
                .filter_map(|score| Some((score.matchup.lesson_of_version_2()?, 1)))
                .collect();
            tally.scores.retain(|score| score.matchup.lesson_of_version_2().is_none());
        }
        if tally.progress.stars.values().any(|stars| !(1..=MOST_STARS).contains(stars)) {
            return Err(serde::de::Error::custom("stars out of range"));
        }
        Ok(tally)
    }
}

impl Tally {
    pub fn record(&self, matchup: &Matchup, assisted: bool) -> Record {
        let scores = self.scores.iter().filter(|s| s.matchup == *matchup && s.assisted == assisted);
        scores.fold(Record::default(), |sum, score| Record {
            wins: sum.wins.saturating_add(score.wins),
            losses: sum.losses.saturating_add(score.losses),
        })
    }

    /// Whether anything is there to clear.
    pub fn has_any(&self, selection: &Selection) -> bool {
        match selection {
            Selection::Progress => !self.progress.is_empty(),
            games => self.scores.iter().any(|score| games.includes(&score.matchup)),
        }
    }

    /// Whether the result of the game with this ID is sure to be among the scores.
    pub fn holds(&self, id: u32) -> bool {
        let mut since_clearing =
            self.counted.iter().take_while(|&&counted| Some(counted) != self.cleared);
        self.has_any(&Selection::AllGames) && since_clearing.any(|&counted| counted == id)
    }

    /// Each game and rule that has a result.
    pub fn games(&self) -> BTreeSet<(String, String)> {
        self.scores.iter().filter_map(|score| score.matchup.game()).collect()
    }

    /// How many games were counted after this one, if it was counted.
    pub fn age(&self, id: u32) -> Option<usize> {
        self.counted.iter().position(|&counted| counted == id)
    }

    /// Counts a result, unless it has been counted.
    pub fn count(&mut self, result: &GameResult) {
        let GameResult { id, matchup, assisted, won } = result.clone();
        if self.age(id).is_some() {
            return;
        }
        let (wins, losses) = (won.into(), (!won).into());
        match self.scores.iter_mut().find(|s| s.matchup == matchup && s.assisted == assisted) {
            Some(score) => {
                score.wins = score.wins.saturating_add(wins);
                score.losses = score.losses.saturating_add(losses);
            }
            None => self.scores.push(Score { matchup, assisted, wins, losses }),
        }
        self.counted.insert(0, id);
        self.counted.truncate(IDS_KEPT);
    }

    /// The IDs stay, so that no other tab puts a cleared result back.
    pub fn clear(&mut self, selection: &Selection) {
        self.scores.retain(|score| !selection.includes(&score.matchup));
        if *selection == Selection::Progress {
            self.progress = CourseProgress::default();
        } else {
            self.cleared = self.counted.first().copied();
        }
    }
}
