//! Text, figures and tables.

use leptos::html::custom;
use leptos::prelude::*;

use crate::ui::words;

#[derive(Clone, Copy, Default)]
struct Attributes {
    class: &'static str,
    id: Option<&'static str>,
    role: Option<&'static str>,
    scope: Option<&'static str>,
    tabindex: Option<&'static str>,
    labelled_by: Option<&'static str>,
}

/// Every `view!` is a type of its own in the download, so the simple elements share this one.
/// `tag` is in capitals, as the document reports it, or Leptos would replace the element each time.
fn element(tag: &'static str, attributes: Attributes, content: AnyView) -> AnyView {
    custom(tag)
        .attr("class", Some(attributes.class).filter(|class| !class.is_empty()))
        .attr("id", attributes.id)
        .attr("role", attributes.role)
        .attr("scope", attributes.scope)
        .attr("tabindex", attributes.tabindex)
        .attr("aria-labelledby", attributes.labelled_by)
        .child(content)
        .into_any()
}

pub fn plain(tag: &'static str, class: &'static str, content: AnyView) -> AnyView {
    element(tag, Attributes { class, ..Attributes::default() }, content)
}

fn heading(
    tag: &'static str,
    class: &'static str,
    id: Option<&'static str>,
    title: &str,
) -> AnyView {
    element(
        tag,
        Attributes { class, id, tabindex: Some("-1"), ..Attributes::default() },
        text(title),
    )
}

/// What changes in here is read out.
pub fn status_region(content: AnyView) -> AnyView {
    element("DIV", Attributes { role: Some("status"), ..Attributes::default() }, content)
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    plain("DIV", class, children.into_any())
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    plain("P", class, self::text(text))
}

pub fn span(class: &'static str, text: String) -> AnyView {
    plain("SPAN", class, self::text(text + " "))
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
    plain("P", "", phrase(template, parts))
}

pub fn link(href: String, class: &'static str, label: String) -> AnyView {
    view! { <a href=href class=class>{label}</a> }.into_any()
}

/// A view's own heading. It takes the focus when the view is entered.
pub fn page_heading(class: &'static str, title: &'static str) -> AnyView {
    heading("H1", class, None, title)
}

/// A titled part of a view. Its heading has the ID `id`, and can be given the focus.
pub fn section(
    id: &'static str,
    class: &'static str,
    title: &str,
    children: Vec<AnyView>,
) -> AnyView {
    let parts = vec![heading("H2", "", Some(id), title), children.into_any()];
    element(
        "SECTION",
        Attributes { class, labelled_by: Some(id), ..Attributes::default() },
        parts.into_any(),
    )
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
    plain("MARK", "", vec![text(content), plain("SPAN", "unseen", text(meaning))].into_any())
}

/// Wide content scrolls inside this, so that the page never does.
pub fn scroller(class: &'static str, label: &str, content: AnyView) -> AnyView {
    view! { <div class=format!("scroller {class}") role="group" aria-label=label.to_owned() tabindex="0">{content}</div> }.into_any()
}

pub fn heading_cell(scope: &'static str, content: AnyView) -> AnyView {
    element("TH", Attributes { scope: Some(scope), ..Attributes::default() }, content)
}

pub fn cell(class: &'static str, content: AnyView) -> AnyView {
    plain("TD", class, content)
}

pub fn table_row(class: &'static str, cells: Vec<AnyView>) -> AnyView {
    plain("TR", class, cells.into_any())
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
