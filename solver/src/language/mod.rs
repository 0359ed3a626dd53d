//! The expression language that a reader's claims and a game's formulas are both written in.

mod columns;
mod congruence;
mod cost;
mod error;
mod evaluate;
mod expression;
mod lexer;
mod number_tests;
mod numbers;
mod parser;

pub(crate) use columns::{Letters, NumberColumn};
pub use error::ClaimError;
pub(crate) use evaluate::Leaf;
pub(crate) use expression::{Expression, Fact, Function, Letter, Measure, Operator};
pub(crate) use lexer::tidied;
pub(crate) use number_tests::gcd;
pub(crate) use parser::{parse, parse_list};
