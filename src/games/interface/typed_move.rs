//! How a move is typed, and why one is refused.

use nim_solver::IllegalMove;
use nim_solver::text::TextError;

use crate::platform::input::parse_number;
use crate::platform::messages::{ToMessage, t};

/// The fields of the move form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    /// A pile is chosen, and a quantity typed.
    Quantity,
    /// The same, with the place in the row where it starts.
    QuantityAndStart,
    /// A pile is chosen, and the place typed that it goes to: the `place` of the move's words.
    Destination,
    /// A quantity can be typed for one pile after another.
    Quantities,
    /// Each pile has a field for what the move leaves in it, since a pile can grow.
    Sizes,
}

/// What the move form says. The default speaks of taking from piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormWords {
    /// The label of the field for a quantity or a destination.
    pub field: String,
    pub button: String,
    /// The field's help until a pile is chosen.
    pub help: String,
    /// The refusal when no pile is chosen.
    pub no_selection: String,
    /// The refusal when the field is blank.
    pub blank: String,
}

impl Default for FormWords {
    fn default() -> Self {
        Self {
            field: t!("form-quantity"),
            button: t!("form-remove"),
            help: t!("form-choose-pile"),
            no_selection: MoveRefusal::NoSelection.to_message(),
            blank: MoveRefusal::BlankQuantity.to_message(),
        }
    }
}

/// Why what was pressed or typed is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveRefusal {
    NoSelection,
    BlankQuantity,
    Quantity(TextError),
    BlankStart,
    Start(TextError),
    StartAtZero,
    PileHasNoMove,
    Illegal(IllegalMove),
}

impl From<IllegalMove> for MoveRefusal {
    fn from(cause: IllegalMove) -> Self {
        Self::Illegal(cause)
    }
}

impl ToMessage for MoveRefusal {
    fn to_message(&self) -> String {
        match self {
            Self::NoSelection => t!("action-no-selection"),
            Self::BlankQuantity => t!("action-blank-quantity"),
            Self::Quantity(error) => error.to_message(),
            Self::BlankStart => t!("action-blank-start"),
            Self::Start(error) => t!("action-bad-start", cause = error.to_message()),
            Self::StartAtZero => t!("action-start-at-zero"),
            Self::PileHasNoMove => t!("action-pile-has-no-move"),
            Self::Illegal(cause) => cause.to_message(),
        }
    }
}

/// Reads what was typed for a pile of `size`.
pub fn read_quantity(text: &str, size: u32) -> Result<u32, MoveRefusal> {
    match parse_number(text) {
        Ok(number) => u32::try_from(number).map_err(|_| IllegalMove::TooMany(size).into()),
        Err(TextError::Blank) => Err(MoveRefusal::BlankQuantity),
        Err(other) => Err(MoveRefusal::Quantity(other)),
    }
}
