//! Live regions: announcements and refusals.

use leptos::prelude::*;

use super::{group, keyed, plain, status_region, text, when};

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
            move |_| plain("SPAN", "", text(self.0.get_untracked().1)),
        )
    }

    /// A region that only a screen reader meets.
    pub fn unseen(self) -> AnyView {
        group("unseen", vec![status_region(self.words())])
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
