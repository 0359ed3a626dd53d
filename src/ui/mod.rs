//! The views. Components read signals and send actions.
//!
//! There are two entry points, built into two downloads: the page, with Play and About, and its
//! annex, with the article and the Lab.

mod about;
mod address;
mod annex;
mod browser;
mod job;
mod kit;
mod lab;
mod memory;
mod numbers;
mod pickers;
mod play;
mod rules;
mod shell;
mod words;

use std::any::Any;

use leptos::mount::{mount_to, mount_to_body};
use leptos::prelude::AnyView;

use crate::link::{self, Link};

pub fn start() {
    explain_panics();
    // Three tasks: the module's own start-up, replaying the link, and the first drawing.
    browser::after_render(|| {
        let draw = shell::prepare();
        browser::after_render(|| {
            mount_to_body(draw);
            kit::run_stages(|| browser::set_page_state("running"));
        });
    });
}

/// Shows the view that the address names, until the result is dropped.
pub fn start_annex_view(parent: web_sys::HtmlElement) -> Box<dyn Any> {
    explain_panics();
    kit::run_stages(|| ());
    Box::new(mount_to(parent, || kit::staged(annex_view)))
}

fn annex_view() -> AnyView {
    let address = address::AddressBar::new();
    match link::parse(&address.read(), 0) {
        Ok(Link::Numbers(inquiry)) => kit::staged(move || numbers::view(address, inquiry.clone())),
        Ok(Link::Lab(ruleset)) => kit::staged(move || lab::view(address, ruleset.clone())),
        _ => kit::nothing(),
    }
}

fn explain_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        browser::set_page_state("crashed");
    }));
}
