//! The audit of the engine, and the broken rules that show it can fail.

use leptos::prelude::*;
use nim_solver::Ruleset;
use nim_solver::study::{Audit, BrokenRule, Fault};

use super::position_link::{normal_play, position_link};
use super::section::{Paragraph, Section};
use crate::components::DataTable;
use crate::components::figures::count;
use crate::platform::messages::{plain_numbers, t, t_html};

#[component]
pub fn EngineAudit(found: Audit) -> impl IntoView {
    let Audit { largest_single, largest_paired, positions, checks, failures, faults, .. } = found;
    let result = t_html!(
        "audit-result-html",
        single = largest_single,
        paired = largest_paired,
        positions = count("audit-positions", positions),
        checks = count("audit-checks", checks),
        failures = failures,
        failures_figure = count("audit-failures", failures),
    );
    let caught = faults.iter().filter(|fault| fault.caught.is_some()).count() as u32;
    let broken =
        t_html!("audit-broken-html", ways = faults.len(), caught = count("audit-caught", caught));
    let last_survives = faults.last().is_some_and(|last| last.caught.is_none());
    let headings =
        vec![t!("audit-rule"), t!("audit-caught-at"), t!("audit-claimed"), t!("audit-truth")];
    view! {
        <Section id="audit" title=t!("audit-title")>
            <Paragraph html=t_html!("audit-intro-html") />
            <Paragraph html=result />
            <Paragraph html=broken />
            <DataTable class="data wordy" caption=t!("audit-caption") headings>
                {faults
                    .into_iter()
                    .enumerate()
                    .map(|(index, fault)| view! { <Row index fault /> })
                    .collect_view()}
            </DataTable>
            {last_survives.then(|| view! { <Paragraph html=t_html!("audit-inert-html") /> })}
        </Section>
    }
}

#[component]
fn Row(index: usize, fault: Fault) -> impl IntoView {
    let (place, claimed, truth) = match fault.caught {
        Some(at) => (
            position_link(&format!("audit-{index}"), &normal_play(Ruleset::kayles()), &at.heaps).0,
            at.claimed.to_string(),
            plain_numbers(&at.losing).join(", "),
        ),
        None => (t_html!("audit-not-caught-html"), "–".into(), "–".into()),
    };
    view! {
        <tr>
            <th scope="row">{rule_name(fault.rule)}</th>
            <td inner_html=place />
            <td>{claimed}</td>
            <td>{truth}</td>
        </tr>
    }
}

fn rule_name(rule: BrokenRule) -> String {
    match rule {
        BrokenRule::PartsAdded => t!("broken-parts-added"),
        BrokenRule::PartsOred => t!("broken-parts-ored"),
        BrokenRule::NoTwoPinMove => t!("broken-no-two-pin-move"),
        BrokenRule::NoSplit => t!("broken-no-split"),
        BrokenRule::LargestPlusOne => t!("broken-largest-plus-one"),
        BrokenRule::MexFromOne => t!("broken-mex-from-one"),
    }
}
