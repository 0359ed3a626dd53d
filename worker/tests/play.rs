//! Play's questions.

mod common;

use common::*;
use nim_solver::{
    Convention, IllegalMove, Level, MAX_RANGE, Move, Outcome, Position, Review, Rules, Unsolved,
};
use nim_worker::play::{
    BestMove, ChooseMove, Deal, ListMoves, ListOptions, ListedMoves, ReviewGame, Verdict,
};
use nim_worker::winning::{ListWinning, MarkWinning};
use nim_worker::{Engine, Question, WorkKind};

#[test]
fn sliced_answers_are_the_solvers_own() {
    let cases = [
        (misere("nim"), vec![3, 4, 5]),
        (misere("kayles"), vec![999_999_999, 5]),
        (misere("sub:99,234,987"), vec![1_000_000_000, 7]),
        (normal("octal:0.007"), vec![9000, 5000]),
        (misere("octal:0.137"), vec![41, 30]),
    ];
    for (rules, heaps) in cases {
        let mut solver = solver(&rules);
        let verdict = Verdict { position: Position::new(rules.clone(), heaps.clone()) };
        assert_eq!(ask(&verdict), solver.analyse(&heaps));
        let explain =
            ListOptions { ruleset: rules.ruleset.on_one_heap().unwrap().clone(), size: heaps[0] };
        assert_eq!(ask(&explain), solver.heap_solver().unwrap().options(heaps[0]));
        let advice = ask(&BestMove { position: Position::new(rules.clone(), heaps.clone()) })
            .unwrap()
            .unwrap();
        let hinted = solver.hint(&heaps).unwrap().unwrap().play;
        assert_eq!(heap_move(&verdict.position, &advice.play), hinted);
        let judge = ReviewGame {
            opening: Position::new(rules.clone(), heaps.clone()),
            moves: vec![advice.play],
        };
        let game_review = ask(&judge).unwrap();
        assert_eq!(
            Ok(game_review.review),
            Review::new(solver.heap_solver().unwrap(), &heaps, &[hinted])
        );
        assert_eq!(game_review.gap, None);
        for &level in Level::ALL {
            let choose = ChooseMove {
                position: Position::new(rules.clone(), heaps.clone()),
                level,
                seed: 7,
            };
            assert_eq!(
                ask(&choose).map(|play| play.map(|play| heap_move(&choose.position, &play))),
                level.choose(&mut solver, &heaps, 7)
            );
        }
        for wanted in [None, Some(Outcome::Loss)] {
            let dealt = ask(&Deal { usual: any_opening(rules.clone()), wanted, seed: 7 });
            assert_eq!(dealt.unwrap().heaps, solver.heap_solver().unwrap().deal(wanted, 7));
        }
    }
}

fn marks(rules: Rules, heaps: Vec<u32>) -> Vec<Move> {
    let question = MarkWinning { position: Position::new(rules, heaps), largest_drawn: 60 };
    heap_moves(&question.position, &ask(&question).unwrap())
}

#[test]
fn the_marks_are_capped_by_pile_and_in_all() {
    let marks = |heaps: Vec<u32>| marks(normal("kayles"), heaps);
    let all = solver(&normal("kayles")).winning_moves(&[60, 59, 7], usize::MAX).unwrap();
    assert_eq!(marks(vec![60, 59, 7]), all);
    assert_eq!(marks(vec![1_000_000_000; 3]).len(), 3);
    assert!(marks(vec![60; 9999]).len() < 2020);
}

fn every_page(rules: &Rules, heaps: &[u32]) -> Vec<Move> {
    let position = Position::new(rules.clone(), heaps.to_vec());
    let (mut question, mut listed) = (ListWinning { position, page_ends: Vec::new() }, Vec::new());
    loop {
        let page = ask(&question).unwrap();
        listed.extend(heap_moves(&question.position, &page.moves));
        question.page_ends.extend(page.moves.last().cloned());
        if !page.has_more {
            return listed;
        }
    }
}

#[test]
fn the_pages_list_every_winning_move() {
    let rules = mix(&["kayles", "lasker"], Convention::Normal);
    let heaps = vec![300, 2];
    let listed = every_page(&rules, &heaps);
    assert!(listed.len() > ListWinning::PER_PAGE);
    assert_eq!(Ok(listed), rules.solver().winning_moves(&heaps, usize::MAX));
}

#[test]
fn a_split_that_takes_nothing_is_listed_once_and_marked_twice() {
    let (rules, heaps) = (normal("grundy"), vec![5, 8, 13]);
    let position = Position::new(rules.clone(), heaps.clone());
    let page = ask(&ListWinning { position: position.clone(), page_ends: Vec::new() }).unwrap();
    let parts: Vec<_> = heap_moves(&position, &page.moves)
        .iter()
        .map(|play| play.parts(heaps[play.pile]))
        .collect();
    assert_eq!((parts.len(), parts.last(), page.has_more), (3, Some(&(5, 8)), false));
    assert_eq!(marks(rules, heaps).len(), 6);

    for (rules, heaps) in
        [(normal("octal:4.7"), vec![90, 91, 35]), (normal("lasker"), vec![63, 61, 62, 3])]
    {
        let mut expected = solver(&rules).winning_moves(&heaps, usize::MAX).unwrap();
        expected.retain(|play| play.take > 0 || 2 * play.left <= heaps[play.pile]);
        assert_eq!(every_page(&rules, &heaps), expected);
    }
}

