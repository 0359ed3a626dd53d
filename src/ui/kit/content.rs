//! Text, figures and tables.

use leptos::prelude::*;

use crate::ui::words;

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    erased(class, text.into())
}

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text + " "}</span> }.into_any()
}

pub fn text(text: impl Into<String>) -> AnyView {
    text.into().into_any()
}

/// `template`, with the next of `parts` in place of each `{}`.
pub fn phrase(template: &str, parts: Vec<AnyView>) -> AnyView {
    let mut parts = parts.into_iter();
    let mut children = Vec::new();
    for piece in template.split("{}") {
        children.push(text(piece));
        children.extend(parts.next());
    }
    children.into_any()
}

pub fn prose(template: &str, parts: Vec<AnyView>) -> AnyView {
    view! { <p>{phrase(template, parts)}</p> }.into_any()
}

pub fn link(href: String, class: &'static str, label: String) -> AnyView {
    view! { <a href=href class=class>{label}</a> }.into_any()
}

/// A view's own heading. It takes the focus when the view is entered.
pub fn page_heading(class: &'static str, title: &'static str) -> AnyView {
    view! { <h1 class=class tabindex="-1">{title}</h1> }.into_any()
}

/// A titled part of a view. Its heading has the ID `id`, and can be given the focus.
pub fn section(
    id: &'static str,
    class: &'static str,
    title: &str,
    children: Vec<AnyView>,
) -> AnyView {
    view! {
        <section class=class aria-labelledby=id>
            <h2 id=id tabindex="-1">{title.to_owned()}</h2>
            {children}
        </section>
    }
    .into_any()
}

pub fn disclosure(summary: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{summary}</summary>{children}</details> }.into_any()
}

/// A computed figure, with its unrounded value for the page contract.
pub fn figure(name: &str, value: f64, shown: String) -> AnyView {
    view! { <b data-figure=name.to_owned() data-value=words::unrounded(value)>{shown}</b> }
        .into_any()
}

pub fn count_figure(name: &str, count: u32) -> AnyView {
    figure(name, count.into(), words::number(count))
}

pub fn marked(content: String, meaning: &'static str) -> AnyView {
    view! { <mark>{content}<span class="unseen">{meaning}</span></mark> }.into_any()
}

/// Wide content scrolls inside this, so that the page never does.
pub fn scroller(class: &'static str, label: &str, content: AnyView) -> AnyView {
    view! { <div class=format!("scroller {class}") role="group" aria-label=label.to_owned() tabindex="0">{content}</div> }.into_any()
}

pub fn heading_cell(scope: &'static str, content: AnyView) -> AnyView {
    view! { <th scope=scope>{content}</th> }.into_any()
}

pub fn cell(class: &'static str, content: AnyView) -> AnyView {
    view! { <td class=class>{content}</td> }.into_any()
}

pub fn table_row(class: &'static str, cells: Vec<AnyView>) -> AnyView {
    view! { <tr class=class>{cells}</tr> }.into_any()
}

pub fn column_headings(headings: &[&str]) -> AnyView {
    table_row("", headings.iter().map(|heading| heading_cell("col", text(*heading))).collect())
}

/// The first cell of each row is its heading.
pub fn data_table(
    class: &'static str,
    caption: &str,
    headings: &[&str],
    rows: Vec<Vec<AnyView>>,
) -> AnyView {
    let row = |cells: Vec<AnyView>| {
        let cells = cells.into_iter().enumerate();
        table_row(
            "",
            cells
                .map(
                    |(index, content)| {
                        if index == 0 { heading_cell("row", content) } else { cell("", content) }
                    },
                )
                .collect(),
        )
    };
    let table = view! {
        <table>
            <thead>{column_headings(headings)}</thead>
            <tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    };
    captioned(scroller(class, caption, table.into_any()), caption)
}

pub fn captioned(content: AnyView, caption: &str) -> AnyView {
    view! { <figure>{content}<figcaption>{caption.to_owned()}</figcaption></figure> }.into_any()
}

/// Values in lines of `width` that start `stride` heaps apart, from heap `first`. Exceptions are marked.
pub fn folded_table(
    caption: &str,
    first: u32,
    (width, stride): (u32, u32),
    values: &[(u32, bool)],
) -> AnyView {
    let headings: Vec<String> = (0..width).map(|column| format!("+{column}")).collect();
    let headings: Vec<&str> =
        ["n"].into_iter().chain(headings.iter().map(String::as_str)).collect();
    let value = |&(value, is_exception): &(u32, bool)| {
        if is_exception {
            marked(value.to_string(), ", an exception")
        } else {
            text(value.to_string())
        }
    };
    let line = |(index, line): (u32, &[(u32, bool)])| {
        [text(words::number(first + index * stride))]
            .into_iter()
            .chain(line.iter().map(value))
            .collect()
    };
    data_table(
        "folded",
        caption,
        &headings,
        (0..).zip(values.chunks(width as usize)).map(line).collect(),
    )
}
