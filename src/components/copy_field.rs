//! Text to copy, with its button.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::Button;
use crate::platform::browser;
use crate::platform::messages::t;

/// A field that can only be read. All of it is selected when it gets the focus.
#[component]
pub fn ReadOnlyField(id: &'static str, label: String, text: Signal<String>) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                readonly
                prop:value=text
                on:focus:target=|event| event.target().select()
            />
        </div>
    }
}

/// The text that was last sent to the clipboard, and whether it got there. Buttons that stand together
/// share one, so that only one of them says that its text is copied.
pub type LastCopy = RwSignal<Option<(String, bool)>>;

/// Copies `text`, and says whether that worked. Its children stand beside the button.
#[component]
pub fn CopyButton(
    text: Signal<String>,
    label: String,
    /// What to say once the text is copied.
    done: String,
    copied: LastCopy,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let copy = move || {
        let text = text.get();
        spawn_local(
            async move { _ = copied.try_set(Some((text.clone(), browser::copy(&text).await))) },
        );
    };
    let outcome =
        move || match copied.get().filter(|(copied_text, _)| *copied_text == text.get())? {
            (_, true) => Some(done.clone()),
            (_, false) => Some(t!("share-not-copied")),
        };
    view! {
        <div class="buttons">
            <Button class label on_press=copy />
            {children.map(|children| children())}
        </div>
        <p class="help" role="status" prop:textContent=outcome />
    }
}
