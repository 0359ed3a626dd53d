//! Checks the solver's values against brute force.

use super::brute_force::{AuditedGame, BruteForce};
use crate::normal::plain::{ValueRule, mex};
use crate::{Convention, HeapRuleset, HeapSolver};

const LARGEST_SINGLE: u32 = 16;
const LARGEST_PAIRED: u32 = 8;

/// The engine's Grundy values, checked by a search that knows nothing of them.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Audit {
    /// The largest single heap checked, and the largest Nim heap set beside a position.
    pub largest_single: u32,
    /// The largest heap in a pair.
    pub largest_paired: u32,
    /// The positions checked, over the three named games.
    pub positions: u32,
    /// The searches made: each position beside each Nim heap.
    pub checks: u32,
    /// The positions on which the engine failed.
    pub failures: u32,
    /// The same check, run on Kayles with broken rules.
    pub faults: Vec<Fault>,
}

/// A mistake that the audit makes on purpose, to see whether its check notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum BrokenRule {
    /// The values of the parts are added instead of combined by XOR.
    PartsAdded,
    /// The values of the parts are combined by OR instead of XOR.
    PartsOred,
    /// No move takes two pins.
    NoTwoPinMove,
    /// No move splits a row.
    NoSplit,
    /// A heap's value is one more than its largest option, instead of the mex.
    LargestPlusOne,
    /// The mex starts at 1 instead of 0.
    MexFromOne,
}

/// What the check made of one broken rule.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// What is broken.
    pub rule: BrokenRule,
    /// The first position that shows it, if any does.
    pub caught: Option<Mismatch>,
}

/// A position whose claimed value is not the one Nim heap that makes it a loss.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mismatch {
    /// The position.
    pub heaps: Vec<u32>,
    /// The value that the rule gives it.
    pub claimed: u32,
    /// The sizes of the Nim heaps beside which the search finds it a loss.
    pub losing: Vec<u32>,
}

const BROKEN_RULES: [(BrokenRule, ValueRule); 6] = [
    (BrokenRule::PartsAdded, ValueRule { combine: u32::wrapping_add, ..ValueRule::GRUNDY }),
    (BrokenRule::PartsOred, ValueRule { combine: |left, right| left | right, ..ValueRule::GRUNDY }),
    (BrokenRule::NoTwoPinMove, ValueRule { counts: |play, _| play.take != 2, ..ValueRule::GRUNDY }),
    (
        BrokenRule::NoSplit,
        ValueRule {
            counts: |play, size| matches!(play.parts(size), (0, _) | (_, 0)),
            ..ValueRule::GRUNDY
        },
    ),
    (BrokenRule::LargestPlusOne, ValueRule { select: <[bool]>::len, ..ValueRule::GRUNDY }),
    (
        BrokenRule::MexFromOne,
        ValueRule { select: |seen| 1 + mex(seen.get(1..).unwrap_or(&[])), ..ValueRule::GRUNDY },
    ),
];

fn positions() -> impl Iterator<Item = Vec<u32>> {
    let pairs =
        (1..=LARGEST_PAIRED).flat_map(|large| (1..=large).map(move |small| vec![small, large]));
    (0..=LARGEST_SINGLE).map(|size| vec![size]).chain(pairs)
}

fn check(
    brute_force: &mut BruteForce,
    heaps: Vec<u32>,
    claimed: u32,
    checks: &mut u32,
) -> Option<Mismatch> {
    let sizes = (0..=LARGEST_SINGLE).inspect(|_| *checks += 1);
    let losing: Vec<u32> = sizes.filter(|&size| !brute_force.wins(&heaps, size)).collect();
    (losing != [claimed]).then_some(Mismatch { heaps, claimed, losing })
}

pub(super) fn study() -> Audit {
    let mut audit = Audit {
        largest_single: LARGEST_SINGLE,
        largest_paired: LARGEST_PAIRED,
        ..Audit::default()
    };
    let mut kayles = BruteForce::new(AuditedGame::Kayles);
    let games = [
        (HeapRuleset::Nim, &mut BruteForce::new(AuditedGame::Nim)),
        (HeapRuleset::kayles(), &mut kayles),
        (HeapRuleset::one_two_three(), &mut BruteForce::new(AuditedGame::OneTwoThree)),
    ];
    for (ruleset, brute_force) in games {
        let mut solver = HeapSolver::new(ruleset, Convention::Normal);
        for heaps in positions() {
            let passes = solver.analyse(&heaps).is_ok_and(|analysis| {
                check(brute_force, heaps, analysis.nim_sum.0, &mut audit.checks).is_none()
            });
            audit.positions += 1;
            audit.failures += u32::from(!passes);
        }
    }
    for (rule, value_rule) in BROKEN_RULES {
        audit.faults.push(Fault { rule, caught: first_mismatch(&mut kayles, value_rule) });
    }
    audit
}

fn first_mismatch(brute_force: &mut BruteForce, value_rule: ValueRule) -> Option<Mismatch> {
    let mut values = vec![0];
    for _ in 0..LARGEST_SINGLE {
        values.push(value_rule.next_value(&HeapRuleset::kayles(), &values) as u32);
    }
    positions().find_map(|heaps| {
        let claimed = heaps.iter().map(|&size| values[size as usize]).fold(0, value_rule.combine);
        check(brute_force, heaps, claimed, &mut 0)
    })
}
