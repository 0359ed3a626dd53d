//! The keys that move the focus inside a board or a grid.

use web_sys::KeyboardEvent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusMove {
    Next,
    Previous,
    Down,
    Up,
    First,
    Last,
}

impl FocusMove {
    /// With Alt, Ctrl or Meta, these keys belong to the browser.
    pub fn of(event: &KeyboardEvent) -> Option<Self> {
        Some(match &event.key()[..] {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
            "ArrowRight" => Self::Next,
            "ArrowLeft" => Self::Previous,
            "ArrowDown" => Self::Down,
            "ArrowUp" => Self::Up,
            "Home" => Self::First,
            "End" => Self::Last,
            _ => return None,
        })
    }
}

/// Of all that the arrow keys move between, Tab reaches only one.
pub fn tabindex(is_tab_stop: bool) -> &'static str {
    if is_tab_stop { "0" } else { "-1" }
}
