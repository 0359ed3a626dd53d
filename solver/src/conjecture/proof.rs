//! Works out whether a claim's truth must repeat, so that checking finitely many heaps proves it.

use crate::language::{Expression, Fact, Function, Operator, gcd};
use crate::{Convention, Period, Solver};

/// How an expression in `n` behaves from some heap on.
#[derive(Clone, Copy)]
struct Trend {
    start: i64,
    length: i64,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// It is `slope × n + offset`, for every n.
    Line { slope: i64, offset: i64 },
    /// It repeats every `length`.
    Periodic,
    /// It may grow, but for every m its remainder modulo m repeats every `length × m`. Sums, products and
    /// quotients by a number keep this property.
    Growing,
}

/// Gives the heap from which the claim's truth repeats, and its period, if that follows from the form of
/// the claim and from the periods that the solver has proved.
pub(super) fn repetition(claim: &Expression, solver: &mut Solver) -> Option<(u32, u32)> {
    let [values, outcomes] = [Fact::Value, Fact::Loses].map(|fact| proved_period(fact, solver));
    let trend = trend_of(claim, &|fact| if fact == Fact::Value { values } else { outcomes })
        .filter(Trend::repeats)?;
    Some((trend.start.try_into().ok()?, trend.length.try_into().ok()?))
}

/// The period with which this fact about a heap repeats, if the solver has proved one by now.
pub(super) fn proved_period(fact: Fact, solver: &mut Solver) -> Option<Period> {
    let solver = solver.heap_solver()?;
    // The misère theorems read only the values, and so repeat with them.
    if fact == Fact::Loses && solver.convention() == Convention::Misere && solver.searches() {
        solver.quotients()[0].period()
    } else {
        solver.sequences()[0].period()
    }
}

impl Trend {
    fn line(slope: i64, offset: i64) -> Self {
        Self { start: 0, length: 1, kind: Kind::Line { slope, offset } }
    }

    fn periodic(start: i64, length: i64) -> Self {
        Self { start: start.max(0), length, kind: Kind::Periodic }
    }

    fn repeats(&self) -> bool {
        matches!(self.kind, Kind::Periodic | Kind::Line { slope: 0, .. })
    }

    fn constant(self) -> Option<i64> {
        if let Kind::Line { slope: 0, offset } = self.kind { Some(offset) } else { None }
    }

    fn joined(self, other: Self, kind: Kind) -> Option<Self> {
        let length = (self.length / gcd(self.length, other.length)).checked_mul(other.length)?;
        Some(Self { start: self.start.max(other.start), length, kind })
    }

    fn stretched(self, factor: i64, kind: Kind) -> Option<Self> {
        Some(Self {
            start: self.start,
            length: self.length.checked_mul(factor.checked_abs()?)?,
            kind,
        })
    }

    /// A line that is not flat has passed `number` for good from this heap on.
    fn passes(self, number: i64) -> Option<i64> {
        let Kind::Line { slope, offset } = self.kind else { return None };
        number.checked_sub(offset)?.checked_div(slope)?.checked_add(1)
    }
}

fn trend_of(expression: &Expression, period_of: &dyn Fn(Fact) -> Option<Period>) -> Option<Trend> {
    let trend = |inner: &Expression| trend_of(inner, period_of);
    let repeating = |inner: Trend| Trend::periodic(inner.start, inner.length);
    match expression {
        Expression::Number(number) => Some(Trend::line(0, *number)),
        Expression::Letter(_) => Some(Trend::line(1, 0)),
        Expression::Measure(_) => None,
        Expression::Fact(fact, piles) => {
            let heap = match &piles[..] {
                [] => Trend::line(1, 0),
                [only] => trend(only)?,
                _ => return None,
            };
            let period = period_of(*fact)?;
            let start = match heap.kind {
                Kind::Line { slope: 0, .. } => 0,
                Kind::Line { slope: 1.., .. } => heap.passes(i64::from(period.start) - 1)?,
                _ => return None,
            };
            // The reader is told that the game repeats too, even where the claim repeats sooner.
            Some(Trend::periodic(start.max(period.start.into()), period.length.into()))
        }
        Expression::Not(inner) => trend(inner).filter(Trend::repeats).map(repeating),
        Expression::Call(function, inner) => match (trend(inner)?, function) {
            (inner, _) if inner.repeats() => Some(repeating(inner)),
            (inner, Function::Even | Function::Odd) => inner.stretched(2, Kind::Periodic),
            _ => None,
        },
        Expression::Member(inner, set) => match trend(inner)? {
            inner if inner.repeats() => Some(repeating(inner)),
            line => Some(Trend::periodic(
                set.iter().try_fold(0, |start, &member| Some(line.passes(member)?.max(start)))?,
                1,
            )),
        },
        Expression::Binary(operator, _, sides) => {
            combined(*operator, trend(&sides[0])?, trend(&sides[1])?)
        }
    }
}

fn combined(operator: Operator, left: Trend, right: Trend) -> Option<Trend> {
    if let (Kind::Line { slope, offset }, Kind::Line { slope: other_slope, offset: other_offset }) =
        (left.kind, right.kind)
    {
        let difference = || {
            Some(Trend::line(slope.checked_sub(other_slope)?, offset.checked_sub(other_offset)?))
        };
        match operator {
            Operator::Add => {
                return Some(Trend::line(
                    slope.checked_add(other_slope)?,
                    offset.checked_add(other_offset)?,
                ));
            }
            Operator::Subtract => return difference(),
            Operator::Multiply if slope == 0 || other_slope == 0 => {
                let slope = slope
                    .checked_mul(other_offset)?
                    .checked_add(other_slope.checked_mul(offset)?)?;
                return Some(Trend::line(slope, offset.checked_mul(other_offset)?));
            }
            _ if operator.is_comparison() => {
                return Some(Trend::periodic(
                    if slope == other_slope { 0 } else { difference()?.passes(0)? },
                    1,
                ));
            }
            _ => {}
        }
    }
    match (operator, right.constant()) {
        _ if left.repeats() && right.repeats() => left.joined(right, Kind::Periodic),
        (Operator::Add | Operator::Subtract | Operator::Multiply, _) => {
            left.joined(right, Kind::Growing)
        }
        (Operator::Exponent, Some(0..)) => left.joined(right, Kind::Growing),
        (Operator::Divide, Some(divisor @ 1..)) => left.stretched(divisor, Kind::Growing),
        (Operator::Remainder | Operator::Gcd, Some(modulus @ 1..)) => {
            left.stretched(modulus, Kind::Periodic)
        }
        _ => None,
    }
}
