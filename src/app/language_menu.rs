//! The menu of languages.

use leptos::html::Select;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::router::LinkLanguage;
use crate::platform::browser;
use crate::platform::language::{LanguageState, languages, track_language};
use crate::platform::messages::t;
use crate::play::SavedSettings;

/// It stays in place while the rest of the page is drawn anew, so that it keeps the focus.
#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (language, settings) =
        (expect_context::<LanguageState>(), expect_context::<SavedSettings>());
    let (LinkLanguage(in_link), node) = (expect_context(), NodeRef::<Select>::new());
    let choose = move |code: String| {
        spawn_local(async move {
            if language.switch_to(code.clone()).await {
                settings.change(|settings| settings.language = Some(code.clone()));
                // Where nothing can be saved, the address keeps the choice over a reload.
                let needs_link =
                    in_link.read_untracked().is_some() || settings.error.read_untracked().is_some();
                in_link.set(needs_link.then_some(code));
            }
            // The new page's heading has taken the focus by the next frame.
            request_animation_frame(move || {
                _ = node.get_untracked().map(|menu| browser::focus_in_place(&menu))
            });
        });
    };
    // A choice that could not be downloaded is taken back.
    Effect::new(move || {
        language.missing.track();
        let code = language.current.get();
        node.get().inspect(|menu| menu.set_value(&code));
    });
    let label = move || {
        track_language();
        t!("language-menu")
    };
    let options = languages().into_iter().map(|language| {
        view! {
            <option value=language.code.clone() lang=language.code>
                {language.name}
            </option>
        }
    });
    view! {
        <footer class="language-menu" translate="no">
            <svg viewBox="0 0 20 20" aria-hidden="true">
                <circle cx="10" cy="10" r="8" />
                <ellipse cx="10" cy="10" rx="3.5" ry="8" />
                <path d="M2 10h16" />
            </svg>
            <select
                node_ref=node
                aria-label=label
                on:change=move |event| choose(event_target_value(&event))
            >
                {options.collect_view()}
            </select>
        </footer>
    }
}

/// Says that a chosen language could not be downloaded.
#[component]
pub fn LanguageNotice() -> impl IntoView {
    let missing = expect_context::<LanguageState>().missing;
    move || {
        let code = missing.get()?;
        let name = languages().into_iter().find(|language| language.code == code)?.name;
        Some(
            view! { <p class="notice" prop:textContent=t!("language-missing", language = name) /> },
        )
    }
}
