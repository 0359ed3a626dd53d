//! Every opening that the app chooses is worth playing.

use nim_lens::games::openings::{
    self, machine_opening, opening_example, opening_of_bare_link, read_typed_opening, usual_opening,
};
use nim_lens::games::presentation;
use nim_solver::{Convention, Outcome, Position};

use crate::cases::{all_rules, has_move, label};
use crate::words::is_a_sentence;

fn deals(usual: &Position) -> Vec<Position> {
    let mut solver = usual.rules.solver();
    let wishes = [None, Some(Outcome::Win), Some(Outcome::Loss)].into_iter().cycle();
    wishes.zip(0..60).map(|(wanted, seed)| usual.deal(&mut solver, wanted, seed).unwrap()).collect()
}

#[test]
fn every_opening_has_a_move_and_a_first_picture() {
    for rules in all_rules() {
        let (usual, sample) = (usual_opening(&rules), openings::sample(&rules.ruleset));
        let fixed = [
            machine_opening(&rules),
            opening_of_bare_link(&rules),
            Position::clone(&sample.position),
        ];
        for opening in deals(&usual).into_iter().chain(fixed).chain([usual]) {
            assert!(has_move(&opening), "{}", label(&opening));
            let first = presentation(&rules.ruleset).depictions()[0];
            assert_eq!(first.check(&opening), Ok(()), "{}", label(&opening));
        }
        assert_eq!(sample.depiction.word(), presentation(&rules.ruleset).sample().1, "{rules:?}");
    }
}

/// Under the misère rule a player can often choose to lose at once, but nobody can win at once.
#[test]
fn under_the_usual_rule_no_opening_is_over_in_one_move() {
    for rules in all_rules() {
        if presentation(&rules.ruleset)
            .usual_convention()
            .is_some_and(|usual| usual != rules.convention)
        {
            continue;
        }
        let usual = usual_opening(&rules);
        for opening in deals(&usual).into_iter().chain([usual]) {
            let goes_on: Vec<bool> =
                opening.plays().map(|play| has_move(&opening.after(play).unwrap())).collect();
            let lasts = match rules.convention {
                Convention::Normal => !goes_on.contains(&false),
                Convention::Misere => goes_on.contains(&true),
            };
            assert!(lasts, "{}", label(&opening));
        }
    }
}

#[test]
fn the_example_of_an_opening_is_accepted() {
    for rules in all_rules() {
        let example = opening_example(&rules);
        let read = read_typed_opening(&rules, &example);
        let readings = read.unwrap_or_else(|error| panic!("{rules:?}: {example}: {error:?}"));
        assert!(readings.only().is_some_and(has_move), "{rules:?}: {example}");
        assert!(is_a_sentence(&presentation(&rules.ruleset).opening_help()), "{rules:?}");
    }
}
