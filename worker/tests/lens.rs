//! The lens's guide, through postcard, and beyond the reach of the page's brute-force test.

mod common;

use common::*;
use nim_solver::{Guide, Position, Rules};
use nim_worker::play::ExplainPosition;

fn guide(rules: Rules, heaps: &[u32]) -> Guide {
    ask(&ExplainPosition { position: Position::new(rules, heaps.to_vec()) }).unwrap().guide
}

#[test]
fn misere_nim_is_balanced_until_one_large_pile_is_left() {
    assert_eq!(guide(misere("nim"), &[1, 2, 1_000_000_000]), Guide::Balance);
    assert_eq!(guide(misere("nim"), &[1, 1, 1_000_000_000]), Guide::Singles);
    assert_eq!(guide(normal("nim"), &[1, 1, 1_000_000_000]), Guide::Balance);
}

#[test]
fn a_lone_pile_is_given_its_target_however_far_below() {
    assert_eq!(
        guide(misere("nim"), &[0, 1_000_000_000]),
        Guide::OnePile { pile: 1, losing: vec![1], target: Some(1) }
    );
}

#[test]
fn a_kayles_exception_is_named_among_any_number_of_rows() {
    let beside_ones =
        |row: u32, ones: usize| guide(misere("kayles"), &[vec![row], vec![1; ones]].concat());
    let (Guide::Family(inside), Guide::NearFamily(near)) =
        (beside_ones(5, 999), beside_ones(2, 1000))
    else {
        panic!("no exception was named");
    };
    assert_eq!([inside.to_string(), near.to_string()], ["D(5) D(4,1)", "E(5) E(4,1)"]);
}

#[test]
fn a_long_row_that_can_be_cut_into_an_exception_is_warned_of() {
    // Taking the middle two of 42 balances the board, and leaves E(20,4,1).
    assert!(matches!(guide(misere("kayles"), &[42, 1, 1]), Guide::NearFamily(_)));
    assert_eq!(guide(misere("kayles"), &[1_000_000_000, 1, 1]), Guide::Balance);
}

#[test]
fn other_misere_games_show_their_product_or_are_searched() {
    let explanation =
        ask(&ExplainPosition { position: Position::new(misere("octal:0.75"), vec![1, 0, 2, 2]) })
            .unwrap();
    let product = explanation.product.unwrap();
    assert_eq!(
        (explanation.guide, product.factors),
        (Guide::Quotient, ["a", "1", "b", "b"].map(String::from).into())
    );
    assert_eq!(product.element, "ab²");
    assert_eq!(guide(misere("octal:0.137"), &[40, 4]), Guide::Search);
}
