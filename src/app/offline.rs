//! The app on the device: the offer of a new release, and storage that lasts. `web/keep-offline.js`
//! does the work with the service worker.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::components::Button;
use crate::platform::embedding::is_embedded;
use crate::platform::language::LanguageState;
use crate::platform::messages::t;
use crate::tally::{SavedTally, Tally};

#[wasm_bindgen]
extern "C" {
    /// Only the hosted site has this function, so elsewhere the call fails.
    #[wasm_bindgen(catch, js_namespace = nimLens, js_name = keepOffline)]
    fn keep_offline(language: &str, on_release: &JsValue) -> Result<(), JsValue>;
    /// The same holds here.
    #[wasm_bindgen(catch, js_namespace = nimLens, js_name = keepStorage)]
    fn keep_storage() -> Result<(), JsValue>;
    /// And here. It reloads the page.
    #[wasm_bindgen(catch, js_namespace = nimLens, js_name = takeRelease)]
    fn take_release() -> Result<(), JsValue>;
}

/// Whether a reload would bring another release, and the reader has not put that off.
#[derive(Clone, Copy)]
pub struct NewRelease(RwSignal<bool>);

/// Keeps the app and its language on the device, and asks the browser not to erase any progress.
pub fn keep_on_device() -> NewRelease {
    let (language, tally) = (expect_context::<LanguageState>(), expect_context::<SavedTally>());
    let is_ready = RwSignal::new(false);
    let on_release =
        Closure::<dyn Fn(bool)>::new(move |is_new| is_ready.set(is_new)).into_js_value();
    Effect::new(move || {
        if !is_embedded() {
            let _ = keep_offline(&language.current.read(), &on_release);
        }
    });
    let has_progress = Memo::new(move |_| *tally.tally.read() != Tally::default());
    Effect::new(move || {
        if has_progress.get() && !is_embedded() {
            let _ = keep_storage();
        }
    });
    NewRelease(is_ready)
}

/// It floats at the foot of the window, so that nothing moves under the pointer when it comes.
#[component]
pub fn ReleaseOffer(release: NewRelease) -> impl IntoView {
    let NewRelease(is_ready) = release;
    view! {
        <div role="status">
            <Show when=move || is_ready.get()>
                <div class="notice release-offer" data-testid="new-release">
                    <p>{t!("release-ready")}</p>
                    <Button label=t!("release-update") on_press=|| _ = take_release() />
                    <Button
                        class="quiet"
                        label=t!("release-later")
                        on_press=move || is_ready.set(false)
                    />
                </div>
            </Show>
        </div>
    }
}
