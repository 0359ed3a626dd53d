//! The game on the table, and the games that were on it before.

use crate::game::link::{Origin, PlayLink};
use crate::game::{Action, ActionError, Game};
use crate::tally::GameResult;

/// A browser keeps about this many steps of history.
const RECENT_GAMES: usize = 50;

/// A game in progress, with the options that its link set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActiveGame {
    /// Tells this game from every other in the tab's history, whatever has happened in it since.
    pub key: u32,
    pub game: Game,
    pub lens: bool,
    pub hides_help: bool,
    pub origin: Origin,
    /// Whether this is the game that a newcomer meets, beside a line on what the site is.
    pub is_welcome: bool,
    /// An empty or a bad address, which stays as it is until the game changes.
    pub kept_address: Option<String>,
}

impl ActiveGame {
    pub fn of_link(link: PlayLink, key: u32, saved_lens: bool) -> Self {
        let PlayLink { game, lens, hides_help, origin } = link;
        let lens = lens.unwrap_or(saved_lens);
        Self { key, game, lens, hides_help, origin, ..Self::default() }
    }

    pub fn link(&self) -> PlayLink {
        let Self { lens, hides_help, origin, .. } = *self;
        PlayLink { game: self.game.clone(), lens: Some(lens), hides_help, origin }
    }

    pub fn address(&self) -> String {
        self.kept_address.clone().unwrap_or_else(|| self.link().own_address())
    }

    /// Gives the next game. Help that a link turned off stays off for as long as its opening stays.
    pub fn followed_by(&self, game: Game, origin: Origin, key: u32) -> Self {
        let hides_help = self.hides_help
            && game.setup().opening.to_string() == self.game.setup().opening.to_string();
        Self { key, game, lens: self.lens, hides_help, origin, ..Self::default() }
    }

    /// Whether replacing this game with `next` would lose moves, or an opening that was typed or linked.
    pub fn would_be_missed(&self, next: &Game) -> bool {
        self.game.has_human_move()
            || (self.origin != Origin::Dealt && self.game.setup() != next.setup())
    }

    /// A game against the computer takes `new_id` at the player's first decision. Only a game with
    /// an ID is counted, so a link that the computer finishes by itself is not.
    pub fn apply(&mut self, action: Action, new_id: u32) -> Result<(), ActionError> {
        let is_decision = matches!(action, Action::Play(_) | Action::ChooseFirst { .. });
        let mut game = self.game.apply(action)?;
        if is_decision
            && game.setup().options.opponent.level().is_some()
            && game.tallied().is_none()
        {
            game = game.then(Action::Identify(new_id))?;
        }
        self.hides_help &= game.winner().is_none();
        (self.game, self.kept_address) = (game, None);
        Ok(())
    }

    /// The result of a finished game that has yet to be counted.
    pub fn uncounted_result(&self) -> Option<GameResult> {
        GameResult::of(&self.game).filter(|_| self.game.tallied().is_none())
    }
}

/// The last address of each recent game. With it Back finds a game as it was left, and not as it was
/// when some older step of the history was written.
#[derive(Debug, Default)]
pub struct RecentGames(Vec<(u32, String)>);

impl RecentGames {
    pub fn put(&mut self, active: &ActiveGame) {
        self.0.retain(|&(key, _)| key != active.key);
        self.0.insert(0, (active.key, active.link().own_address()));
        self.0.truncate(RECENT_GAMES);
    }

    pub fn address_of(&self, key: u32) -> Option<&str> {
        self.0.iter().find(|&&(kept, _)| kept == key).map(|(_, address)| address.as_str())
    }
}
