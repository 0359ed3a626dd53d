//! Says what could not be read or saved.

use leptos::prelude::*;

use crate::components::Button;
use crate::platform::messages::{ToMessage, t};
use crate::platform::storage::StorageError;
use crate::play::SavedSettings;
use crate::tally::SavedTally;

#[component]
pub fn StorageNotices() -> impl IntoView {
    let (settings, tally) = (expect_context::<SavedSettings>(), expect_context::<SavedTally>());
    let of_settings = Memo::new(move |_| settings.error.get());
    // Blocked storage affects both, and is said once.
    let of_tally =
        Memo::new(move |_| tally.error().filter(|&error| Some(error) != of_settings.get()));
    view! {
        <div role="status">
            <Notice error=of_settings on_discard=move || settings.discard() />
            <Notice error=of_tally on_discard=move || tally.discard() />
        </div>
    }
}

#[component]
fn Notice(
    error: Memo<Option<StorageError>>,
    #[prop(into)] on_discard: Callback<()>,
) -> impl IntoView {
    let discard = move |error: StorageError| {
        let StorageError::Unreadable(kind) = error else { return None };
        Some(
            view! { <Button label=t!("storage-discard", document = kind.word()) on_press=on_discard /> },
        )
    };
    move || {
        let error = error.get()?;
        Some(view! {
            <div class="notice">
                <p prop:textContent=error.to_message() />
                {discard(error)}
            </div>
        })
    }
}
