//! What is settled before the first move.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use nim_solver::text::TextError;
use nim_solver::{Level, Position, Rules};

use crate::games::interface::{Depiction, Naming, Shown};
use crate::games::openings::{self, first_rules, usual_opening};
use crate::games::ready::ReadyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    A,
    B,
    You,
    Computer,
}

impl Player {
    /// The word for this player in the page contract, and for messages to select on.
    pub fn word(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::You => "you",
            Self::Computer => "computer",
        }
    }
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

/// Who starts against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    You,
    Computer,
    /// The player decides after seeing the opening.
    Ask,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::You, Self::Computer, Self::Ask];

    /// Its text form, in links and in storage.
    pub fn word(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Ask => "ask",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|starter| word.trim().eq_ignore_ascii_case(starter.word()))
    }
}

/// Who sits across the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person, at the same screen.
    Friend,
    Level(Level),
    /// The machine that learns. It moves as [`Player::Computer`], and may give up.
    Machine,
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    pub fn is_friend(self) -> bool {
        self == Self::Friend
    }
}

/// Its text form, in links and in storage.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Friend => f.write_str("human"),
            Self::Level(level) => level.fmt(f),
            Self::Machine => f.write_str("machine"),
        }
    }
}

/// The machine has a page of its own, so no link to Play can name it.
impl FromStr for Opponent {
    type Err = TextError;

    fn from_str(word: &str) -> Result<Self, TextError> {
        if word.trim().eq_ignore_ascii_case("human") {
            Ok(Self::Friend)
        } else {
            word.parse().map(Self::Level)
        }
    }
}

/// The rules, the opponent and who starts: all that a player chooses apart from the opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOptions {
    pub rules: Rules,
    pub opponent: Opponent,
    pub starter: Starter,
    /// The ready game whose shape every opening has. It is never saved as a setting.
    pub ready: Option<&'static ReadyGame>,
    /// The word of the picture that was chosen. It holds for every opening that it can draw.
    pub picture: Option<&'static str>,
    pub naming: Naming,
}

impl GameOptions {
    /// Options for two people at one screen.
    pub fn of(rules: Rules) -> Self {
        Self {
            rules,
            opponent: Opponent::Friend,
            starter: Starter::You,
            ready: None,
            picture: None,
            naming: Naming::ByNumber,
        }
    }

    /// Whether a game opens with "First or second?". Two people are never asked.
    pub fn asks_who_starts(&self) -> bool {
        !self.opponent.is_friend() && self.starter == Starter::Ask
    }

    /// The word of the picture that is wanted, by the player or else by the ready game.
    pub fn wanted_picture(&self) -> Option<&'static str> {
        self.picture.or(self.ready.and_then(|ready| ready.picture))
    }
}

impl Default for GameOptions {
    fn default() -> Self {
        Self::of(first_rules())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub options: GameOptions,
    /// It is a position under the options' rules.
    pub opening: Arc<Position>,
    /// With the moves so far, this decides every random choice of the computer.
    pub seed: u64,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(GameOptions::default(), usual_opening(&first_rules()), 0)
    }
}

impl Setup {
    /// The options take the opening's rules, and lose a picture that cannot draw it.
    pub fn new(mut options: GameOptions, opening: Position, seed: u64) -> Self {
        let can_draw = |word: &str| openings::depiction(&opening, Some(word)).word() == word;
        options.rules = opening.rules.clone();
        options.picture = options.picture.filter(|word| can_draw(word));
        options.ready = options.ready.filter(|ready| ready.picture.is_none_or(can_draw));
        Self { options, opening: Arc::new(opening), seed }
    }

    /// The same pieces and dice with other options, if their game can have those pieces.
    pub fn with_options(&self, options: GameOptions) -> Option<Self> {
        let opening = self.opening.under(options.rules.clone()).ok()?;
        Some(Self::new(options, opening, self.seed))
    }

    pub fn depiction(&self) -> &'static dyn Depiction {
        openings::depiction(&self.opening, self.options.wanted_picture())
    }

    /// A position of this game, as its picture and its sentences take it.
    pub fn show(&self, position: Arc<Position>) -> Shown {
        Shown {
            position,
            naming: self.options.naming,
            ..Shown::new(self.depiction(), self.opening.clone())
        }
    }

    /// The ready game that this is, unless its moves or its piles have been changed.
    pub fn unchanged_ready(&self) -> Option<&'static ReadyGame> {
        let is_unchanged = |ready: &&ReadyGame| {
            ready.picture.is_some()
                || (ready.ruleset() == self.options.rules.ruleset && ready.fits(&self.opening))
        };
        self.options.ready.filter(is_unchanged)
    }

    /// The word for a player that messages select on.
    pub fn word_for(&self, player: Player) -> &'static str {
        let is_machine = player == Player::Computer && self.options.opponent == Opponent::Machine;
        if is_machine { "machine" } else { player.word() }
    }
}
