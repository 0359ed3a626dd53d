//! The catalogue: the one list of games that every picker, page and test reads.
//!
//! Each game has one file here, which implements [`Presentation`] for its type in the solver. Nothing
//! outside this folder names a game or asks its kind. `docs/architecture.md` has the recipe.

pub mod charts;
mod chomp;
pub mod describe;
mod euclid;
mod fibonacci;
pub mod heaps;
pub mod input;
pub mod interface;
mod moore;
mod move_formula;
mod nimble;
pub mod openings;
pub mod ready;
pub mod shared;
mod staircase;
mod wythoff;

use std::sync::LazyLock;

use nim_solver::games::{
    Chomp, Euclid, Fibonacci, Heaps, Moore, MoveFormula, Nimble, Staircase, Wythoff,
};
use nim_solver::{ImpartialGame, Ruleset};

use interface::Presentation;

/// Where a game is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// In Play's picker, and in every menu.
    Picker,
    /// In every menu, as one of the games that a class starts with.
    Class,
    /// In the gallery, and in every menu.
    Gallery,
    /// Nowhere. It stands for a family whose games the reader invents, so that the tests cover those.
    Example,
}

const CATALOGUE: &[CatalogueLine] = &[
    line::<Heaps>("sub:1,2", Shelf::Class),
    line::<Heaps>("sub:1,3,4", Shelf::Class),
    line::<Heaps>("nim", Shelf::Picker),
    line::<Heaps>("kayles", Shelf::Picker),
    line::<Heaps>("sub:1,2,3", Shelf::Picker),
    line::<Wythoff>("wythoff", Shelf::Gallery),
    line::<Chomp>("chomp", Shelf::Gallery),
    line::<Fibonacci>("fibonacci", Shelf::Gallery),
    line::<Staircase>("staircase", Shelf::Gallery),
    line::<Nimble>("nimble", Shelf::Gallery),
    line::<Moore>("moore:2", Shelf::Gallery),
    line::<Euclid>("euclid", Shelf::Gallery),
    line::<Heaps>("octal:0.137", Shelf::Gallery),
    line::<Heaps>("octal:0.07", Shelf::Gallery),
    line::<Heaps>("octal:0.007", Shelf::Gallery),
    line::<Heaps>("octal:0.6", Shelf::Gallery),
    line::<Heaps>("octal:0.15", Shelf::Gallery),
    line::<Heaps>("grundy", Shelf::Gallery),
    line::<Heaps>("lasker", Shelf::Gallery),
    line::<Heaps>("squares", Shelf::Gallery),
    line::<Heaps>("take:prime(k)", Shelf::Gallery),
    line::<Heaps>("take:n%k=0", Shelf::Gallery),
    line::<Heaps>("take:2*k<=n", Shelf::Gallery),
    line::<Heaps>("take:k=20", Shelf::Example),
    line::<Heaps>("split:prime(a) and k<=3", Shelf::Example),
    line::<Heaps>("nim § kayles § sub:1,3,4", Shelf::Example),
    line::<MoveFormula>("move:x-a=7 and y-b=7", Shelf::Example),
    line::<MoveFormula>("move:(x-a=2 and b-y=1) or (a=x and y-b=1)", Shelf::Example),
    line::<MoveFormula>("move:a=x-1 and b<=y and c=z", Shelf::Example),
];

struct CatalogueLine {
    /// The game as a link spells it.
    spelling: &'static str,
    shelf: Shelf,
    /// Gives the presentation of any game of this line's type.
    present: fn(&Ruleset) -> Option<&dyn Presentation>,
}

const fn line<G: ImpartialGame + Presentation>(
    spelling: &'static str,
    shelf: Shelf,
) -> CatalogueLine {
    CatalogueLine { spelling, shelf, present: |ruleset| Some(ruleset.downcast::<G>()?) }
}

/// How the page shows a game.
///
/// # Panics
/// If the catalogue has no game of its type. `tests/catalogue` holds that it has all of the solver's.
pub fn presentation(ruleset: &Ruleset) -> &dyn Presentation {
    let found = CATALOGUE.iter().find_map(|line| (line.present)(ruleset));
    found.expect("every game of the solver has a line in the catalogue")
}

/// Every game of the catalogue, in order.
pub fn catalogue() -> &'static [(Ruleset, Shelf)] {
    static GAMES: LazyLock<Vec<(Ruleset, Shelf)>> = LazyLock::new(|| {
        let read = |line: &CatalogueLine| {
            let ruleset = line.spelling.to_owned().try_into();
            (ruleset.expect("every line of the catalogue spells a game"), line.shelf)
        };
        CATALOGUE.iter().map(read).collect()
    });
    &GAMES
}

/// The games on these shelves, in the catalogue's order.
pub fn games_on(shelves: &'static [Shelf]) -> impl Iterator<Item = &'static Ruleset> {
    catalogue().iter().filter(|(_, shelf)| shelves.contains(shelf)).map(|(ruleset, _)| ruleset)
}

/// Every game that a menu offers.
pub fn offered_games() -> impl Iterator<Item = &'static Ruleset> {
    games_on(&[Shelf::Class, Shelf::Picker, Shelf::Gallery])
}
