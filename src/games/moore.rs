//! Moore's Nim.

use leptos::prelude::*;
use nim_solver::Convention;
use nim_solver::games::{Moore, Sizes};
use nim_worker::play::Advice;

use super::interface::{Depiction, HintWords, LensFinding, MoveWords, Presentation, Reasons};
use super::shared::counters::Counters;
use super::shared::grid::{self, GridPicture};
use crate::components::DataTable;
use crate::platform::messages::{number, t};

const PILES: Counters = Counters {
    takes_from_several: |position| {
        position.downcast::<Moore>().is_some_and(|(game, _)| game.most_piles() > 1)
    },
    kind_of_several: "leave",
};
const GRID: GridPicture =
    GridPicture { piles: &PILES, extent: grid::up_to_the_opening, piece: |_| "plain" };

impl Presentation for Moore {
    fn name(&self) -> String {
        match self.most_piles() {
            2 => t!("game-moore"),
            most => t!("game-moore-with", most = most),
        }
    }

    fn moves(&self) -> Vec<String> {
        vec![t!("game-moore-rule", most = self.most_piles())]
    }

    fn goal(&self, convention: Convention, piece: &str) -> String {
        t!("rule-last-piece", piece = piece, rule = convention.to_string())
    }

    fn usual_convention(&self) -> Option<Convention> {
        Some(Convention::Normal)
    }

    /// It has more piles than one move may take from, as far as there can be so many.
    fn convention_of_bare_link(&self) -> Convention {
        Convention::Misere
    }

    fn usual_opening(&self) -> String {
        let count = (self.most_piles() as usize + 1).clamp(4, Sizes::MOST);
        ["2", "3", "5", "1"].into_iter().cycle().take(count).collect::<Vec<_>>().join(",")
    }

    fn opening_of_bare_link(&self) -> Option<String> {
        Some("2,3,5,1".into())
    }

    fn machine_opening(&self) -> Option<String> {
        self.opening_of_bare_link()
    }

    fn sample(&self) -> (String, &'static str) {
        ("4,3,5".into(), PILES.word())
    }

    fn opening_help(&self) -> String {
        t!("opening-help", limit = Sizes::MOST)
    }

    fn depictions(&self) -> &'static [&'static dyn Depiction] {
        &[&PILES, &GRID]
    }

    fn reasons(&self, finding: &LensFinding) -> Reasons {
        let (most, loses) = (self.most_piles(), finding.loses());
        let summary = if finding.facts().is_misere_ending {
            t!("moore-ending", loses = loses, modulus = most + 1)
        } else {
            t!("moore-summary", loses = loses, modulus = most + 1)
        };
        Reasons::in_plain_text(&t!("moore-explanation", most = most, modulus = most + 1), summary)
    }

    fn hint(&self, finding: &LensFinding, _: &Advice, _: &MoveWords) -> HintWords {
        HintWords {
            method: t!(
                "moore-hint",
                is_misere = finding.is_misere(),
                modulus = self.most_piles() + 1
            ),
            reason: t!("hint-leaves-a-loss"),
        }
    }

    fn figure(&self, finding: &LensFinding) -> Option<AnyView> {
        // The columns do not decide a misère ending.
        if finding.facts().is_misere_ending {
            return None;
        }
        let (piles, sums) = (finding.position.heaps.clone(), finding.facts().numbers);
        Some(view! { <Columns piles sums modulus=self.most_piles() + 1 /> }.into_any())
    }
}

/// The piles in binary. `sums` has the sum of each column, from the ones up.
#[component]
fn Columns(piles: Vec<u32>, sums: Vec<u32>, modulus: u32) -> impl IntoView {
    let places = || (0..sums.len()).rev();
    let row = |(pile, &size): (usize, &u32)| {
        let digit =
            |place: usize| view! { <td prop:textContent=(size >> place & 1).to_string() /> };
        view! {
            <tr>
                <th scope="row" prop:textContent=t!("pile-name", pile = pile) />
                <td prop:textContent=number(size) />
                {places().map(digit).collect_view()}
            </tr>
        }
    };
    let sum = |&sum: &u32| {
        let mark = if sum.is_multiple_of(modulus) { "✓" } else { "✗" };
        view! { <td class:odd=!sum.is_multiple_of(modulus) prop:textContent=format!("{sum} {mark}") /> }
    };
    let headings = [t!("values-pile"), t!("values-size")]
        .into_iter()
        .chain(places().map(|place| number(1 << place)))
        .collect();
    let rows = piles.iter().enumerate().map(row).collect_view();
    let sums = sums.iter().rev().map(sum).collect_view();
    view! {
        <DataTable class="data columns" caption=t!("columns-caption", modulus = modulus) headings>
            {rows}
            <tr>
                <th scope="row" colspan="2">
                    {t!("columns-sum")}
                </th>
                {sums}
            </tr>
        </DataTable>
    }
}