#[test]
fn moves_are_listed_in_slices_and_remembered() {
    let (mut engine, divisors) = (engine(), normal("take:n mod k=0 and k>1 and k<n"));
    let heap = |size: u32| Position::new(divisors.clone(), vec![size]);
    let question =
        |sizes: [u32; 3]| ListMoves { positions: sizes.map(heap).into(), largest_drawn: 60 };
    let (answer, slices) = finish(&mut engine, &question([999_983, 6, 1000]));
    let of_six = [2, 3].map(|amount| heap(6).take(0, amount).unwrap());
    let expected = [(false, None), (true, Some(of_six.into())), (true, None)];
    assert_eq!(answer.unwrap(), expected.map(|(has_move, moves)| ListedMoves { has_move, moves }));
    assert!(slices > 10, "one heap must take many slices, not {slices}");
    assert_eq!(finish(&mut engine, &question([999_983, 3, 1000])).1, 1);
    assert_eq!(heap(1_000_001).checked(), Err(IllegalMove::HeapTooLarge(1_000_000)));
    assert!(engine.serve(&nim_worker::encode(&question([1, 2, 1_000_001]))).is_err());
}

#[test]
fn a_random_move_among_many_formula_piles_is_chosen_in_slices() {
    let (rules, heaps) = (normal("split:a>b"), (1995..=2000).collect::<Vec<u32>>());
    let question =
        ChooseMove { position: Position::new(rules, heaps), level: Level::Random, seed: 1 };
    assert_eq!(slice(&mut engine(), &question).1.unwrap().kind, WorkKind::Share);
    let play = ask(&question).unwrap().unwrap();
    assert!(question.position.after(play).is_ok());
}

#[test]
fn no_question_about_a_formula_is_quick() {
    let rules = mix(&["nim", "squares"], Convention::Normal);
    assert!(!Deal { usual: any_opening(rules.clone()), wanted: None, seed: 1 }.is_quick());
    assert!(
        !ChooseMove { position: Position::new(rules, vec![3, 4]), level: Level::Random, seed: 1 }
            .is_quick()
    );
}

#[test]
fn a_huge_heap_without_a_period_is_worked_on_a_slice_at_a_time() {
    let (mut engine, rules) = (engine(), normal("octal:0.007"));
    let question = Verdict { position: Position::new(rules.clone(), vec![1_000_000_000]) };
    let [first, second] = [(); 2].map(|()| slice(&mut engine, &question).1.unwrap());
    assert_eq!((first.kind, first.total), (WorkKind::Values, MAX_RANGE));
    assert!(0 < first.done && first.done < second.done);
    assert_eq!(
        finish(&mut engine, &Verdict { position: Position::new(rules, vec![second.done]) }).1,
        1
    );
}

#[test]
fn the_hint_for_a_long_misere_row_costs_what_its_verdict_does() {
    let (rules, heaps) = (misere("octal:0.137"), vec![91]);
    let (_, for_verdict) =
        finish(&mut engine(), &Verdict { position: Position::new(rules.clone(), heaps.clone()) });
    let (advice, for_hint) =
        finish(&mut engine(), &BestMove { position: Position::new(rules, heaps) });
    assert_eq!(advice.unwrap().unwrap().after.outcome, Outcome::Loss);
    assert!(for_hint <= for_verdict + 1, "{for_hint} slices against {for_verdict}");
}

#[test]
fn a_review_names_the_cause_of_its_gap() {
    let gap = |rules, size: u32, take: u32| {
        let opening = Position::new(rules, vec![size]);
        ask(&ReviewGame { moves: vec![opening.take(0, take).unwrap()], opening }).unwrap().gap
    };
    assert_eq!(gap(misere("take:2*k<=n"), 501, 1), Some(Unsolved::TooLargeToSearch));
    // This set's period is not proved within the range.
    let endless = normal("sub:3001,6998,9999");
    assert_eq!(gap(endless, 1_000_000_000, 3001), Some(Unsolved::BeyondRange(MAX_RANGE)));
}

#[test]
fn a_quick_question_is_done_at_once_whatever_the_clock_says() {
    let mut engine = Engine::new(|| {
        thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
        NOW.replace(NOW.get() + 1000.0)
    });
    let verdict = Verdict { position: Position::new(misere("kayles"), vec![999_999_999; 10_000]) };
    assert!(verdict.is_quick());
    assert_eq!(finish(&mut engine, &verdict).1, 1);
    assert!(!BestMove { position: verdict.position }.is_quick());
}

#[test]
fn a_review_whose_search_runs_out_still_ends() {
    let opening = Position::new(misere("octal:0.137"), vec![200]);
    let (_, for_verdict) = finish(&mut engine(), &Verdict { position: opening.clone() });
    let question = ReviewGame { moves: opening.plays().take(1).collect(), opening };
    let mut engine = engine();
    let answer = (0..2 * for_verdict).find_map(|_| slice(&mut engine, &question).0);
    assert_eq!(answer.expect("an answer").unwrap().gap, Some(Unsolved::TooLargeToSearch));
}
