//! Rules that the stylesheets must keep, so that a move is painted quickly.

mod common;

use common::source::files_in;

/// The outermost selectors of the rules that use `:has()`, in themselves or in a rule nested in them.
fn selectors_with_has(css: &str) -> Vec<&str> {
    let rules = css.split("\n}").filter(|rule| rule.contains(":has("));
    let selectors = rules.filter_map(|rule| rule.split('{').next()?.rsplit("*/").next());
    selectors.map(str::trim).collect()
}

#[test]
fn no_rule_looks_inside_the_board_a_row_or_a_piece() {
    assert_eq!(selectors_with_has("/* A row. */\n.lane {\n  &:has(i) {\n  }\n}"), [".lane"]);
    let sheets = ["style/table", "style/games"].into_iter().flat_map(files_in);
    for (file, css) in sheets {
        for selector in selectors_with_has(&css) {
            let is_on_the_board = [".board", ".lane", ".place", ".token"];
            assert!(
                !is_on_the_board.iter().any(|name| selector.contains(name)),
                "{file:?}: {selector}"
            );
        }
    }
}
