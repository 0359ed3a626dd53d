//! The controls that every view shares. They take boxed closures and return `AnyView`, so that
//! the download holds one copy of Leptos's machinery and not one for each use.

use std::sync::Arc;

use leptos::prelude::*;

pub type Reader<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Writer = Arc<dyn Fn(String) + Send + Sync>;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part of the page that is redrawn when the signals that it reads change.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Reader<AnyView>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || text().into_any())
}

/// Runs now, and again when the signals that it reads change.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(compute: Reader<T>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    erased(Arc::new(compute))
}

/// One view for each key. A view lives, with its own state, for as long as its key stays.
pub fn keyed(
    keys: impl Fn() -> Vec<usize> + Send + Sync + 'static,
    draw: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        keys: Reader<Vec<usize>>,
        draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        view! { <For each=move || keys() key=|key| *key children=move |key| draw(key) /> }
            .into_any()
    }
    erased(Arc::new(keys), Arc::new(draw))
}

/// Drawn once each time that `condition` becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(move || if condition() { vec![0] } else { Vec::new() }, move |_| draw())
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    erased(class, text.into())
}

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

/// `done` out of `total`.
pub fn progress(label: String, done: u32, total: u32) -> AnyView {
    view! {
        <label class="progress">
            <span>{label}</span>
            <progress value=done.to_string() max=total.max(1).to_string()></progress>
        </label>
    }
    .into_any()
}

/// Words for a live region. Saying the same thing twice is announced twice.
#[derive(Clone, Copy, Default)]
pub struct Voice(RwSignal<(usize, String)>);

impl Voice {
    pub fn say(self, text: String) {
        self.0.update(|said| *said = (said.0 + 1, text));
    }

    pub fn hush(self) {
        if self.0.with_untracked(|(_, text)| !text.is_empty()) {
            self.say(String::new());
        }
    }

    pub fn words(self) -> AnyView {
        keyed(
            move || {
                self.0.with(|(turn, text)| if text.is_empty() { Vec::new() } else { vec![*turn] })
            },
            move |_| view! { <span>{self.0.get_untracked().1}</span> }.into_any(),
        )
    }

    /// A region that only a screen reader meets.
    pub fn unseen(self) -> AnyView {
        view! { <p class="unseen" role="status">{self.words()}</p> }.into_any()
    }
}

/// Why something was refused. A view has one such element, which goes next to the cause.
#[derive(Clone, Copy)]
pub struct Feedback {
    voice: Voice,
    place: RwSignal<&'static str>,
}

impl Feedback {
    pub fn new(usual_place: &'static str) -> Self {
        Self { voice: Voice::default(), place: RwSignal::new(usual_place) }
    }

    pub fn refuse(self, place: &'static str, message: String) {
        self.place.set(place);
        self.voice.say(message);
    }

    pub fn clear(self) {
        self.voice.hush();
    }

    pub fn place(self, place: &'static str) -> AnyView {
        when(
            move || self.place.get() == place,
            move || {
                view! { <p class="feedback" role="alert" data-testid="feedback">{self.voice.words()}</p> }.into_any()
            },
        )
    }
}
