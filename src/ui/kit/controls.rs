//! Buttons, fields and forms.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Reader, live_text};

type Writer = Arc<dyn Fn(String) + Send + Sync>;

pub fn button(
    label: &str,
    class: &'static str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    button_if(label, class, || true, press)
}

/// While unavailable it keeps the focus and stays pressable, so that it can say why.
pub fn button_if(
    label: &str,
    class: &'static str,
    available: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        label: String,
        class: &'static str,
        available: Reader<bool>,
        press: Reader<()>,
    ) -> AnyView {
        let unavailable = move || (!available()).then(|| "true".to_owned());
        view! {
            <button type="button" class=class aria-disabled=unavailable on:click=move |_| press()>
                {label}
            </button>
        }
        .into_any()
    }
    erased(label.to_owned(), class, Arc::new(available), Arc::new(press))
}

/// A labelled control over a piece of text.
#[derive(Clone)]
pub struct Control {
    label: &'static str,
    read: Reader<String>,
    write: Writer,
}

/// The value and the label of one option.
pub type Choice = (String, String);

impl Control {
    pub fn new(
        label: &'static str,
        read: impl Fn() -> String + Send + Sync + 'static,
        write: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        Self { label, read: Arc::new(read), write: Arc::new(write) }
    }

    pub fn of_signal(label: &'static str, text: RwSignal<String>) -> Self {
        Self::new(label, move || text.get(), move |typed| text.set(typed))
    }

    /// Always a text field: a number field reports junk as blank, and accepts `1e0`.
    pub fn field(
        self,
        id: &'static str,
        inputmode: &'static str,
        placeholder: &'static str,
    ) -> AnyView {
        let Self { label, read, write } = self;
        view! {
            <div class="field">
                <label for=id>{label}</label>
                <input
                    id=id
                    type="text"
                    inputmode=inputmode
                    placeholder=placeholder
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-describedby=format!("{id}-help")
                    prop:value=move || read()
                    on:input=move |event| write(event_target_value(&event))
                />
            </div>
        }
        .into_any()
    }

    pub fn select(self, id: &'static str, choices: Vec<Choice>) -> AnyView {
        let Self { label, read, write } = self;
        let option = |(value, text): Choice| {
            let (read, own) = (read.clone(), value.clone());
            view! { <option value=value prop:selected=move || read() == own>{text}</option> }
                .into_any()
        };
        let options: Vec<AnyView> = choices.into_iter().map(option).collect();
        view! {
            <div class="select">
                <label for=id>{label}</label>
                <select id=id on:change=move |event| write(event_target_value(&event))>
                    {options}
                </select>
            </div>
        }
        .into_any()
    }

    /// Radio buttons, drawn as one strip.
    pub fn segments(self, choices: Vec<Choice>) -> AnyView {
        let Self { label, read, write } = self;
        let segment = |(value, text): Choice| {
            let (read, write, own) = (read.clone(), write.clone(), value.clone());
            view! {
                <label>
                    <input
                        type="radio"
                        name=label
                        prop:checked=move || read() == own
                        on:change=move |_| write(value.clone())
                    />
                    <span>{text}</span>
                </label>
            }
            .into_any()
        };
        let segments: Vec<AnyView> = choices.into_iter().map(segment).collect();
        view! { <div class="segments" role="radiogroup" aria-label=label>{segments}</div> }
            .into_any()
    }
}

pub fn checkbox(
    label: &str,
    class: &'static str,
    read: impl Fn() -> bool + Send + Sync + 'static,
    write: impl Fn(bool) + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        label: String,
        class: &'static str,
        read: Reader<bool>,
        write: Arc<dyn Fn(bool) + Send + Sync>,
    ) -> AnyView {
        view! {
            <label class=class>
                <input
                    type="checkbox"
                    prop:checked=move || read()
                    on:change=move |event| write(event_target_checked(&event))
                />
                <span>{label}</span>
            </label>
        }
        .into_any()
    }
    erased(label.to_owned(), class, Arc::new(read), Arc::new(write))
}

pub fn form(
    class: &'static str,
    children: Vec<AnyView>,
    submit: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn erased(class: &'static str, children: Vec<AnyView>, submit: Reader<()>) -> AnyView {
        let on_submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            submit();
        };
        view! { <form class=class on:submit=on_submit>{children}</form> }.into_any()
    }
    erased(class, children, Arc::new(submit))
}

pub fn submit_button(label: &'static str, class: &'static str) -> AnyView {
    view! { <button type="submit" class=class>{label}</button> }.into_any()
}

/// The text that describes the field with this ID.
pub fn help(field: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn erased(field: &'static str, text: AnyView) -> AnyView {
        view! { <p class="help" id=format!("{field}-help")>{text}</p> }.into_any()
    }
    erased(field, live_text(text))
}
