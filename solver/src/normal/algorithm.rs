//! Chooses how a game's values are computed.

use super::by_formula::ByFormula;
use super::endless::Endless;
use super::plain::ValueRule;
use super::quantities::Quantities;
use super::sparse::SparseSolver;
use super::values::{Value, Values};
use crate::HeapRuleset;
use crate::rules::families::Structure;

/// The plain mex runs up to this heap. That is past the proof of Kayles's period, and past the
/// length of any code.
const FIRST_SPARSE: usize = 200;
/// About how much work is done between two chances to stop.
const WORK_PER_STEP: u32 = 1 << 16;

#[derive(Clone, Debug)]
pub(super) enum Algorithm {
    /// The mex over every option, which is right for every game.
    Plain,
    Sparse(Box<SparseSolver>),
    Quantities(Quantities),
    Endless(Endless),
    Formula(ByFormula),
}

impl Algorithm {
    /// The method for the first heaps of a game.
    pub(super) fn first(ruleset: &HeapRuleset) -> Self {
        match (ruleset.rules().structure(), ruleset) {
            (Structure::Quantities, _) => Self::Quantities(Quantities::default()),
            (Structure::Endless, HeapRuleset::Octal(code)) => {
                Self::Endless(Endless::new(code.clone()))
            }
            (Structure::Formula, HeapRuleset::Formula(formula)) => {
                Self::Formula(ByFormula::new(formula.clone()))
            }
            _ => Self::Plain,
        }
    }

    /// The faster method that takes over at the heap of `size`, if one does.
    pub(super) fn starting_at(size: usize, ruleset: &HeapRuleset) -> Option<Self> {
        match (size == FIRST_SPARSE).then(|| ruleset.rules().structure())? {
            Structure::Finite(rule) => Some(Self::Sparse(Box::new(SparseSolver::new(rule)))),
            _ => None,
        }
    }

    /// The value of the heap that follows those in `values`.
    pub(super) fn next_value(&mut self, ruleset: &HeapRuleset, values: &Values) -> u32 {
        let value = match (self, values) {
            (Self::Sparse(sparse), Values::Narrow(values)) => sparse.next_value(values),
            (algorithm, Values::Narrow(values)) => algorithm.at_any_width(ruleset, values),
            (algorithm, Values::Wide(values)) => algorithm.at_any_width(ruleset, values),
        };
        value as u32
    }

    #[inline(never)]
    fn at_any_width<V: Value>(&mut self, ruleset: &HeapRuleset, values: &[V]) -> usize {
        match self {
            Self::Plain | Self::Sparse(_) => ValueRule::GRUNDY.next_value(ruleset, values),
            Self::Quantities(algorithm) => algorithm.next_value(ruleset, values),
            Self::Endless(algorithm) => algorithm.next_value(values),
            Self::Formula(algorithm) => algorithm.next_value(values),
        }
    }

    /// Does a part of the next heap and returns its work, if one heap can outlast a step.
    pub(super) fn start_next_value(&mut self, values: &Values) -> Option<u32> {
        match (self, values) {
            (Self::Formula(algorithm), Values::Narrow(values)) => algorithm.mark_batch(values),
            (Self::Formula(algorithm), Values::Wide(values)) => algorithm.mark_batch(values),
            _ => None,
        }
    }

    /// How many heaps from `size` on make one step, and about how much work each takes.
    pub(super) fn plan_step(&self, ruleset: &HeapRuleset, size: u32) -> (u32, u32) {
        let work = match self {
            Self::Plain | Self::Sparse(_) if ruleset.can_split() => 1024,
            Self::Plain | Self::Sparse(_) => 16,
            Self::Quantities(algorithm) => algorithm.work(),
            Self::Endless(algorithm) => algorithm.work(size),
            Self::Formula(algorithm) => return (1, algorithm.work_to_finish()),
        };
        ((WORK_PER_STEP / work).clamp(1, 64), work)
    }
}
