//! "What the numbers say". Each section is written from its figures, so no sentence outlives them.

mod audit;
mod bookmark;
mod claim;
mod conventions;
mod counting;
mod kayles;
mod playouts;

use leptos::prelude::*;
use nim_solver::study::{Finding, Rate, Spaces};
use nim_solver::{Convention, Ruleset};
use nim_worker::{JobReply, Request};

use super::address::AddressBar;
use super::job::Job;
use super::kit::{
    Control, Feedback, count_figure, effect, figure, form, group, help, keyed, link, memo, nothing,
    page_heading, paragraph, phrase, staged, submit_button, text,
};
use super::{browser, words};
use crate::link::{Inquiry, opening_address};

pub fn view(address: AddressBar, inquiry: Inquiry) -> AnyView {
    // Where to put the reader once the sections have stopped growing: the last that exists.
    let places = [
        inquiry.claim.as_ref().map(|_| "#your-rule".to_owned()),
        bookmark::take(&inquiry.address()),
    ];
    let places = StoredValue::new(Vec::from(places));
    let inquiry = RwSignal::new(inquiry);
    effect(move || address.replace(inquiry.read().address()));
    let spaces = memo(move || inquiry.read().spaces.to_string());
    let study = Job::new(move || Some(Request::Study { spaces: spaces.get() }));
    let feedback = Feedback::new("claim");
    // A part's place in the replies is only ever reused after they were emptied.
    let sections = keyed(
        move || (0..study.replies.read().len()).collect(),
        move |index| match study.replies.read_untracked().get(index) {
            Some(JobReply::Found(finding)) => {
                if matches!(finding, Finding::Audit(_)) {
                    let places = std::mem::take(&mut *places.write_value());
                    browser::after_render(move || {
                        places.iter().flatten().for_each(|place| browser::focus(place))
                    });
                }
                section_of(finding, &inquiry.read_untracked().spaces)
            }
            _ => nothing(),
        },
    );
    let parts = vec![
        page_heading("", "What the numbers say"),
        paragraph(
            "lead",
            "Nim is about the last object, so surely you win by counting how many are left? Not in general. But there is one corner of the game where counting is exactly right, and it lies where games end.",
        ),
        paragraph(
            "",
            "Nothing below is quoted. Your browser is working out every figure as you read, from every position in these spaces. Change them, and the article follows.",
        ),
        staged(move || spaces_form(inquiry, feedback)),
        staged(move || study.view("Computing the figures")),
        sections,
        staged(move || claim::view(inquiry, feedback)),
    ];
    let note = move |click: web_sys::MouseEvent| bookmark::note(inquiry.read().address(), &click);
    view! { <article class="article" on:click=note>{parts}</article> }.into_any()
}

fn section_of(finding: &Finding, spaces: &Spaces) -> AnyView {
    match finding {
        Finding::Counting(found) => {
            vec![counting::scored(found, spaces), counting::why_it_tempts(found, spaces)].into_any()
        }
        Finding::Playouts(found) => playouts::view(found),
        Finding::Conventions(found) => conventions::view(found),
        Finding::Kayles(found) => kayles::view(found),
        Finding::Audit(found) => audit::view(found),
        _ => nothing(),
    }
}

fn spaces_form(inquiry: RwSignal<Inquiry>, feedback: Feedback) -> AnyView {
    let typed = RwSignal::new(inquiry.read_untracked().spaces.to_string().replace(',', ", "));
    let apply = move || match typed.get().parse::<Spaces>() {
        Ok(spaces) => {
            feedback.clear();
            inquiry.write().spaces = spaces;
        }
        Err(error) => feedback.refuse("spaces", error.to_string()),
    };
    let fields = vec![
        Control::of_signal("Spaces", typed).field("spaces", "text", ""),
        submit_button("Recompute", ""),
    ];
    let advice = "4x7 means four heaps of 0 to 7. Use 1 to 10 heaps, sizes up to 31, and 1,000,000 positions in all.";
    form(
        "card",
        vec![group("fields", fields), help("spaces", || advice.into()), feedback.place("spaces")],
        apply,
    )
}

/// A position, as a link that opens it in Play.
fn position(ruleset: &Ruleset, convention: Convention, heaps: &[u32]) -> AnyView {
    let name = match heaps {
        [size] if ruleset.is_kayles() => format!("a row of {size}"),
        [size] => format!("one heap of {size}"),
        _ => words::numbers(heaps).join(", "),
    };
    link(opening_address(ruleset, convention, heaps), "", name)
}

/// A figure and its noun: `1 time`, `2 times`.
fn counted_figure(name: &str, count: u32, noun: &str) -> AnyView {
    phrase("{} {}", vec![count_figure(name, count), text(words::noun_for(count, noun))])
}

fn share(name: &str, rate: Rate) -> AnyView {
    figure(&format!("{name}-rate"), rate.share(), words::percent(rate.share()))
}

fn interval(name: &str, rate: Rate) -> AnyView {
    let (low, high) = rate.interval();
    let bound =
        |end: &str, value: f64| figure(&format!("{name}-{end}"), value, words::percent(value));
    phrase("{} to {}", vec![bound("low", low), bound("high", high)])
}
