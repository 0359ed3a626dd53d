//! Games that a user of the crate defines, most of them with only the four methods that the trait requires.

mod common;

use std::fmt::{self, Debug};

use common::BOTH;
use common::any_game::{GameTree, can_end_at_once};
use nim_solver::Convention::{Misere, Normal};
use nim_solver::text::TextError;
use nim_solver::{
    AnyMove, Convention, Difficulty, IllegalMove, ImpartialGame, Level, Moves, Nimber, Outcome,
    Position, Reason, Rules, Ruleset, Solver, Unsolved,
};

/// Turning Turtles: turn a head to a tail, and if you like any one coin to its left as well.
#[derive(Debug, PartialEq)]
struct Turtles;

impl ImpartialGame for Turtles {
    type State = Vec<bool>;
    type Move = (usize, Option<usize>);

    fn read(&self, text: &str) -> Result<Vec<bool>, TextError> {
        let is_head = |face| "TH".find(face).map(|index| index == 1);
        Ok(text.chars().map(is_head).collect::<Option<_>>().ok_or(IllegalMove::NotAPosition)?)
    }

    fn write(&self, coins: &Vec<bool>) -> String {
        coins.iter().map(|&is_head| if is_head { 'H' } else { 'T' }).collect()
    }

    fn moves(&self, coins: &Vec<bool>) -> Moves<'_, Self::Move> {
        let heads = (0..coins.len()).filter(|&coin| coins[coin]);
        heads.flat_map(|head| (0..=head).map(move |other| (head, other.checked_sub(1)))).collect()
    }

    fn play(&self, coins: &mut Vec<bool>, &(head, other): &Self::Move) {
        other.into_iter().chain([head]).for_each(|coin| coins[coin] ^= true);
    }
}

/// Node Kayles: choose a vertex that has an edge, and remove it with its neighbours.
#[derive(Debug, PartialEq)]
struct NodeKayles;

impl ImpartialGame for NodeKayles {
    type State = Vec<(u8, u8)>;
    type Move = u8;

    fn read(&self, text: &str) -> Result<Self::State, TextError> {
        let edge = |text: &str| {
            let (from, to) = text.split_once(':')?;
            Some((from.parse().ok()?, to.parse().ok()?))
        };
        let edges = text.split_terminator(',').map(edge).collect::<Option<_>>();
        Ok(edges.ok_or(IllegalMove::NotAPosition)?)
    }

    fn write(&self, edges: &Self::State) -> String {
        edges.iter().map(|(from, to)| format!("{from}:{to}")).collect::<Vec<_>>().join(",")
    }

    fn moves(&self, edges: &Self::State) -> Moves<'_, u8> {
        let edges = edges.clone();
        Moves::lazy(
            (0..20).filter(move |&vertex| {
                edges.iter().any(|&(from, to)| from == vertex || to == vertex)
            }),
        )
    }

    fn play(&self, edges: &mut Self::State, &vertex: &u8) {
        let touching = edges.iter().filter(|&&(from, to)| from == vertex || to == vertex);
        let removed: Vec<u8> = touching.flat_map(|&(from, to)| [from, to]).collect();
        edges.retain(|(from, to)| !removed.contains(from) && !removed.contains(to));
    }
}

/// Take from 1 to so many from one number. Its name does not say how many.
#[derive(Debug, PartialEq)]
struct Countdown(u32);

impl ImpartialGame for Countdown {
    type State = u32;
    type Move = u32;

    fn read(&self, text: &str) -> Result<u32, TextError> {
        Ok(text.parse().map_err(|_| IllegalMove::NotAPosition)?)
    }

    fn write(&self, number: &u32) -> String {
        number.to_string()
    }

    fn moves(&self, &number: &u32) -> Moves<'_, u32> {
        Moves::by_amount(vec![number.min(self.0)], |_, amount| amount)
    }

    fn play(&self, number: &mut u32, amount: &u32) {
        *number -= amount;
    }
}

/// Several numbers, with a move in any one of them. It tells the solver that they are its parts.
#[derive(Debug, PartialEq)]
struct Countdowns;

impl ImpartialGame for Countdowns {
    type State = Vec<u32>;
    type Move = (usize, u32);

    fn read(&self, text: &str) -> Result<Vec<u32>, TextError> {
        let numbers = text.split(',').map(str::parse).collect::<Result<_, _>>();
        Ok(numbers.map_err(|_| IllegalMove::NotAPosition)?)
    }

    fn write(&self, numbers: &Vec<u32>) -> String {
        numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
    }

