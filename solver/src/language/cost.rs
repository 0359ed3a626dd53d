//! Estimates how long an expression takes to evaluate. A unit is about one simple operation.

use super::expression::{Expression, Function, Operator};
use super::number_tests::{FOUR_BASES_BELOW, SIEVED};

const DIVISION: u32 = 4;
const SMALL_PRIME_TEST: u32 = 500;
/// Twelve rounds of Miller–Rabin on 128-bit products, which WebAssembly has to emulate.
const LARGE_PRIME_TEST: u32 = 20_000;

impl Expression {
    /// The most that one evaluation costs while no letter is above `largest`.
    pub(crate) fn cost(&self, largest: u32) -> u32 {
        let magnitude = |inner: &Self| inner.magnitude(largest.into()).unwrap_or(i64::MAX) as u64;
        let bits = |inner: &Self| magnitude(inner).max(1).ilog2() + 1;
        match self {
            Self::Number(_) | Self::Measure(_) | Self::Letter(_) | Self::Fact(..) => 1,
            Self::Member(inner, set) => set.len() as u32 + inner.cost(largest),
            Self::Not(inner) => 1 + inner.cost(largest),
            Self::Call(function, inner) => {
                let call_cost = match function {
                    Function::Count | Function::Even | Function::Odd | Function::Abs => 1,
                    Function::Sqrt => 4 * DIVISION,
                    Function::Square => DIVISION,
                    Function::Fibonacci => 2 * bits(inner),
                    Function::Prime if magnitude(inner) < SIEVED as u64 => 2,
                    Function::Prime if magnitude(inner) < FOUR_BASES_BELOW => SMALL_PRIME_TEST,
                    Function::Prime => LARGE_PRIME_TEST,
                };
                call_cost + inner.cost(largest)
            }
            Self::Binary(operator, _, sides) => {
                let operator_cost = match operator {
                    Operator::Divide | Operator::Remainder => DIVISION,
                    Operator::IsPower | Operator::Exponent => DIVISION + bits(&sides[1]),
                    Operator::Gcd => DIVISION * bits(&sides[0]).min(bits(&sides[1])),
                    _ => 1,
                };
                operator_cost + sides[0].cost(largest) + sides[1].cost(largest)
            }
        }
    }
}
