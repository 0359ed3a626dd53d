//! The second chapter: other games, played by what their piles are worth.

use nim_solver::Convention;

use super::lesson::{Aid, Assignment, Chapter, Lesson, Method, Step, is_game};
use super::positions::{PositionPool, all_differ, piles};
use crate::games::charts;
use crate::platform::messages::t;

/// Counts the piles of "Take 1 to 3" that are worth more than 1.
fn worth_more_than_one(piles: &[u32]) -> usize {
    piles.iter().filter(|&&size| size % 4 > 1).count()
}

const GROUPS: &[Aid] = &[Aid::GroupsOfFour, Aid::Worths];
const THREE_PILES: PositionPool = piles(&[1..=6, 4..=9, 5..=11]);

pub const TAKE_ONE_TO_THREE: Lesson = Lesson {
    number: 6,
    chapter: Chapter::OtherGames,
    title: || t!("three-title"),
    cover: &["oooo", "oooo", "OOO"],
    games: &["sub:1,2,3"],
    convention: Convention::Normal,
    method: Method::Worths,
    steps: &[
        Step::new(Assignment::FillOutcomes(0, 8), || t!("three-fill"))
            .showing(&[Aid::OutcomeStrip(8), Aid::OutcomeArrows])
            .then(|| t!("three-fill-learned")),
        Step::new(Assignment::Read(&[11]), || t!("three-groups")).showing(GROUPS),
        Step::new(Assignment::Remainder(piles(&[5..=12])), || t!("three-remainder"))
            .times(2)
            .showing(GROUPS),
        Step::new(Assignment::Move(piles(&[4..=11, 4..=11]).such_that(all_differ)), || {
            t!("three-two-piles")
        })
        .times(2)
        .showing(&[Aid::Worths]),
        Step::new(
            Assignment::Watch { piles: &[5, 9], computer_starts: true, moves: &["1-2", "1-2"] },
            || t!("three-raise"),
        )
        .showing(&[Aid::Worths])
        .then(|| t!("three-raise-learned")),
        Step::new(Assignment::Move(THREE_PILES), || t!("three-three-piles"))
            .showing(&[Aid::Worths, Aid::MarkedBundles]),
        Step::new(Assignment::FillOutcomes(0, 6), || t!("three-misere-fill"))
            .misere()
            .showing(&[Aid::OutcomeStrip(6), Aid::OutcomeArrows])
            .then(|| t!("three-misere-fill-learned")),
        Step::new(Assignment::Read(&[1, 5, 9, 4]), || t!("three-singles")).misere().showing(GROUPS),
        Step::new(
            Assignment::Judge(THREE_PILES.such_that(|piles| worth_more_than_one(piles) == 0)),
            || t!("three-singles-judge"),
        )
        .misere()
        .times(2)
        .showing(GROUPS),
        Step::new(
            Assignment::Move(THREE_PILES.such_that(|piles| worth_more_than_one(piles) == 1)),
            || t!("three-one-big"),
        )
        .misere()
        .times(2)
        .showing(&[Aid::Worths]),
        Step::new(
            Assignment::Move(
                piles(&[4..=9, 4..=9]).such_that(|piles| worth_more_than_one(piles) == 0),
            ),
            || t!("three-none-big"),
        )
        .misere()
        .times(2)
        .showing(&[Aid::Worths]),
        Step::new(
            Assignment::Watch { piles: &[5, 8], computer_starts: true, moves: &["1-1", "1-3"] },
            || t!("three-misere-raise"),
        )
        .misere()
        .showing(&[Aid::Worths])
        .then(|| t!("three-misere-raise-learned")),
        Step::new(
            Assignment::Move(THREE_PILES.such_that(|piles| worth_more_than_one(piles) > 1)),
            || t!("three-two-big"),
        )
        .misere()
        .showing(&[Aid::Worths, Aid::MarkedBundles]),
        Step::test(piles(&[4..=9, 5..=11]).such_that(all_differ), || t!("three-strategy")),
        Step::test(piles(&[4..=9, 5..=11]).such_that(all_differ), || t!("three-misere-strategy"))
            .misere(),
    ],
    covers: |rules, _| is_game(rules, "sub:1,2,3"),
};

const TWO_PILES: PositionPool = piles(&[2..=9, 2..=9]).such_that(all_differ);