    fn moves(&self, numbers: &Vec<u32>) -> Moves<'_, Self::Move> {
        Moves::by_amount(numbers.iter().map(|&number| number.min(3)).collect(), |at, by| (at, by))
    }

    fn play(&self, numbers: &mut Vec<u32>, &(at, by): &Self::Move) {
        numbers[at] -= by;
    }

    fn parts(&self, numbers: &Vec<u32>) -> Option<Vec<Vec<u32>>> {
        Some(numbers.iter().map(|&number| vec![number]).collect())
    }
}

/// The one move turns `?` into a mark. Its states differ only in what a move's text may not hold.
#[derive(Debug, PartialEq)]
struct Punctuate;

impl ImpartialGame for Punctuate {
    type State = String;
    type Move = &'static str;

    fn read(&self, text: &str) -> Result<String, TextError> {
        Ok(text.into())
    }

    fn write(&self, text: &String) -> String {
        text.clone()
    }

    fn moves(&self, text: &String) -> Moves<'_, &'static str> {
        [",", ".", ":", "_", "_c", " ", ""].into_iter().filter(|_| text == "?").collect()
    }

    fn play(&self, text: &mut String, &mark: &&'static str) {
        *text = mark.into();
    }
}

/// They all pose as Nim, which must not matter.
macro_rules! named_nim {
    ($($game:ty),*) => {$(
        impl fmt::Display for $game {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("nim")
            }
        }
    )*};
}
named_nim!(Turtles, NodeKayles, Countdown, Countdowns, Punctuate);

fn position(game: impl ImpartialGame, convention: Convention, text: &str) -> Position {
    Position::read(Rules::new(Ruleset::new(game), convention), text).unwrap()
}

fn openings() -> impl Iterator<Item = Position> {
    BOTH.into_iter().flat_map(|convention| {
        [
            position(Turtles, convention, "THHTHTHH"),
            position(
                NodeKayles,
                convention,
                "0:1,1:2,2:3,3:4,4:5,5:6,6:7,7:8,8:9,9:10,10:11,11:12,2:7",
            ),
            position(Countdown(3), convention, "21"),
        ]
    })
}

#[test]
fn four_methods_give_verdicts_values_levels_hints_and_reviews() {
    for opening in openings() {
        let (mut tree, mut solver) = (GameTree::default(), opening.rules.solver());
        assert_eq!(opening.analyse(&mut solver).unwrap().reason, Reason::Search);
        assert!(opening.heaps.is_empty());
        for seed in 0..15 {
            tree.hold_game(&mut solver, &opening, seed);
        }
    }
}

#[test]
fn parts_decide_normal_play_and_leave_misere_play_to_the_search() {
    for (convention, reason) in [(Normal, Reason::Parts), (Misere, Reason::Search)] {
        let opening = position(Countdowns, convention, "5,6,7");
        let (mut tree, mut solver) = (GameTree::default(), opening.rules.solver());
        assert_eq!(opening.analyse(&mut solver).unwrap().reason, reason);
        for seed in 0..15 {
            tree.hold_game(&mut solver, &opening, seed);
        }
    }
    // No search could reach all the positions of this sum. Each part is worth its remainder by 4.
    let large = position(Countdowns, Normal, "101,102,104,108,112,116");
    assert_eq!(large.value(&mut large.rules.solver()), Ok(Nimber(3)));
}

/// From Winning Ways: a head in place n is a Nim pile of n.
#[test]
fn a_row_of_coins_has_its_published_value() {
    let row = position(Turtles, Normal, "TTHHTHTTHH");
    assert_eq!(
        row.value(&mut row.rules.solver()),
        Ok([3, 4, 6, 9, 10].map(Nimber).into_iter().sum())
    );
}

#[test]
fn four_methods_give_deals_and_exercises() {
    for opening in openings() {
        let (mut tree, mut solver) = (GameTree::default(), opening.rules.solver());
        for (seed, wanted) in (0..10).zip([Outcome::Win, Outcome::Loss].repeat(5)) {
            let dealt = opening.deal(&mut solver, Some(wanted), seed).unwrap();
            assert!(dealt.plays().next().is_some(), "{dealt:?}");
            assert!(dealt.rules.convention == Misere || !can_end_at_once(&dealt), "{dealt:?}");
            assert_eq!(tree.outcome(&dealt), wanted, "{dealt:?}");
        }
        let sheet = opening.exercises(&mut solver, Difficulty::Easy, 1).unwrap();
        let outcomes: Vec<Outcome> = sheet.iter().map(|exercise| tree.outcome(exercise)).collect();
        assert!(outcomes.contains(&Outcome::Win) && outcomes.contains(&Outcome::Loss), "{sheet:?}");
    }
}

