//! The exceptions of misère Kayles in words.

use nim_solver::{KaylesFamily, KaylesTerm, Outcome, RowCount};

use crate::platform::messages::{Args, and_list, args, or_list, plain_numbers, t};

fn term_in_words(term: &KaylesTerm) -> String {
    let lengths = or_list(&plain_numbers(term.lengths));
    match term.count {
        RowCount::Even => t!("family-term-even", lengths = lengths),
        RowCount::Odd => t!("family-term-odd", lengths = lengths),
        RowCount::One => t!("family-term-one", lengths = lengths),
    }
}

pub(super) fn family_args(family: KaylesFamily) -> Args {
    let terms: Vec<String> = family.terms().iter().map(term_in_words).collect();
    args!(family = family.to_string(), terms = terms.join("; "))
}

/// The term of a family that counts a row of this length.
pub(super) fn term_of(family: KaylesFamily, length: u32) -> Option<String> {
    family.terms().iter().find(|term| term.lengths.contains(&length)).map(ToString::to_string)
}

/// The two exceptions that short rows can meet.
pub fn traps() -> Vec<String> {
    vec![t!("trap-first"), t!("trap-second")]
}

/// Each of Sibert and Conway's families that has this outcome.
pub fn families(outcome: Outcome) -> Vec<String> {
    let in_words = |family: KaylesFamily| {
        let terms: Vec<String> = family.terms().iter().map(term_in_words).collect();
        t!("families-item", terms = and_list(&terms))
    };
    KaylesFamily::all().filter(|family| family.outcome() == outcome).map(in_words).collect()
}
