//! What the Lab needs to know about the family that a heap game belongs to.

use nim_solver::{HeapRuleset, OctalCode, Ruleset};

use crate::platform::messages::t_html;

/// How a game is written in the Lab's fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    Set(Vec<u32>),
    Code(String),
    Formula(String),
}

pub fn notation(game: &Ruleset) -> Notation {
    match game.on_one_heap() {
        Some(HeapRuleset::Subtraction(set)) => Notation::Set(set.members().to_vec()),
        Some(HeapRuleset::Octal(code)) => Notation::Code(code.to_string()),
        Some(HeapRuleset::Nim) => Notation::Code("0.(3)".into()),
        Some(HeapRuleset::Formula(formula)) => Notation::Formula(formula.to_string()),
        Some(HeapRuleset::Grundy) => Notation::Formula("split:k=0 and a!=b".into()),
        Some(HeapRuleset::Lasker) => Notation::Formula("take:k>=1;split:k=0".into()),
        None => Notation::Formula(game.to_string()),
    }
}

/// The digit before a code's point.
pub fn leading_digit(code: &OctalCode) -> u8 {
    u8::from(HeapRuleset::Octal(code.clone()).splits_without_taking()) * OctalCode::SPLITS
}

/// Gives the formula for the values of a game that has one.
pub fn closed_form_html(ruleset: &HeapRuleset) -> String {
    match ruleset {
        HeapRuleset::Nim => t_html!("pattern-nim-html"),
        HeapRuleset::Lasker => t_html!("pattern-lasker-html"),
        _ => t_html!("pattern-closed-form-html"),
    }
}

/// Names the theorem by which enough repeated values prove a period.
pub fn period_theorem_html(ruleset: &HeapRuleset) -> String {
    match ruleset {
        HeapRuleset::Subtraction(_) | HeapRuleset::Formula(_) => {
            t_html!("pattern-enough-in-a-row-html")
        }
        _ => t_html!("pattern-guy-and-smith-html"),
    }
}

/// Whether some theorem could prove a period for this game.
pub fn has_period_test(ruleset: &HeapRuleset) -> bool {
    ruleset.largest_take().is_some() && *ruleset != HeapRuleset::Grundy
}
