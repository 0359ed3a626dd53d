//! Forms and text fields.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::platform::browser;

/// A sandboxed frame may forbid forms, and then no `submit` event comes. So this also listens for the
/// click and the key that would cause one.
#[component]
pub fn Form(
    class: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let submit_if = move |is_submission: bool, event: &Event| {
        if is_submission && !event.default_prevented() {
            event.prevent_default();
            on_submit.run(());
        }
    };
    let is_enter = |key: &KeyboardEvent| {
        key.key() == "Enter" && !key.is_composing() && browser::is_within(key, "input[type=text]")
    };
    view! {
        <form
            class=class
            on:submit=move |event| submit_if(true, &event)
            on:click=move |click| submit_if(browser::is_within(&click, "[type=submit]"), &click)
            on:keydown=move |key| submit_if(is_enter(&key), &key)
        >
            {children()}
        </form>
    }
}

/// Numbers use this too, since a number field reports junk as blank and accepts `1e0`. It is described by
/// the element with the ID `help`, or else `{id}-help`.
#[component]
pub fn TextField(
    #[prop(into)] id: String,
    label: String,
    #[prop(optional)] help: Option<&'static str>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(default = "text")] inputmode: &'static str,
    #[prop(into, optional)] placeholder: MaybeProp<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let input = view! {
        <input
            node_ref=node_ref
            id=id.clone()
            type="text"
            inputmode=inputmode
            placeholder=move || placeholder.get()
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-describedby=help.map_or_else(|| format!("{id}-help"), str::to_owned)
            prop:value=value
            on:input=move |event| on_input.run((event_target_value(&event),))
        />
    };
    view! {
        <div class="field">
            <label for=id>{label}</label>
            {input.attr("autocorrect", "off")}
        </div>
    }
}
