//! The second download: "What the numbers say" and the Lab. The page fetches it when one of them is
//! first opened, so that Play starts sooner.

use std::any::Any;

use wasm_bindgen::prelude::*;

/// A view on the page. Freeing it takes the view down.
#[wasm_bindgen]
pub struct OpenView {
    _mounted: Box<dyn Any>,
}

/// Shows, inside `parent`, the view that the address names.
#[wasm_bindgen(js_name = openView)]
pub fn open_view(parent: web_sys::HtmlElement) -> OpenView {
    OpenView { _mounted: nim_lens::ui::start_annex_view(parent) }
}

fn main() {}
