//! Which opening a game starts from. One that the app chooses can be won against the computer.

use nim_solver::{Outcome, Position};
use nim_worker::play::{Deal, Verdict};

use crate::game::link::Origin;
use crate::game::{Game, GameOptions, Setup, Starter};
use crate::games::openings::usual_opening;
use crate::games::ready::ReadyGame;

/// No ready game deals a larger pile.
const LARGEST_SOLVED_IN_THE_PAGE: u32 = 200;

/// A request for an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealRequest {
    pub options: GameOptions,
    pub seed: u64,
    /// This opening is used instead of a random one, if it has the wanted outcome.
    pub candidate: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Start(Game),
    Deal(DealRequest),
}

/// What a change of options does to the opening on the table.
pub fn after_change(
    old: &Setup,
    origin: Origin,
    mut options: GameOptions,
    random_seed: u64,
) -> Plan {
    let is_another_game = old.options.rules.ruleset != options.rules.ruleset;
    options.ready = options.ready.filter(|ready| ready.allows(&options.rules.ruleset));
    if options.ready.is_some() {
        // Only another opponent or starter may call for another opening, and never in a race.
        let is_same_rules = old.options.rules == options.rules;
        let has_own_picture = options.ready.is_some_and(|ready| ready.picture.is_some());
        let kept = old.opening.under(options.rules.clone()).ok();
        let game = match origin {
            Origin::Dealt => ready_game(
                options.clone(),
                kept.filter(|_| !is_same_rules || has_own_picture),
                random_seed,
                old.options.starter != options.starter,
            ),
            Origin::Typed | Origin::Linked => same_opening(old, options.clone()),
        };
        match game {
            Some(game) => return Plan::Start(game),
            None => options.ready = None,
        }
    }
    // The lens may have shown who wins this opening, which would answer the question.
    let newly_asks = options.asks_who_starts() && !old.options.asks_who_starts();
    let may_stay = origin == Origin::Typed || !(is_another_game || newly_asks);
    let kept = same_opening(old, options.clone()).filter(|_| may_stay);
    let must_be_winnable =
        origin == Origin::Dealt && !options.opponent.is_friend() && options.starter != Starter::Ask;
    match kept {
        Some(game) if !must_be_winnable => Plan::Start(game),
        kept => {
            let candidate = kept.map(|game| Position::clone(&game.setup().opening));
            Plan::Deal(DealRequest { options, seed: random_seed, candidate })
        }
    }
}

fn same_opening(old: &Setup, options: GameOptions) -> Option<Game> {
    Game::new(old.with_options(options)?).ok()
}

/// What New game does. A ready game keeps a race's target, and any opening that the player set.
pub fn new_game(old: &Setup, origin: Origin, options: GameOptions, seed: u64) -> (Plan, Origin) {
    let is_set = |ready: &ReadyGame| {
        origin == Origin::Typed || !ready.fits(&old.opening) || ready.picture.is_some()
    };
    let kept = options.ready.filter(|&ready| is_set(ready));
    let kept = kept.and_then(|_| old.opening.under(options.rules.clone()).ok());
    let game = match kept.clone() {
        Some(opening) if origin != Origin::Dealt => {
            Game::new(Setup::new(options.clone(), opening, seed)).ok()
        }
        kept => ready_game(options.clone(), kept, seed, false),
    };
    match game {
        Some(game) => (Plan::Start(game), if kept.is_some() { origin } else { Origin::Dealt }),
        None => (
            Plan::Deal(DealRequest::random(GameOptions { ready: None, ..options }, seed)),
            Origin::Dealt,
        ),
    }
}

/// Starts a ready game from the `kept` opening, or else from one of its shape. If the player could not
/// win it, they are asked who starts, unless they have just said so. It gives `None` if the options name
/// no ready game, or the opening has no move.
pub fn ready_game(
    mut options: GameOptions,
    kept: Option<Position>,
    seed: u64,
    chose_starter: bool,
) -> Option<Game> {
    let ready = options.ready?;
    let openings: Vec<Position> =
        kept.map_or_else(|| ready.openings(&options.rules, seed).collect(), |kept| vec![kept]);
    let (mut solver, wanted) =
        (options.rules.solver(), DealRequest::random(options.clone(), seed).wanted());
    // A link can claim that a huge opening was dealt, and that must not be solved in the page.
    let is_small =
        |opening: &Position| opening.heaps.iter().all(|&size| size <= LARGEST_SOLVED_IN_THE_PAGE);
    let fair = openings.iter().find(|opening| {
        wanted.is_none() || (is_small(opening) && opening.outcome(&mut solver).ok() == wanted)
    });
    if fair.is_none() && !chose_starter {
        options.starter = Starter::Ask;
    }
    Game::new(Setup::new(options, fair.or(openings.first())?.clone(), seed)).ok()
}

/// The game of a visit with no link, and the request that makes it a fair one if it may not be.
pub fn first_game(options: GameOptions, seed: u64) -> (Game, Option<DealRequest>) {
    let usual = Setup::new(options.clone(), usual_opening(&options.rules), seed);
    match after_change(&usual, Origin::Dealt, options, seed) {
        Plan::Start(game) => (game, None),
        Plan::Deal(request) => (Game::new(usual).unwrap_or_default(), Some(request)),
    }
}

impl DealRequest {
    pub fn random(options: GameOptions, seed: u64) -> Self {
        Self { options, seed, candidate: None }
    }

    /// The outcome that the opening should have for whoever starts.
    pub fn wanted(&self) -> Option<Outcome> {
        self.options.opponent.level().map(|_| match self.options.starter {
            Starter::You => Outcome::Win,
            Starter::Ask if self.seed.is_multiple_of(2) => Outcome::Win,
            Starter::Ask | Starter::Computer => Outcome::Loss,
        })
    }

    pub fn check(&self) -> Option<Verdict> {
        Some(Verdict { position: self.candidate.clone()? })
    }

    pub fn deal(&self) -> Deal {
        Deal { usual: usual_opening(&self.options.rules), wanted: self.wanted(), seed: self.seed }
    }

    pub fn game(&self, opening: Position) -> Option<Game> {
        Game::new(Setup::new(self.options.clone(), opening, self.seed)).ok()
    }
}
