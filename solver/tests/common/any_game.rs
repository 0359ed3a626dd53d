//! A third oracle, for any game. It knows only a position's moves and what they leave.

use std::collections::{BTreeSet, HashMap};

use nim_solver::{AnyMove, Convention, Level, Outcome, Position, Solver};

/// One serves one game under one convention.
#[derive(Default)]
pub struct GameTree {
    /// Whether the player to move wins, and the Grundy value, by a position's text.
    known: HashMap<String, (bool, u32)>,
}

impl GameTree {
    fn solve(&mut self, position: &Position) -> (bool, u32) {
        if let Some(&known) = self.known.get(&position.to_string()) {
            return known;
        }
        let options: BTreeSet<(bool, u32)> =
            position.plays().map(|play| self.solve(&position.after(play).unwrap())).collect();
        let wins = options.iter().any(|&(wins, _)| !wins)
            || (options.is_empty() && position.rules.convention == Convention::Misere);
        let value = (0..u32::MAX).find(|&value| options.iter().all(|option| option.1 != value));
        self.known.insert(position.to_string(), (wins, value.unwrap()));
        (wins, value.unwrap())
    }

    pub fn outcome(&mut self, position: &Position) -> Outcome {
        if self.solve(position).0 { Outcome::Win } else { Outcome::Loss }
    }

    /// Asserts the verdict, the value, every winning move, the hint and the move of each level.
    pub fn hold(&mut self, solver: &mut Solver, position: &Position, seed: u64) {
        let case = format!("{} {} {position}", position.rules.ruleset, position.rules.convention);
        assert_eq!(position.outcome(solver), Ok(self.outcome(position)), "{case}");
        assert_eq!(
            position.explain(solver).unwrap().analysis.outcome,
            self.outcome(position),
            "{case}"
        );
        assert_eq!(position.value(solver).unwrap().0, self.solve(position).1, "{case}");

        let legal: Vec<AnyMove> = position.plays().collect();
        assert_eq!(position.is_over(solver), Ok(legal.is_empty()), "{case}");
        assert_eq!(position.list_moves(solver, usize::MAX).as_ref(), Ok(&legal), "{case}");
        let mut winning = legal.clone();
        winning.retain(|play| self.outcome(&position.after(play).unwrap()) == Outcome::Loss);
        let found = position.winning_moves(solver, usize::MAX).unwrap();
        assert_eq!(in_order(&found), in_order(&winning), "{case}");

        let best = if winning.is_empty() { &legal } else { &winning };
        let is_among = |moves: &[AnyMove], play: Option<AnyMove>| {
            play.map_or(moves.is_empty(), |play| moves.contains(&play))
        };
        assert!(is_among(best, position.hint(solver).unwrap()), "{case}");
        for &level in Level::ALL {
            let allowed = if level == Level::Perfect { best } else { &legal };
            assert!(
                is_among(allowed, position.choose(level, solver, seed).unwrap()),
                "{level} {case}"
            );
        }
    }

    /// Holds every position of a random game from this opening, and then the game's review.
    pub fn hold_game(&mut self, solver: &mut Solver, opening: &Position, seed: u64) {
        let (mut position, mut moves, mut outcomes) = (opening.clone(), Vec::new(), Vec::new());
        for seed in seed * 100.. {
            self.hold(solver, &position, seed);
            assert_eq!(
                Position::read(position.rules.clone(), &position.to_string()).as_ref(),
                Ok(&position)
            );
            outcomes.push(Some(self.outcome(&position)));
            let Some(play) = position.choose(Level::Random, solver, seed).unwrap() else { break };
            assert!(!play.as_str().contains([',', '.', ':']), "{play}");
            assert_eq!(position.read_move(play.as_str()).as_ref(), Ok(&play));
            position.play(&play).unwrap();
            moves.push(play);
        }
        assert_eq!(opening.review(solver, &moves).unwrap().outcomes, outcomes, "{opening:?}");
    }
}

fn in_order(moves: &[AnyMove]) -> Vec<&str> {
    let mut texts: Vec<&str> = moves.iter().map(AnyMove::as_str).collect();
    texts.sort_unstable();
    texts
}

/// Whether some move leaves no move.
pub fn can_end_at_once(position: &Position) -> bool {
    position.plays().any(|play| position.after(play).unwrap().plays().next().is_none())
}