pub const WHAT_A_PILE_IS_WORTH: Lesson = Lesson {
    number: 7,
    chapter: Chapter::OtherGames,
    title: || t!("worth-title"),
    cover: &["ooooo", "", "OOO"],
    games: &["sub:1,3,4"],
    convention: Convention::Normal,
    method: Method::Worths,
    steps: &[
        Step::new(Assignment::FillWorths(3, 3), || t!("worth-nim"))
            .in_game(&["nim"])
            .showing(&[Aid::WorthArrows])
            .then(|| t!("worth-nim-learned")),
        Step::new(Assignment::FillWorths(6, 6), || t!("worth-known"))
            .in_game(&["sub:1,2,3"])
            .showing(&[Aid::WorthArrows])
            .then(|| t!("worth-known-learned")),
        Step::new(Assignment::FillWorths(0, 9), || t!("worth-fill"))
            .showing(&[Aid::WorthStrip(9), Aid::WorthArrows])
            .then(|| t!("worth-fill-learned")),
        Step::new(Assignment::Judge(TWO_PILES), || t!("worth-judge"))
            .times(2)
            .showing(&[Aid::WorthStrip(9), Aid::Worths]),
        Step::new(Assignment::Move(TWO_PILES), || t!("worth-move"))
            .times(2)
            .showing(&[Aid::WorthStrip(9), Aid::Worths])
            .then(|| t!("worth-move-learned")),
        Step::test(piles(&[4..=9, 4..=9]).such_that(all_differ), || t!("worth-strategy"))
            .showing(&[Aid::WorthStrip(9)]),
    ],
    covers: |rules, _| {
        charts::of_one_heap(&rules.ruleset).is_some_and(|game| !game.is_named())
            && rules.convention == Convention::Normal
    },
};

pub const KAYLES: Lesson = Lesson {
    number: 8,
    chapter: Chapter::OtherGames,
    title: || t!("game-kayles"),
    cover: &["|| ||"],
    games: &["kayles"],
    convention: Convention::Normal,
    method: Method::Worths,
    steps: &[
        Step::new(
            Assignment::Watch {
                piles: &[7],
                computer_starts: false,
                moves: &["0-1-4", "0-2-1", "1-2-2", "0-1-1", "1-1-1"],
            },
            || t!("kayles-watch"),
        )
        .then(|| t!("kayles-watch-learned")),
        Step::new(Assignment::Move(piles(&[5..=8])), || t!("kayles-middle"))
            .times(2)
            .explained_by(Method::Mirror)
            .then(|| t!("kayles-middle-learned")),
        Step::new(Assignment::FillWorths(0, 2), || t!("kayles-short-rows"))
            .showing(&[Aid::WorthStrip(2), Aid::WorthArrows]),
        Step::new(Assignment::Read(&[1, 2, 2]), || t!("kayles-together"))
            .showing(&[Aid::MarkedBundles]),
        Step::new(Assignment::Together(piles(&[1..=2, 1..=2])), || t!("kayles-together-ask"))
            .times(2)
            .showing(&[Aid::Bundles])
            .then(|| t!("kayles-together-learned")),
        Step::new(Assignment::FillWorths(3, 6), || t!("kayles-fill"))
            .showing(&[Aid::WorthStrip(6), Aid::WorthArrows]),
        Step::new(Assignment::Read(&[]), || t!("kayles-strip")).showing(&[Aid::WorthStrip(12)]),
        Step::new(Assignment::Judge(piles(&[1..=4, 2..=7, 5..=9]).such_that(all_differ)), || {
            t!("kayles-judge")
        })
        .times(2)
        .showing(&[Aid::WorthStrip(9), Aid::Bundles]),
        Step::new(
            Assignment::Watch { piles: &[2, 6], computer_starts: false, moves: &["1-2-2"] },
            || t!("kayles-find"),
        )
        .showing(&[Aid::WorthStrip(9), Aid::Worths])
        .then(|| t!("kayles-find-learned")),
        Step::new(Assignment::Move(piles(&[2..=5, 4..=8]).such_that(all_differ)), || {
            t!("kayles-move")
        })
        .times(2)
        .showing(&[Aid::WorthStrip(9), Aid::Worths, Aid::MarkedBundles]),
        Step::new(Assignment::Move(piles(&[1..=2, 2..=4, 3..=6]).such_that(all_differ)), || {
            t!("kayles-three-rows")
        })
        .times(2)
        .showing(&[Aid::WorthStrip(9), Aid::Worths, Aid::MarkedBundles]),
        Step::test(piles(&[2..=5, 4..=7]).such_that(all_differ), || t!("kayles-strategy"))
            .showing(&[Aid::WorthStrip(9)]),
    ],
    covers: |rules, _| is_game(rules, "kayles") && rules.convention == Convention::Normal,
};