#[test]
fn moves_that_leave_different_states_have_different_texts() {
    let opening = position(Punctuate, Normal, "?");
    let left: Vec<String> =
        opening.plays().map(|play| opening.after(play).unwrap().to_string()).collect();
    assert_eq!(left, [",", ".", ":", "_", "_c", " ", ""]);
    assert!(opening.plays().all(|play| !play.as_str().contains([',', '.', ':'])));
}

#[test]
fn no_game_is_judged_by_anothers_table() {
    let mut solver = Solver::new(Ruleset::Nim, Normal);
    // These share their name, the type of their states and the position.
    for (most, convention, outcome) in [
        (2, Normal, Outcome::Loss),
        (3, Normal, Outcome::Win),
        (2, Misere, Outcome::Win),
        (3, Misere, Outcome::Loss),
    ] {
        assert_eq!(position(Countdown(most), convention, "21").outcome(&mut solver), Ok(outcome));
    }
    assert_eq!(solver.outcome(&[21]), Err(IllegalMove::NotASum.into()));
    assert_ne!(Ruleset::new(Turtles), Ruleset::Nim);
    assert_eq!(Ruleset::mix(&[Ruleset::Nim, Ruleset::new(Turtles)]), Err(IllegalMove::NotASum));
}

/// Stops the question at every chance, and expects the answer of an unbroken call.
fn resumes<T: Debug + PartialEq>(
    rules: &Rules,
    question: impl Fn(&mut Solver) -> Result<T, Unsolved>,
) {
    let (unbroken, mut solver) = (question(&mut rules.solver()), rules.solver());
    for stops in 0..5000 {
        let answer = solver.until(|| true, &question);
        if !matches!(answer, Err(Unsolved::Stopped { .. })) {
            assert!(stops > 0, "it was never stopped");
            return assert_eq!(answer, unbroken);
        }
    }
    panic!("{rules:?} gets nowhere");
}

fn first_moves(opening: &Position, count: usize) -> Vec<AnyMove> {
    let play_first = |position: &mut Position, _| {
        let play = position.plays().next()?;
        position.play(&play).unwrap();
        Some(play)
    };
    (0..count).scan(opening.clone(), play_first).collect()
}

#[test]
fn every_question_resumes_to_the_unbroken_answer() {
    for convention in BOTH {
        for opening in [
            position(Turtles, convention, "HHTHHTHHTHH"),
            position(Countdown(3), convention, "9002"),
        ] {
            let (rules, moves) = (&opening.rules, first_moves(&opening, 3));
            resumes(rules, |solver| opening.analyse(solver));
            resumes(rules, |solver| opening.value(solver));
            resumes(rules, |solver| opening.winning_moves(solver, 9));
            resumes(rules, |solver| opening.hint(solver));
            resumes(rules, |solver| opening.choose(Level::Sharp, solver, 1));
            resumes(rules, |solver| opening.review(solver, &moves));
            resumes(rules, |solver| opening.deal(solver, Some(Outcome::Loss), 1));
            resumes(rules, |solver| opening.exercises(solver, Difficulty::Hard, 1));
        }
    }
}

#[test]
fn the_search_declines_a_game_that_is_too_long_or_too_wide_and_then_starts_afresh() {
    let long = position(Countdown(3), Normal, "4000000000");
    assert_eq!(long.outcome(&mut long.rules.solver()), Err(Unsolved::TooManyPositions(100_000)));

    // A long text stands for a large state, of which fewer fit.
    let wide = position(Turtles, Normal, &("H".repeat(30) + &"T".repeat(4000)));
    let mut solver = wide.rules.solver();
    assert!(matches!(wide.value(&mut solver), Err(Unsolved::TooManyPositions(_))));
    let (remembered, most) = solver.progress();
    assert_eq!(remembered, most);
    assert_eq!(position(Turtles, Normal, "HTH").value(&mut solver), Ok(Nimber(2)));
}

#[test]
fn a_review_judges_the_end_of_a_game_whose_opening_is_too_large() {
    let row = |end: &str| format!("HH{}{end}{}", "T".repeat(59), "T".repeat(4000));
    let opening = position(Turtles, Normal, &row("THH"));
    let moves = ["HHT", "HTT"].map(|end| AnyMove::from(row(end)));
    let review = opening.review(&mut opening.rules.solver(), &moves).unwrap();
    assert_eq!((review.outcomes[0], review.outcomes[2]), (None, Some(Outcome::Win)));
}
