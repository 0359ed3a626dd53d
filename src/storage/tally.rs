use super::{Document, Json, VERSION};
use crate::game::{Game, Player, Terms};

/// How many games' IDs are kept, so that a copy of one's address cannot count again.
const IDS_KEPT: usize = 500;

/// The game, the rule and the level, in the words of a link: `nim misere perfect`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup(String);

impl Matchup {
    /// `None` for two people, whose games are not tallied.
    pub fn of(terms: &Terms) -> Option<Self> {
        Some(Self(format!("{} {} {}", terms.ruleset, terms.convention, terms.opponent?)))
    }
}

#[derive(Clone)]
struct Score {
    matchup: Matchup,
    assisted: bool,
    wins: u32,
    losses: u32,
}

/// One finished game.
pub struct GameResult {
    id: u32,
    score: Score,
}

impl GameResult {
    /// `None` unless it is a finished game against the computer, with an ID.
    pub fn of(game: &Game) -> Option<Self> {
        let won = game.winner()? == Player::You;
        let score = Score {
            matchup: Matchup::of(&game.setup().terms)?,
            assisted: game.is_assisted(),
            wins: won.into(),
            losses: (!won).into(),
        };
        Some(Self { id: game.id()?, score })
    }

    pub fn matchup(&self) -> &Matchup {
        &self.score.matchup
    }
}

#[derive(Clone, Default)]
pub struct Tally {
    scores: Vec<Score>,
    /// The IDs of the games counted, newest first.
    counted: Vec<u32>,
}

impl Document for Tally {
    const KEY: &str = "nim-lens.tally";
    const NAME: &str = "results";

    fn read(json: &Json) -> Option<Self> {
        let mut tally = Self::default();
        for score in json.list("scores")? {
            tally.add(&Score {
                matchup: Matchup(score.text("matchup")?),
                assisted: score.flag("assisted")?,
                wins: score.count("wins")?,
                losses: score.count("losses")?,
            });
        }
        if json.has("counted") {
            for id in json.list("counted")? {
                tally.counted.push(id.to_count()?);
            }
        }
        Some(tally)
    }

    fn write(&self) -> Json {
        let scores = self.scores.iter().map(|score| {
            Json::object(&[
                ("matchup", score.matchup.0.as_str().into()),
                ("assisted", score.assisted.into()),
                ("wins", score.wins.into()),
                ("losses", score.losses.into()),
            ])
        });
        Json::object(&[
            ("version", VERSION.into()),
            ("scores", Json::list_of(scores)),
            ("counted", Json::list_of(self.counted.iter().map(|&id| Json::of_count(id)))),
        ])
    }
}

impl Tally {
    /// Wins and losses.
    pub fn score(&self, matchup: &Matchup, assisted: bool) -> (u32, u32) {
        let found = self.scores.iter().find(|s| s.matchup == *matchup && s.assisted == assisted);
        found.map_or((0, 0), |score| (score.wins, score.losses))
    }

    pub fn has_counted(&self, result: &GameResult) -> bool {
        self.counted.contains(&result.id)
    }

    /// Counts those that it has not counted yet.
    pub fn count(&mut self, results: &[GameResult]) {
        for result in results {
            if !self.has_counted(result) {
                self.add(&result.score);
                self.counted.insert(0, result.id);
            }
        }
        self.counted.truncate(IDS_KEPT);
    }

    fn add(&mut self, new: &Score) {
        match self
            .scores
            .iter_mut()
            .find(|s| s.matchup == new.matchup && s.assisted == new.assisted)
        {
            Some(score) => {
                score.wins = score.wins.saturating_add(new.wins);
                score.losses = score.losses.saturating_add(new.losses);
            }
            None => self.scores.push(new.clone()),
        }
    }

    /// Forgets one matchup, or all of them.
    pub fn clear(&mut self, only: Option<&Matchup>) {
        self.scores.retain(|score| only.is_some_and(|matchup| score.matchup != *matchup));
    }
}
