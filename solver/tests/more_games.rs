//! Formulas, splits, endless codes and mixed sums, against brute force.

mod common;

use std::collections::BTreeSet;
use std::rc::Rc;

use common::sums::{Game, Sums};
use common::{BOTH, heap_solver, partitions, seeded};
use nim_solver::{
    Convention, HeapRuleset, IllegalMove, Level, Move, Outcome, Reason, Review, Ruleset, Sequence,
    Solver, Unsolved,
};
use proptest::prelude::*;

type Test = fn(i64) -> bool;
type Comparison = fn(&i64, &i64) -> bool;

fn is_prime(x: i64) -> bool {
    x > 1 && (2..x).all(|divisor| x % divisor != 0)
}

fn is_square(x: i64) -> bool {
    (0..=x).take_while(|root| root * root <= x).any(|root| root * root == x)
}

fn named() -> Vec<Game> {
    vec![
        Game::taking("nim", |_, _| true),
        Game::code("077", ""),
        Game::taking("sub:1,3,4", |_, k| [1, 3, 4].contains(&k)),
        Game::taking("sub:2,70,131", |_, k| [2, 70, 131].contains(&k)),
        Game::taking("squares", |_, k| is_square(k)),
        Game::taking("take:prime(k)", |_, k| is_prime(k)),
        Game::taking("take:2*k<=n", |n, k| 2 * k <= n),
        Game::taking("take:n%k=0", |n, k| n % k == 0),
        Game::new("grundy", |_, k, a, b| k == 0 && a != b),
        Game::new("lasker", |_, k, _, b| (k == 0) != (b == 0)),
        Game::code("47", ""),
        Game::code("40", ""),
        Game::code("4102", ""),
        Game::code("00", "7"),
        Game::code("41", "36"),
    ]
}

fn values(game: &str, largest: u32) -> Vec<u32> {
    let mut sequence = Sequence::new(game.parse().unwrap());
    sequence.extend_to(largest);
    (0..=largest).map(|size| sequence.get(size).unwrap().0).collect()
}

fn hold_game(game: &Game, largest_value: u32, total: u32) {
    assert_eq!(values(&game.text, largest_value), game.values(largest_value), "{game:?}");
    let ruleset = game.ruleset();
    assert_eq!(ruleset.to_string().parse(), Ok(ruleset.clone()));
    let ruleset = ruleset.on_one_heap().unwrap();
    for size in 0..=total {
        let listed: Vec<Move> = ruleset.moves(0, size).collect();
        let tried = (0..=size).flat_map(|take| (0..=size).map(move |left| (take, left)));
        let tried = tried.map(|(take, left)| Move { pile: 0, take, left });
        let legal: Vec<Move> = tried.filter(|&play| ruleset.check(size, play).is_ok()).collect();
        assert_eq!(listed, legal, "{game:?} {size}");
        let option = |play: &Move| {
            let (left, right) = play.parts(size);
            (play.take, left.max(right), left.min(right))
        };
        let options: BTreeSet<_> = listed.iter().map(option).collect();
        assert_eq!(options, game.options(size).into_iter().collect(), "{game:?} {size}");
        assert_eq!(ruleset.has_move(size), !options.is_empty());
    }
    for convention in BOTH {
        let mut sums = Sums::new(std::slice::from_ref(game), convention);
        for sizes in partitions(total) {
            sums.hold(&sizes.iter().map(|&size| (0, size)).collect::<Vec<_>>());
        }
    }
}

#[test]
fn each_named_game_agrees_with_brute_force() {
    for game in named() {
        hold_game(&game, 230, 11);
    }
}

