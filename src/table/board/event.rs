//! What the board reports.

use crate::games::interface::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    /// A mouse or the keyboard's focus, which previews before it presses.
    #[default]
    Hovers,
    /// A finger or a pen, whose first tap is the preview.
    Taps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    /// The mouse or the focus is now on this piece, or on none.
    Point(Option<Spot>),
    Press(Spot, Pointer),
    /// A pile's button was pressed.
    ChoosePile(usize),
    /// One of the buttons beside a pile that is too large to draw was pressed.
    Take {
        pile: usize,
        take: u32,
    },
    /// Escape or the bare table was pressed, to drop a half-made move.
    Dismiss,
    /// The board had the focus, and has nothing left that could take it.
    FocusHasNoPlace,
}
