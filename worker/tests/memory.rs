//! Questions about huge sets must fit in the worker's 256 MB. This file is a process of its own, so
//! the peak that Linux reports for the process is theirs.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use nim_solver::{Convention, Difficulty, Outcome};
use nim_worker::play::Deal;
use nim_worker::sheet::MakeWorksheet;

fn peak_megabytes() -> u32 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() / 1000
}

#[test]
fn huge_sets_are_dealt_and_put_on_sheets_without_listing_their_sizes() {
    let games: Vec<String> = (0..100).map(|less| format!("sub:1,{}", 1_000_000 - less)).collect();
    let usual = any_opening(mix(&games, Convention::Normal));
    for wanted in [None, Some(Outcome::Win)] {
        assert_eq!(ask(&Deal { usual: usual.clone(), wanted, seed: 1 }).unwrap().heaps.len(), 100);
    }
    let sheet = MakeWorksheet {
        usual: any_opening(normal("sub:1000000")),
        difficulty: Difficulty::Hard,
        seed: 1,
    };
    assert_eq!(ask(&sheet).unwrap().problems.len(), 8);
    assert!(peak_megabytes() < 100, "{} MB", peak_megabytes());
}
