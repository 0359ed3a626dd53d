//! Each name means one thing, in all three crates.

mod common;

use std::collections::BTreeMap;

use common::source::files_in;
use syn::Item;

#[test]
fn no_two_types_share_a_name() {
    let mut places: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for folder in ["src", "solver/src", "worker/src"] {
        for (file, text) in files_in(folder) {
            for item in syn::parse_file(&text).unwrap().items {
                let name = match item {
                    Item::Struct(item) => item.ident,
                    Item::Enum(item) => item.ident,
                    Item::Trait(item) => item.ident,
                    Item::Type(item) => item.ident,
                    _ => continue,
                };
                places
                    .entry(name.to_string())
                    .or_default()
                    .push(format!("{folder}/{}", file.display()));
            }
        }
    }
    assert!(places.contains_key("Position"));
    places.retain(|_, files| files.len() > 1);
    assert_eq!(places, BTreeMap::new());
}