/// From the definitions, and for 4.102 from OEIS A125938.
#[test]
fn the_published_values() {
    let rows = [
        ("take:square(k)", "0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2"),
        ("take:prime(k)", "0 0 1 1 2 2 3 3 4 0 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7"),
        ("take:2*k<=n", "0 0 1 0 2 1 3 0 4 2 5 1 6 3 7 0 8 4 9 2 10 5 11 1 12"),
        ("take:n%k=0", "0 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 5"),
        ("split:k=0 and a!=b", "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4"),
        ("take:k>=1;split:k=0", "0 1 2 4 3 5 6 8 7 9 10 12 11"),
        ("octal:4.7", "0 1 2 1 2 1 2"),
        ("octal:4.102", "0 1 1 1 2 2 2 0 4 4 2 1 1 1 2 2 2 1 4 4 2"),
        ("octal:0.0(7)", "0 0 1 1 2 2 3 3 4 4 5 5"),
    ];
    for (game, row) in rows {
        let expected: Vec<u32> = row.split(' ').map(|value| value.parse().unwrap()).collect();
        assert_eq!(values(game, expected.len() as u32 - 1), expected, "{game}");
    }
    assert_eq!(values("squares", 200)[200], 8);
    let grundy = values("grundy", 100_000);
    let zeros: Vec<usize> = (0..grundy.len()).filter(|&size| grundy[size] == 0).collect();
    assert_eq!((zeros.len(), zeros.last(), grundy[100_000]), (42, Some(&1222), 101));
}

#[test]
fn only_a_theorem_gives_a_period() {
    let period = |game: &str| {
        let mut sequence = Sequence::new(game.parse().unwrap());
        sequence.extend_to(3000);
        sequence.period().map(|period| period.length)
    };
    assert_eq!([period("octal:4.7"), period("octal:4.102")], [Some(2), Some(10)]);
    // This formula is plainly the set {1, 2, 3}.
    assert_eq!(period("take:k<=3"), Some(4));
    for game in ["take:odd(k)", "octal:0.(30)", "squares", "grundy"] {
        assert_eq!(period(game), None, "{game}");
    }
}

#[test]
fn the_sparse_space_agrees_with_the_plain_mex_on_grundys_game() {
    assert_eq!(values("grundy", 9000), values("split:k=0 and a>b", 9000));
}

#[test]
fn values_go_past_sixteen_bits() {
    assert_eq!(values("octal:0.0(3)", 140_000)[140_000], 70_000);
}

#[test]
fn laskers_nim_is_exact_at_any_size() {
    let mut solver = Solver::new(HeapRuleset::Lasker.into(), Convention::Normal);
    assert_eq!(solver.analyse(&[999_999_999]).unwrap().nim_sum.0, 1_000_000_000);
    let heaps = [1_000_000_000, 999_999_995, 12];
    let moves = solver.winning_moves(&heaps, 50).unwrap();
    assert!(moves.len() > 1);
    for play in moves {
        assert_eq!(solver.outcome(&common::after(&heaps, play)), Ok(Outcome::Loss));
    }
    let mut sums = Sums::new(&named()[9..10], Convention::Normal);
    for sizes in common::tuples(2, 11) {
        sums.hold(&[(0, sizes[0]), (0, sizes[1])]);
    }
}

#[test]
fn a_heap_whose_moves_are_not_worked_out_is_declined() {
    let squares: HeapRuleset = "squares".parse().unwrap();
    let play = Move { pile: 0, take: 1, left: 1_000_000 };
    assert_eq!(squares.check(1_000_001, play), Err(IllegalMove::HeapTooLarge(1_000_000)));
    for convention in BOTH {
        let mut solver = Solver::new(squares.clone().into(), convention);
        assert_eq!(solver.outcome(&[1_000_001]), Err(Unsolved::BeyondRange(1_000_000)));
        assert!(Level::Random.choose(&mut solver, &[1_000_001], 1).is_err());
    }
}

#[test]
fn a_split_that_takes_few_reaches_as_far_however_that_is_said() {
    for bound in ["k<3", "k<=2", "2>=k", "3>k"] {
        let game: HeapRuleset = format!("split:{bound}").parse().unwrap();
        assert_eq!(game.largest_heap(), 100_000, "{bound}");
    }
}

#[test]
fn a_formula_that_grows_too_long_in_tidying_says_so() {
    let terms: Vec<String> = (1..=70).map(|take| format!("k={take}")).collect();
    let refusal = format!("take:{}", terms.join("||")).parse::<Ruleset>().unwrap_err();
    assert!(refusal.to_string().contains("spelled out"), "{refusal}");
}

#[test]
fn the_options_of_a_large_heap_come_in_order_of_value() {
    let mut solver = Solver::new("octal:0.0(3)".parse().unwrap(), BOTH[0]);
    let options = heap_solver(&mut solver).options(1_000_000).unwrap();
    assert!(options.examples.iter().map(|(_, value)| value.0).eq(0..500_000));
}

