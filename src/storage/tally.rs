use super::{Document, Json, VERSION};
use crate::game::Terms;

/// The game, the rule and the level, in the words of a link: `nim misere perfect`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup(String);

impl Matchup {
    /// `None` for two people, whose games are not tallied.
    pub fn of(terms: &Terms) -> Option<Self> {
        Some(Self(format!("{} {} {}", terms.ruleset, terms.convention, terms.opponent?)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub matchup: Matchup,
    pub assisted: bool,
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    scores: Vec<Score>,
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
        Json::object(&[("version", VERSION.into()), ("scores", Json::list_of(scores))])
    }
}

impl Tally {
    /// Wins and losses.
    pub fn score(&self, matchup: &Matchup, assisted: bool) -> (u32, u32) {
        let found = self.scores.iter().find(|s| s.matchup == *matchup && s.assisted == assisted);
        found.map_or((0, 0), |score| (score.wins, score.losses))
    }

    pub fn add(&mut self, new: &Score) {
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

    pub fn merge(&mut self, other: &Self) {
        for score in &other.scores {
            self.add(score);
        }
    }

    /// Forgets one matchup, or all of them.
    pub fn clear(&mut self, only: Option<&Matchup>) {
        self.scores.retain(|score| only.is_some_and(|matchup| score.matchup != *matchup));
    }
}
