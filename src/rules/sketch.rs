//! A picture as a small drawing that cannot be pressed: on paper, on a gallery's tile, or in a lesson.

use leptos::prelude::*;

use super::sketch_layout::{SketchLayout, SketchStyle};
use crate::games::interface::{Layout, Picture, Piece, Shape};

/// Each outline starts from the top left corner of its place.
fn outline(shape: Shape) -> &'static str {
    match shape {
        Shape::Counter => "m.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0z",
        Shape::Square => "m.04 .04h.92v.92h-.92z",
        Shape::Pin => {
            "m.41 .42a.19 .19 0 1 1 .18 0c.3 .3 .26 .55 .1 .83h-.38c-.16-.28-.2-.53 .1-.83z"
        }
    }
}

#[component]
pub fn Sketch(
    picture: Picture,
    /// The same picture after a move. The pieces that the move changes are lit.
    #[prop(optional_no_strip)]
    after: Option<Picture>,
    /// What to write to the left of each row.
    #[prop(optional)]
    names: Vec<String>,
    #[prop(optional)] style: SketchStyle,
    /// What a screen reader says of it. Without this it is passed over.
    #[prop(into, optional)]
    spoken: Option<String>,
) -> impl IntoView {
    let longest_name = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let layout = SketchLayout::of(&picture, style, longest_name);
    let rows = picture.rows.iter().zip(layout.rows).enumerate().map(|(index, (row, (top, places)))| {
        let changed = after.as_ref().and_then(|after| after.row(row.id));
        let piece = |(place, (piece, corner)): (usize, (&Piece, (f64, f64)))| {
            let then = changed.and_then(|row| row.pieces.get(place));
            let is_lit = then.is_some_and(|then| then.count != piece.count);
            let square = (row.layout == Layout::Strip).then(|| sketch_square(piece.number, corner));
            (square, sketch_piece(piece, corner, row.layout, is_lit))
        };
        let name = names.get(index).cloned();
        view! {
            <g class=row
                .layout
                .class()>
                {name.map(|name| view! { <text class="name" y=top + 0.8 prop:textContent=name /> })}
                {row.pieces.iter().zip(places).enumerate().map(piece).collect_view()}
            </g>
        }
    });
    view! {
        <svg
            class="sketch"
            viewBox=format!("0 0 {:.2} {:.2}", layout.width, layout.height)
            style=("--across", format!("{:.2}", layout.width))
            style=("--down", format!("{:.2}", layout.height))
            preserveAspectRatio="xMinYMid"
            role=spoken.is_some().then_some("img")
            aria-hidden=spoken.is_none().then_some("true")
            aria-label=spoken.clone()
        >
            {rows.collect_view()}
        </svg>
    }
}

/// A square of a strip. Its number stands below it, where no piece covers it.
fn sketch_square(number: Option<u32>, (x, y): (f64, f64)) -> impl IntoView {
    let number = number.map(|number| number.to_string());
    view! {
        <path class="empty" d=format!("M{x:.2} {y:.2}{}", outline(Shape::Square)) />
        <text class="empty" x=x + 0.5 y=y + 1.6 prop:textContent=number />
    }
}

fn sketch_piece(
    piece: &Piece,
    (x, y): (f64, f64),
    layout: Layout,
    is_lit: bool,
) -> impl IntoView + use<> {
    // A pin's number only helps to type a move, but an empty place of a line or a grid is part of the board.
    let is_board = matches!(layout, Layout::Track | Layout::Grid);
    let text = match (piece.sign, piece.count) {
        (Some(sign), _) => Some(format!("{sign}\u{fe0e}")),
        (_, 2..) => Some(format!("×{}", piece.count)),
        _ => piece.number.filter(|_| is_board).map(|number| number.to_string()),
    };
    let class = format!(
        "{}{}{}",
        piece.class,
        if piece.count == 0 { " empty" } else { "" },
        if is_lit { " lit" } else { "" }
    );
    (piece.count > 0 || is_board || is_lit).then(|| {
        view! {
            <path class=class.clone() d=format!("M{x:.2} {y:.2}{}", outline(piece.shape)) />
            {text
                .map(|text| {
                    view! { <text class=class x=x + 0.5 y=y + 0.72 prop:textContent=text /> }
                })}
        }
    })
}
