//! The page's door to the annex, the second download, which holds the article and the Lab.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::browser;
use super::kit::{effect, group, live, nothing, offer, paragraph, status_region};

const FAILURE: &str =
    "This view failed to load. Check the connection and retry, or reload the page.";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = nimLens, js_name = loadAnnex)]
    fn load_annex() -> Promise;

    type Annex;
    #[wasm_bindgen(method, js_name = openView)]
    fn open_view(annex: &Annex, parent: &web_sys::HtmlElement) -> OpenView;

    type OpenView;
    #[wasm_bindgen(method)]
    fn free(view: &OpenView);
}

struct Mounted(OpenView);

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.free();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Loading,
    Open,
    Failed,
}

pub fn view(takes_focus: bool) -> AnyView {
    let (state, mounted) = (RwSignal::new(State::Loading), StoredValue::new_local(None));
    let load = move || {
        state.set(State::Loading);
        spawn_local(async move {
            let annex = load_annex().await;
            // The reader may have moved on meanwhile.
            let Some(parent) =
                browser::find(".annex").filter(|_| state.try_get_untracked().is_some())
            else {
                return;
            };
            let Ok(annex) = annex else { return state.set(State::Failed) };
            mounted.set_value(Some(Mounted(annex.unchecked_into::<Annex>().open_view(&parent))));
            state.set(State::Open);
            if takes_focus {
                browser::focus("main h1");
            }
        });
    };
    effect(load);
    let notice = live(move || match state.get() {
        State::Loading => paragraph("annex-loading", "Loading…"),
        State::Open => nothing(),
        State::Failed => offer(FAILURE, "Retry", load),
    });
    vec![status_region(notice), group("annex", Vec::new())].into_any()
}
