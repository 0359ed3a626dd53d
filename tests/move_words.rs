//! The log and a worksheet's key use each game's own nouns.

mod common;

use common::{answer, engine, game};
use nim_lens::game::describe::last_move;
use nim_lens::sheet::link::sheet_of;
use nim_lens::sheet::text::winning_moves;

#[test]
fn the_log_says_what_was_done() {
    for (query, said) in [
        ("game=chomp&heaps=4,4,4,4&moves=0-4", "ate the poisoned square"),
        ("game=chomp&heaps=4,4,4&moves=1-2", "ate square 3 of row 1"),
        ("game=staircase&heaps=2,3&moves=1-2", "moved 2 down from step 1"),
        ("game=staircase&heaps=2,3&moves=0-2", "moved 2 off the stairs"),
        ("ready=race&heaps=20&moves=0-3,0-2", "counted to 5"),
        ("game=wythoff&heaps=7,12&moves=4x9", "took 3 from both piles, leaving 4, 9"),
        ("game=wythoff&heaps=7,12&picture=grid&moves=4x9", "moved to square 4, 9"),
    ] {
        let sentence = last_move(&game(query)).unwrap();
        assert!(sentence.ends_with(&format!(" {said}.")), "{query}: {sentence}");
    }
}

#[test]
fn a_key_speaks_of_no_piles_in_a_game_that_has_none() {
    for name in ["chomp", "staircase"] {
        let request = sheet_of(&game(&format!("game={name}")).position().rules);
        let key: Vec<String> = answer(&mut engine(), &request)
            .unwrap()
            .problems
            .iter()
            .flat_map(winning_moves)
            .collect();
        let key = key.join(" ").to_lowercase();
        assert!(!key.is_empty() && !key.contains("pile") && !key.contains("take"), "{key}");
    }
}
