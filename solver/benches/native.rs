//! Native timings. Each benchmark asserts its answer, and prints the median of its runs.

use std::time::{Duration, Instant};

use nim_solver::{Convention, Level, Outcome, Solver};

const NAMED_GAMES: [&str; 3] = ["nim", "kayles", "sub:1,2,3"];
const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

fn report(name: &str, target: Duration, runs: usize, mut run: impl FnMut()) {
    let time = |_| {
        let started = Instant::now();
        run();
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    let median = times[runs / 2];
    let verdict = if median <= target { "meets" } else { "MISSES" };
    println!("{name:<56} {median:>10.2?}  {verdict} {target:?}");
}

fn solver(game: &str, convention: Convention) -> Solver {
    Solver::new(game.parse().expect("a valid game"), convention)
}

/// From a new solver, so the time includes proving the period.
fn verdict_and_move() {
    let won: Vec<u32> = (0..100).map(|n| 1_000_000_000 - n * n * n * 1_013 - n / 7).collect();
    let lost = [&won[..50], &won[..50]].concat();
    for game in NAMED_GAMES {
        for convention in CONVENTIONS {
            for (heaps, outcome) in [(&won, Outcome::Win), (&lost, Outcome::Loss)] {
                let name = format!("verdict and move, 100 heaps: {game} {convention} {outcome:?}");
                report(&name, Duration::from_millis(1), 101, || {
                    let mut solver = solver(game, convention);
                    assert_eq!(solver.outcome(heaps), Ok(outcome));
                    assert!(matches!(Level::Perfect.choose(&mut solver, heaps, 1), Ok(Some(_))));
                });
            }
        }
    }
}

fn main() {
    verdict_and_move();
}
