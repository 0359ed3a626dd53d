//! The quick ways to check, find and count moves, against the rules written out in Rust.

use nim_solver::{Convention, HeapRuleset, HeapSolver, IllegalMove, Level, Move};

fn game(text: &str) -> HeapRuleset {
    text.parse().unwrap()
}

/// Whether taking `k` from `n` may leave `a` ≥ `b`. A `b` of 0 is a move that does not split.
type Rule = fn(u32, u32, u32, u32) -> bool;

/// Each formula comes with its rule, and with whether a move may take from inside a row.
const FORMULAS: [(&str, Rule, bool); 5] = [
    ("take:n%k=0 and k>1", |n, k, _, b| b == 0 && k > 1 && n % k == 0, false),
    ("take:k>n", |_, _, _, _| false, false),
    ("split:a=b and k=n-2", |n, k, a, b| b > 0 && a == b && k + 2 == n, true),
    (
        "take:k=2;split:k<2 and a>=2b",
        |_, k, a, b| if b == 0 { k == 2 } else { k < 2 && a >= 2 * b },
        true,
    ),
    (
        "take:odd(k);split:k=0 and odd(b)",
        |_, k, _, b| if b == 0 { k % 2 == 1 } else { k == 0 && b % 2 == 1 },
        false,
    ),
];

#[test]
fn a_formula_allows_exactly_the_moves_of_its_rule() {
    for (text, rule, takes_inside) in FORMULAS {
        let ruleset = game(text);
        let mut solver = HeapSolver::new(ruleset.clone(), Convention::Normal);
        for size in (0..40).chain([129, 200, 1100]) {
            let mut legal = Vec::new();
            for (take, left) in (0..=size).flat_map(|k| (0..=size - k).map(move |left| (k, left))) {
                let (play, right) = (Move { pile: 0, take, left }, size - take - left);
                let is_legal = rule(size, take, left.max(right), left.min(right))
                    && (takes_inside || take == 0 || right == 0);
                if size <= 200 {
                    assert_eq!(
                        ruleset.check(size, play).is_ok(),
                        is_legal,
                        "{text} {size} {play:?}"
                    );
                }
                legal.extend(is_legal.then_some(play));
            }
            assert_eq!(ruleset.moves(0, size).collect::<Vec<_>>(), legal, "{text} {size}");
            assert_eq!(solver.has_move(0, size), Ok(!legal.is_empty()));
            assert_eq!(solver.move_count(0, size), Ok(legal.len() as u64));
            assert_eq!(solver.moves(0, size).unwrap().collect::<Vec<_>>(), legal, "{text} {size}");
            assert_ne!(ruleset.has_move_quickly(size), Some(legal.is_empty()), "{text} {size}");
        }
    }
}

/// Listing the placements for each of these moves would take hours.
#[test]
fn checking_a_move_does_not_list_the_others() {
    let ruleset = game("split:k=1 and (b=1 or prime(a*a*a+2) and b<0)");
    for size in 90_000..=100_000 {
        assert_eq!(ruleset.check(size, Move { pile: 0, take: 1, left: 1 }), Ok(()));
        let refusal = ruleset.check(size, Move { pile: 0, take: 1, left: 2 });
        assert_eq!(refusal, Err(IllegalMove::Parts(2, size - 3)));
    }
    let halves = game("split:a=b");
    assert_eq!(halves.check(9, Move { pile: 0, take: 2, left: 3 }), Err(IllegalMove::Quantity(2)));
}

#[test]
fn a_quick_look_settles_what_it_can() {
    let table = [
        ("nim", 1_000_000_000, Some(true)),
        ("sub:1000000", 999_999, Some(false)),
        ("octal:0.(01)", 999_999, Some(false)),
        ("octal:0.(01)", 1_000_000, Some(true)),
        ("squares", 1_000_000, Some(true)),
        ("squares", 1_000_001, Some(false)),
        ("take:k>n", 60, Some(false)),
        ("take:k>n;split:k=0", 100_000, Some(true)),
        ("take:n mod k=0 and k>1 and k<n", 999_983, None),
        ("split:a=b and k=n-2", 2000, None),
        ("take:prime(k*k*k+2) and k=n", 1_000_000, None),
    ];
    for (text, size, expected) in table {
        assert_eq!(game(text).has_move_quickly(size), expected, "{text} {size}");
    }
}

#[test]
fn listing_is_quick_for_ordinary_formulas_on_small_heaps() {
    let quick = [
        ("split:fibonacci(a) and fibonacci(b)", 60),
        ("take:prime(k) or power(2, n-k);split:prime(a) and a%b=0 and k<=n/2", 60),
        ("sub:1-1000", 1_000_000_000),
        ("kayles", 1_000_000_000),
        ("nim", 1000),
    ];
    let slow = [
        ("nim", 1_000_000_000),
        ("octal:0.0(7)", 1_000_000),
        ("squares", 1_000_000),
        ("split:a>b", 2000),
        ("take:prime(k+1000000000000)", 60),
    ];
    for (cases, expected) in [(quick, true), (slow, false)] {
        for (text, size) in cases {
            assert_eq!(game(text).lists_quickly(size), expected, "{text} {size}");
        }
    }
}

#[test]
fn an_endless_code_counts_the_moves_that_it_lists() {
    for code in ["0.0(7)", "4.1(25)", "0.(01)", "0.07(304)", "0.(6)", "0.0(3)"] {
        let ruleset = game(&format!("octal:{code}"));
        let mut solver = HeapSolver::new(ruleset.clone(), Convention::Normal);
        for size in 0..70 {
            let moves: Vec<Move> = ruleset.moves(0, size).collect();
            assert_eq!(solver.move_count(0, size), Ok(moves.len() as u64), "{code} {size}");
            assert_eq!(ruleset.has_move(size), !moves.is_empty(), "{code} {size}");
            let can_leave_even = moves.iter().any(|play| play.take % 2 == size % 2);
            for seed in 0..20 {
                let play = solver.choose(Level::Counter, &[size], seed).unwrap();
                assert_eq!(play.is_some_and(|play| play.take % 2 == size % 2), can_leave_even);
            }
        }
    }
}