#[test]
fn the_published_mixed_sums() {
    let [nim, kayles, set] = ["nim", "kayles", "sub:1,3,4"].map(|game| game.parse().unwrap());
    let verdicts = |games: &[&Ruleset], heaps: &[u32]| {
        BOTH.map(|convention| {
            let mut solver = Solver::new(Ruleset::Nim, convention);
            solver.mix(games.iter().copied());
            solver.outcome(heaps).unwrap()
        })
    };
    assert_eq!(verdicts(&[&nim, &kayles], &[4, 5]), [Outcome::Loss, Outcome::Win]);
    assert_eq!(verdicts(&[&nim, &kayles], &[1, 5]), [Outcome::Win, Outcome::Loss]);
    assert_eq!(verdicts(&[&nim, &kayles, &set], &[3, 6, 7]), [Outcome::Loss, Outcome::Loss]);
}

#[test]
fn a_misere_mix_of_subtraction_games_needs_no_search() {
    let games = ["nim", "sub:1,3,4", "squares", "kayles"].map(|game| game.parse().unwrap());
    let mut solver = Solver::new(Ruleset::Nim, Convention::Misere);
    solver.mix(&games);
    let analysis = solver.analyse(&[1_000_000_000, 1_000_000_000, 5000, 0]).unwrap();
    assert_eq!(analysis.reason, Reason::BoutonLarge);
    assert_eq!(solver.outcome(&[1_000_000_000, 1, 1, 3]), Err(Unsolved::TooLargeToSearch));
}

type Number = (String, Rc<dyn Fn([i64; 4]) -> i64>);
type Truth = (String, Rc<dyn Fn([i64; 4]) -> bool>);

/// Each formula is built twice, as text and as a closure, from the same stream of choices.
struct FormulaGenerator(std::vec::IntoIter<usize>, usize);

impl FormulaGenerator {
    fn pick(&mut self, count: usize) -> usize {
        self.0.next().unwrap_or(0) % count
    }

    fn number(&mut self, depth: u32) -> Number {
        match self.pick(if depth == 0 { 3 } else { 8 }) {
            0 | 1 => {
                let letter = self.pick(self.1);
                (["n", "k", "a", "b"][letter].into(), Rc::new(move |letters| letters[letter]))
            }
            2 => {
                let number = i64::try_from(self.pick(6)).unwrap();
                (number.to_string(), Rc::new(move |_| number))
            }
            operator => {
                let floor = |x: i64, y: i64| (x as f64 / y as f64).floor() as i64;
                let (left, right) = (self.number(depth - 1), self.number(depth - 1));
                let text = format!("({} {} {})", left.0, &"+-*/%"[operator - 3..][..1], right.0);
                let apply = move |letters| match (operator, left.1(letters), right.1(letters)) {
                    (3, x, y) => x + y,
                    (4, x, y) => x - y,
                    (5, x, y) => x * y,
                    (6, _, 0) => 0,
                    (6, x, y) => floor(x, y),
                    (_, x, 0) => x,
                    (_, x, y) => x - y * floor(x, y),
                };
                (text, Rc::new(apply))
            }
        }
    }

    fn truth(&mut self, depth: u32) -> Truth {
        let tests: [(&str, Test); 5] = [
            ("even(", |x| x & 1 == 0),
            ("square(", is_square),
            ("prime(", is_prime),
            ("power(2, ", |x| (0..40).any(|bits| 1 << bits == x)),
            ("fibonacci(", |x| x >= 0 && (is_square(5 * x * x + 4) || is_square(5 * x * x - 4))),
        ];
        let comparisons: [(&str, Comparison); 5] =
            [("=", i64::eq), ("!=", i64::ne), ("<", i64::lt), ("<=", i64::le), (">", i64::gt)];
        match self.pick(if depth == 0 { 2 } else { 5 }) {
            0 => {
                let ((name, test), inner) = (tests[self.pick(5)], self.number(1));
                (format!("{name}{})", inner.0), Rc::new(move |letters| test(inner.1(letters))))
            }
            1 => {
                let (sign, compare) = comparisons[self.pick(5)];
                let (left, right) = (self.number(1), self.number(1));
                let text = format!("{} {sign} {}", left.0, right.0);
                (text, Rc::new(move |letters| compare(&left.1(letters), &right.1(letters))))
            }
            2 => {
                let inner = self.truth(depth - 1);
                (format!("not ({})", inner.0), Rc::new(move |letters| !inner.1(letters)))
            }
            connective => {
                let (left, right) = (self.truth(depth - 1), self.truth(depth - 1));
                let text = format!("({} {} {})", left.0, ["and", "or"][connective - 3], right.0);
                let needed = 5 - connective;
                let count = move |all| usize::from(left.1(all)) + usize::from(right.1(all));
                (text, Rc::new(move |letters| count(letters) >= needed))
            }
        }
    }
}

