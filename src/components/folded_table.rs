use leptos::html::Td;
use leptos::prelude::*;

use super::data_table::DataTable;
use crate::platform::messages::{number, t};

/// Values in lines of `columns`, which start `stride` heaps apart from heap `first`.
#[component]
pub fn FoldedTable(
    caption: String,
    first: u32,
    columns: u32,
    stride: u32,
    /// Each value comes with whether it is an exception to the period.
    values: Vec<(String, bool)>,
    /// A heap to mark, and where to put its cell.
    #[prop(optional_no_strip)]
    sought: Option<(u32, NodeRef<Td>)>,
) -> impl IntoView {
    let offsets = (0..columns).map(|column| format!("+{column}"));
    let headings = ["n".to_owned()].into_iter().chain(offsets).collect();
    let line = move |(index, line): (u32, &[(String, bool)])| {
        let cell = |(heap, (value, is_exception)): (u32, (String, bool))| {
            let node = sought.filter(|&(sought_heap, _)| sought_heap == heap).map(|(_, node)| node);
            view! { <Cell value is_exception node /> }
        };
        let cells = (first + index * stride..).zip(line.iter().cloned()).map(cell).collect_view();
        view! {
            <tr>
                <th scope="row" prop:textContent=number(first + index * stride) />
                {cells}
            </tr>
        }
    };
    let lines = (0..).zip(values.chunks(columns.max(1) as usize)).map(line).collect_view();
    view! {
        <DataTable class="folded" caption headings>
            {lines}
        </DataTable>
    }
}

#[component]
fn Cell(value: String, is_exception: bool, node: Option<NodeRef<Td>>) -> impl IntoView {
    let text = if is_exception {
        let spoken = t!("value-is-an-exception", value = &value);
        view! {
            <mark aria-hidden="true" prop:textContent=value />
            <span class="unseen" prop:textContent=spoken />
        }
        .into_any()
    } else {
        view! { <span prop:textContent=value /> }.into_any()
    };
    match node {
        Some(node) => view! {
            <td node_ref=node class="sought">
                {text}
            </td>
        }
        .into_any(),
        None => view! { <td>{text}</td> }.into_any(),
    }
}
