//! The audit of the engine, and the broken rules that show it can fail.

use leptos::prelude::*;
use nim_solver::study::{Audit, Fault};
use nim_solver::{Convention, Ruleset};

use super::position;
use crate::ui::kit::{count_figure, data_table, nothing, paragraph, prose, section, text};
use crate::ui::words;

pub fn view(found: &Audit) -> AnyView {
    let result =
        if found.failures == 0 { "The engine passed them all." } else { "Do not trust this page." };
    let caught = found.faults.iter().filter(|fault| fault.caught.is_some()).count();
    let parts = vec![
        paragraph(
            "",
            "Why believe the engine? Here is a second opinion, from a plain win-or-lose search that has never heard of XOR or mex. It plays a position beside a Nim heap of every candidate size. Exactly one size must lose for the mover, and that size must be the engine’s Grundy value.",
        ),
        prose(
            "In each of the three games it tried every single heap up to {} and every pair up to {}. That is {} positions and {} checks, with {} failures. {}",
            vec![
                text(found.largest_single.to_string()),
                text(found.largest_paired.to_string()),
                count_figure("audit-positions", found.positions),
                count_figure("audit-checks", found.checks),
                count_figure("audit-failures", found.failures),
                text(result),
            ],
        ),
        prose(
            "A check that cannot fail proves nothing. So we broke the engine’s own routine for Kayles in {} ways, and the audit caught {}.",
            vec![text(found.faults.len().to_string()), count_figure("audit-caught", caught as u32)],
        ),
        data_table(
            "data wordy",
            "Where each broken rule is first caught.",
            &["Broken rule", "Caught at", "It says", "Truth"],
            found.faults.iter().map(row).collect(),
        ),
        survivor(&found.faults),
    ];
    section("audit", "", "Checking the checker", parts)
}

fn row(fault: &Fault) -> Vec<AnyView> {
    let name = text(&fault.name);
    match &fault.caught {
        Some(at) => vec![
            name,
            position(&Ruleset::kayles(), Convention::Normal, &at.heaps),
            text(at.claimed.to_string()),
            text(words::numbers(&at.losing).join(", ")),
        ],
        None => vec![name, text("not caught"), text("–"), text("–")],
    }
}

fn survivor(faults: &[Fault]) -> AnyView {
    if faults.last().is_none_or(|last| last.caught.is_some()) {
        return nothing();
    }
    paragraph(
        "",
        "The last one is inert, and we do not count it as caught. The first player wins every single Kayles row, by leaving two equal rows or none. So 0 is always among a row’s options, and a mex that starts at 1 gives the same answers. In Kayles there is nothing to catch; in another game there would be.",
    )
}