fn formulas() -> impl Strategy<Value = Game> {
    prop::collection::vec(0..840_usize, 80).prop_map(|choices| {
        let mut builder = FormulaGenerator(choices.into_iter(), 2);
        let parts = builder.pick(3);
        let take = builder.truth(2);
        builder.1 = 4;
        let split = builder.truth(2);
        let texts = [format!("take:{}", take.0), format!("split:{}", split.0)];
        let text = texts.get(parts).cloned().unwrap_or_else(|| texts.join("; "));
        Game::new(&text, move |n, k, a, b| match b {
            0 => parts != 1 && take.1([n, k, 0, 0]),
            _ => parts != 0 && split.1([n, k, a, b]),
        })
    })
}

fn codes() -> impl Strategy<Value = Game> {
    ("[04][0-7]{0,3}", "([0-7]?[1-7])?")
        .prop_filter("a move", |(once, again)| !(once.clone() + again).trim_matches('0').is_empty())
        .prop_map(|(once, again)| Game::code(&once, &again))
}

fn games() -> impl Strategy<Value = Game> {
    prop_oneof![formulas(), codes(), (0..named().len()).prop_map(|index| named()[index].clone())]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_formulas_agree_with_brute_force(game in formulas()) {
        hold_game(&game, 30, 8);
    }

    #[test]
    fn random_codes_agree_with_brute_force(game in codes()) {
        hold_game(&game, if game.text.contains('(') { 60 } else { 210 }, 8);
    }

    #[test]
    fn random_mixes_agree_with_brute_force(
        games in prop::collection::vec(games(), 3),
        positions in prop::collection::vec(prop::collection::vec((0..3_usize, 0..6_u32), 1..4), 6),
    ) {
        for convention in BOTH {
            let mut sums = Sums::new(&games, convention);
            for heaps in &positions { sums.hold(heaps); }
        }
    }

    #[test]
    fn every_level_plays_a_mix_to_its_end_and_the_review_is_right(
        games in prop::collection::vec(games(), 2),
        seed in 0..1000_u64,
        misere: bool,
    ) {
        let rulesets: Vec<Ruleset> = games.iter().map(Game::ruleset).collect();
        let mut sums = Sums::new(&games, BOTH[usize::from(misere)]);
        sums.solver.mix(&rulesets);
        prop_assert_eq!(heap_solver(&mut sums.solver).deal(None, seed).len(), 2);
        let opening = [3 + seed as u32 % 4, 6];
        let mut heaps = vec![(0, opening[0]), (1, opening[1])];
        let (mut moves, mut outcomes) = (Vec::new(), Vec::new());
        for level in Level::ALL.iter().cycle().skip(seed as usize % 5) {
            let wins = sums.wins(&heaps);
            outcomes.push(Some(if wins { Outcome::Win } else { Outcome::Loss }));
            let sizes: Vec<u32> = heaps.iter().map(|heap| heap.1).collect();
            sums.solver.mix(heaps.iter().map(|heap| &rulesets[heap.0]));
            let Some(play) = level.choose(&mut sums.solver, &sizes, seed).unwrap() else { break };
            let game = heaps[play.pile].0;
            let after = common::after(&sizes, play);
            heaps.resize(after.len(), (game, 0));
            heaps.iter_mut().zip(after).for_each(|(heap, size)| heap.1 = size);
            prop_assert!(!(*level == Level::Perfect && wins && sums.wins(&heaps)));
            moves.push(play);
        }
        prop_assert!(heaps.iter().all(|&(game, size)| games[game].options(size).is_empty()));
        sums.solver.mix(&rulesets);
        prop_assert_eq!(Review::new(heap_solver(&mut sums.solver), &opening, &moves).unwrap().outcomes, outcomes);
    }
}
