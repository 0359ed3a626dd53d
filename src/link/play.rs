//! A game as a link: its setup and its moves, replayed by the code that plays them.

use std::fmt::Write;

use nim_solver::text::{excerpt, whole_number};
use nim_solver::{Convention, Move, Ruleset};

use super::query::{Address, Query};
use super::{Link, LinkError};
use crate::game::{Action, Game, Player, Setup, Starter, Terms, opponent_word, parse_opponent};

pub(super) fn read(query: &Query, fresh_seed: u64) -> Result<Link, LinkError> {
    let usual = Terms::default();
    let named =
        query.read("first", |word| Starter::from_word(word).ok_or("Use you, computer or ask."))?;
    let first = named.unwrap_or(usual.starter);
    let opponent = |word: &str| {
        parse_opponent(word).map_err(|cause| format!("{cause} For two people, use human."))
    };
    let terms = Terms {
        ruleset: query.read("game", str::parse)?.unwrap_or(usual.ruleset),
        convention: query.read("rule", str::parse)?.unwrap_or(usual.convention),
        opponent: query.read("vs", opponent)?.unwrap_or(usual.opponent),
        starter: if query.switch("ask")? == Some(true) { Starter::Ask } else { first },
    };
    let opening = query.read("heaps", str::parse)?;
    let seed = query.read("seed", whole_number)?.unwrap_or(fresh_seed);
    let preface = if opening.is_none() { "Left out, it means 1, 2, 3. " } else { "" };
    let mut game = Game::new(Setup { terms, opening: opening.unwrap_or_default(), seed })
        .map_err(|cause| LinkError::part("heaps", &format_args!("{preface}{cause}")))?;

    let step = |game: Game, key: &'static str, action: Action| {
        game.then(action).map_err(|cause| LinkError::part(key, &cause))
    };
    if game.first().is_none() && named.is_some_and(|first| first != Starter::Ask) {
        game = step(game, "first", Action::ChooseFirst { computer: first == Starter::Computer })?;
    }
    let moves = query.get("moves")?.unwrap_or_default().split(',');
    for (number, text) in (1..).zip(moves.filter(|text| !text.trim().is_empty())) {
        game = replay(game, text).map_err(|cause| {
            LinkError::part("moves", &format_args!("Move {number}, “{}”: {cause}", excerpt(text)))
        })?;
    }
    if let Some(moves) = query.read("at", whole_number)? {
        game = step(game, "at", Action::Visit(moves.try_into().unwrap_or(usize::MAX)))?;
    }
    if query.switch("assisted")? == Some(true) {
        game = step(game, "assisted", Action::MarkAssisted)?;
    }
    let id = |text: &str| whole_number(text).ok()?.try_into().ok();
    if let Some(id) = query.read("id", |text| id(text).ok_or("It is not a game’s ID."))? {
        game = step(game, "id", Action::Identify(id))?;
    }
    // A game that arrives finished was not played here, so it does not count.
    if query.switch("tallied")? == Some(true) || game.winner().is_some() {
        game = step(game, "tallied", Action::MarkTallied)?;
    }
    Ok(Link::Play { game, lens: query.switch("lens")? })
}

/// A move is `pile-quantity`, with `-start` where a row can split.
fn replay(game: Game, text: &str) -> Result<Game, String> {
    let number = |part: &str| u32::try_from(whole_number(part).ok()?).ok();
    let numbers: Option<Vec<u32>> = text.split('-').map(number).collect();
    let (pile, take, left) = match (numbers.as_deref(), game.ruleset().can_split()) {
        (Some(&[pile, take]), false) => {
            (pile, take, game.piles().count(pile as usize).saturating_sub(take))
        }
        (Some(&[pile, take, start @ 1..=u32::MAX]), true) => (pile, take, start - 1),
        (_, false) => return Err("Write a move as pile-quantity, such as 2-1.".into()),
        (_, true) => return Err("Write a move as pile-quantity-start, such as 0-2-1.".into()),
    };
    let play = Move { pile: pile as usize, take, left };
    let action =
        game.computers_dice().map_or(Action::Play(play), |dice| Action::Reply { play, dice });
    game.then(action).map_err(|refusal| refusal.to_string())
}

fn position(ruleset: &Ruleset, convention: Convention, heaps: &[u32]) -> Address {
    let sizes: Vec<String> = heaps.iter().map(u32::to_string).collect();
    let mut address = Address::of_view("play");
    address.add("game", ruleset);
    address.add("heaps", &sizes.join(","));
    address.add("rule", &convention);
    address
}

/// A link to a position, for two people to play from.
pub fn opening_address(ruleset: &Ruleset, convention: Convention, heaps: &[u32]) -> String {
    position(ruleset, convention, heaps).finish()
}

/// The game for this player's own address bar, with the marks that a reload must not forget.
pub fn play_address(game: &Game, lens: bool) -> String {
    let mut address = unmarked(game, lens);
    for (key, is_on) in [("assisted", game.is_assisted()), ("tallied", game.is_tallied())] {
        if is_on {
            address.add(key, &"on");
        }
    }
    if let Some(id) = game.id() {
        address.add("id", &id);
    }
    address.finish()
}

/// The game for someone else, who has had no help and no result from it.
pub fn shared_address(game: &Game, lens: bool) -> String {
    unmarked(game, lens).finish()
}

fn unmarked(game: &Game, lens: bool) -> Address {
    let Setup { terms, opening, seed } = &**game.setup();
    let mut address = position(&terms.ruleset, terms.convention, opening.heaps());
    address.add("vs", &opponent_word(terms.opponent));
    let first = match game.first() {
        Some(Player::You) => Starter::You,
        Some(Player::Computer) => Starter::Computer,
        _ => terms.starter,
    };
    if terms.opponent.is_some() || first != Starter::You {
        address.add("first", &first.word());
    }
    if first != terms.starter {
        address.add("ask", &"on");
    }
    address.add("lens", &if lens { "on" } else { "off" });
    if terms.opponent.is_some() {
        address.add("seed", seed);
    }
    if game.played() > 0 {
        address.add("moves", &moves_text(game));
    }
    if game.is_visiting() {
        address.add("at", &game.shown());
    }
    address
}

fn moves_text(game: &Game) -> String {
    let (mut text, with_start) = (String::new(), game.ruleset().can_split());
    for Move { pile, take, left } in game.log().map(|entry| entry.play) {
        let _ = write!(text, "{}{pile}-{take}", if text.is_empty() { "" } else { "," });
        if with_start {
            let _ = write!(text, "-{}", left + 1);
        }
    }
    text
}
