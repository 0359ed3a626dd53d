//! What the lens and the hints say about a joint game, each in its own terms.

use nim_solver::{Convention, JointGame, Outcome, Position, fibonacci_parts, wythoff_pair};

use crate::platform::messages::{and_list, grouped, number, plain_numbers, sentences, t};

/// The sizes of the staircase's steps that count.
pub fn counting_steps(position: &Position) -> Vec<u32> {
    position.heaps.iter().copied().step_by(2).collect()
}

/// The Fibonacci bundles that decide. Misère play sets the last counter aside.
pub fn deciding_parts(position: &Position) -> Vec<u32> {
    fibonacci_parts(position.heaps[0].saturating_sub(is_misere(position).into()))
}

fn is_misere(position: &Position) -> bool {
    position.rules.convention == Convention::Misere
}

/// Whether misère play has parted from normal play in this position.
fn is_misere_ending(game: &JointGame, position: &Position) -> bool {
    is_misere(position)
        && match game {
            JointGame::Wythoff => position.heaps.iter().all(|&size| size <= 2),
            JointGame::Staircase => counting_steps(position).iter().all(|&size| size < 2),
            JointGame::Moore(_) => position.heaps.iter().all(|&size| size < 2),
            JointGame::Fibonacci | JointGame::Euclid | JointGame::Chomp | JointGame::Formula(_) => {
                false
            }
        }
}

/// Gives the reason for the verdict on a position that has a move, in one sentence.
pub fn summary(game: &JointGame, position: &Position, outcome: Outcome) -> String {
    let (loses, is_ending, heaps) =
        (outcome == Outcome::Loss, is_misere_ending(game, position), &position.heaps);
    match game {
        JointGame::Wythoff if is_ending => t!("wythoff-ending"),
        JointGame::Wythoff => {
            let difference = heaps[0].abs_diff(heaps[1]);
            let (smaller, larger) = match difference {
                0 if is_misere(position) => (2, 2),
                1 if is_misere(position) => (0, 1),
                _ => wythoff_pair(difference),
            };
            t!(
                "wythoff-summary",
                loses = loses,
                difference = difference,
                pair = and_list(&[smaller, larger].map(grouped))
            )
        }
        JointGame::Fibonacci => match deciding_parts(position).last() {
            Some(&least) => t!(
                "fibonacci-summary",
                loses = loses,
                least = least,
                most = position.most_to_take().unwrap_or(0)
            ),
            None => t!("fibonacci-last-counter"),
        },
        JointGame::Staircase if is_ending => t!("staircase-ending", loses = loses),
        JointGame::Staircase => t!("staircase-summary", loses = loses),
        JointGame::Moore(most) if is_ending => {
            t!("moore-ending", loses = loses, modulus = most + 1)
        }
        JointGame::Moore(most) => t!("moore-summary", loses = loses, modulus = most + 1),
        JointGame::Euclid if heaps[0] == heaps[1] => t!("euclid-equal", loses = loses),
        JointGame::Euclid => t!("euclid-summary", loses = loses),
        JointGame::Chomp if !is_misere(position) => t!("chomp-normal"),
        JointGame::Chomp | JointGame::Formula(_) => t!("summary-search"),
    }
}

/// Says how the game is decided in general, with this position's own figures.
pub fn explanation(game: &JointGame, position: &Position, outcome: Outcome) -> String {
    let is_misere = is_misere(position);
    let theory = match game {
        JointGame::Wythoff => t!("wythoff-explanation", is_misere = is_misere),
        JointGame::Fibonacci => {
            let parts: Vec<String> = deciding_parts(position).into_iter().map(number).collect();
            t!(
                "fibonacci-explanation",
                is_misere = is_misere,
                sum = if parts.is_empty() { number(0) } else { parts.join(" + ") }
            )
        }
        JointGame::Staircase => {
            t!("staircase-explanation", sizes = and_list(&plain_numbers(&counting_steps(position))))
        }
        JointGame::Moore(most) => t!("moore-explanation", most = *most, modulus = most + 1),
        JointGame::Euclid => t!("euclid-explanation"),
        JointGame::Chomp if is_misere => return t!("chomp-explanation"),
        JointGame::Chomp => String::new(),
        JointGame::Formula(_) => return t!("formula-explanation"),
    };
    sentences(&[theory, summary(game, position, outcome)])
}

/// The second stage of a hint: what to aim for.
pub fn method(game: &JointGame, position: &Position) -> String {
    let is_misere = is_misere(position);
    match game {
        JointGame::Wythoff => t!("wythoff-hint", is_misere = is_misere),
        JointGame::Fibonacci => t!("fibonacci-hint", is_misere = is_misere),
        JointGame::Staircase => t!("staircase-hint", is_misere = is_misere),
        JointGame::Moore(most) => t!("moore-hint", is_misere = is_misere, modulus = most + 1),
        JointGame::Euclid => t!("euclid-hint", is_misere = is_misere),
        JointGame::Chomp if !is_misere => t!("chomp-normal"),
        JointGame::Chomp | JointGame::Formula(_) => t!("search-hint"),
    }
}
