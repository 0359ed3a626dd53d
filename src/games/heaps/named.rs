//! The heap games that have a name of their own.

use std::sync::LazyLock;

use nim_solver::HeapRuleset;

use crate::platform::messages::t;

type Words = fn() -> String;

pub struct Named {
    ruleset: HeapRuleset,
    pub name: Words,
    /// Its rule in one sentence.
    pub rule: Words,
}

static NAMED: LazyLock<Vec<Named>> = LazyLock::new(|| {
    let games: [(&str, Words, Words); 12] = [
        ("kayles", || t!("game-kayles"), || t!("game-kayles-rule")),
        ("octal:0.137", || t!("game-dawsons-chess"), || t!("game-dawsons-chess-rule")),
        ("octal:0.07", || t!("game-dawsons-kayles"), || t!("game-dawsons-kayles-rule")),
        ("octal:0.007", || t!("game-treblecross"), || t!("game-treblecross-rule")),
        ("octal:0.6", || t!("game-officers"), || t!("game-officers-rule")),
        ("octal:0.15", || t!("game-guiles"), || t!("game-guiles-rule")),
        ("grundy", || t!("game-grundy"), || t!("game-grundy-rule")),
        ("lasker", || t!("game-lasker"), || t!("game-lasker-rule")),
        ("squares", || t!("game-squares"), || t!("game-squares-rule")),
        ("take:prime(k)", || t!("game-primes"), || t!("game-primes-rule")),
        ("take:n%k=0", || t!("game-divisors"), || t!("game-divisors-rule")),
        ("take:2*k<=n", || t!("game-half"), || t!("game-half-rule")),
    ];
    let named = |(game, name, rule): (&str, Words, Words)| {
        Some(Named { ruleset: game.parse().ok()?, name, rule })
    };
    games.into_iter().filter_map(named).collect()
});

pub fn find(ruleset: &HeapRuleset) -> Option<&'static Named> {
    NAMED.iter().find(|game| game.ruleset == *ruleset)
}
