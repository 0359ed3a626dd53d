//! The one strip and the one grid, with one look for a position that wins and one for a position that loses.

use leptos::prelude::*;
use nim_solver::Outcome;

use crate::platform::messages::t;

/// The word for an outcome in `data-colour`, and for messages to select on.
pub fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "lose",
    }
}

/// The word on a tile, for the player whose turn it is.
pub fn outcome_label(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => t!("tile-win"),
        Outcome::Loss => t!("tile-lose"),
    }
}

/// One position of a strip or a grid. In a grid its axes name it, and only a figure is written on it.
#[component]
pub fn Tile(
    /// Its size, or its two sizes.
    name: String,
    #[prop(optional_no_strip)] outcome: Option<Outcome>,
    /// What stands in place of the outcome's word, such as a value or a question mark.
    #[prop(optional_no_strip)]
    figure: Option<String>,
    #[prop(default = "")] class: &'static str,
) -> impl IntoView {
    let class = format!("tile {class}{}", if figure.is_some() { " figure" } else { "" });
    view! {
        <span class=class data-colour=outcome.map(outcome_word)>
            <b prop:textContent=name + " " />
            <span prop:textContent=figure.or(outcome.map(outcome_label)) />
        </span>
    }
}

/// A tile that is pressed to colour it.
#[component]
pub fn TileButton(name: String, #[prop(into)] outcome: Signal<Option<Outcome>>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tile"
            data-testid="tile"
            data-colour=move || outcome.get().map(outcome_word)
        >
            <b prop:textContent=name + " " />
            <span prop:textContent=move || outcome.get().map(outcome_label) />
        </button>
    }
}

/// The sizes from 0 up. Its children are tiles.
#[component]
pub fn Strip(
    #[prop(optional_no_strip)] caption: Option<String>,
    /// Whether the tiles show what each size is worth, which a first column then says.
    #[prop(optional)]
    has_worths: bool,
    children: Children,
) -> impl IntoView {
    let key = has_worths.then(|| {
        view! {
            <span class="strip-key">
                <b>{t!("strip-key-size") + " "}</b>
                <span>{t!("strip-key-worth")}</span>
            </span>
        }
    });
    view! {
        <figure class="strip" class:has-worths=has_worths>
            {caption.map(|caption| view! { <figcaption prop:textContent=caption /> })}
            <div class="strip-tiles" role="group" aria-label=t!("strip-tiles")>
                {key}
                {children()}
            </div>
        </figure>
    }
}

/// Two piles as squares, with the first running to the right and the second upwards from the corner.
#[component]
pub fn Grid(
    /// How many squares it has across and up.
    size: [u32; 2],
    square: impl Fn([u32; 2]) -> AnyView + 'static,
) -> impl IntoView {
    let [across, up] = size;
    let line = |y: u32| {
        view! {
            <tr>
                <th scope="row" prop:textContent=y.to_string() />
                {(0..across).map(|x| view! { <td>{square([x, y])}</td> }).collect_view()}
            </tr>
        }
    };
    let column = |x: u32| view! { <th scope="col" prop:textContent=x.to_string() /> };
    view! {
        <div
            class="grid-frame"
            style=("--across", across.to_string())
            style=("--down", up.to_string())
        >
            <table class="pile-grid" data-testid="grid">
                <tbody>{(0..up).rev().map(line).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <td />
                        {(0..across).map(column).collect_view()}
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

/// Shows the look of a square that wins and of one that loses, each with its meaning.
#[component]
pub fn GridKey() -> impl IntoView {
    let entry = |outcome: Outcome| {
        view! {
            <span>
                <i class="tile" data-colour=outcome_word(outcome) />
                {t!("grid-key-entry", outcome = outcome_word(outcome))}
            </span>
        }
    };
    view! { <p class="grid-key">{entry(Outcome::Win)} {entry(Outcome::Loss)}</p> }
}
