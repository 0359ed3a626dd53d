//! The views. Components read signals and send actions.

mod about;
mod address;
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

pub fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        browser::set_page_state("crashed");
    }));
    leptos::mount::mount_to_body(shell::app);
    browser::set_page_state("running");
}
