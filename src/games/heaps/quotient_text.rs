//! What the lens and the hints say where a misère quotient decides.

use nim_solver::Product;

use crate::platform::messages::{and_list, or_list, sentences, t, t_html};

/// The lens names no more of the losing elements than this.
const LOSING_NAMED: usize = 12;
/// A hint has less room.
const LOSING_IN_A_HINT: usize = 5;

fn loses(product: &Product) -> bool {
    product.losing.contains(&product.element)
}

pub fn summary(product: &Product) -> String {
    t!("summary-quotient", element = &product.element, loses = loses(product))
}

pub fn explanation_html(product: &Product) -> String {
    t_html!("explain-quotient-html", element = &product.element, loses = loses(product))
}

pub fn method(product: &Product) -> String {
    match product.losing.len() {
        ..=LOSING_IN_A_HINT => t!("hint-multiply-to", elements = or_list(&product.losing)),
        _ => t!("hint-multiply-to-a-losing-element"),
    }
}

/// The note under the lens's table.
pub fn note_html(Product { losing, order, reach, .. }: &Product) -> String {
    let mut named: Vec<String> = losing.iter().take(LOSING_NAMED).cloned().collect();
    if losing.len() > LOSING_NAMED {
        named.push(t!("list-more", count = losing.len() - LOSING_NAMED));
    }
    let extent = match *reach {
        Some(reach) => t_html!("values-quotient-up-to-html", order = *order, reach = reach),
        None => t_html!("values-quotient-html", order = *order),
    };
    let losing = t_html!("values-losing-html", count = losing.len(), elements = and_list(&named));
    sentences(&[losing, extent])
}
