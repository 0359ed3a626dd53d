//! The game's Grundy values: the run that computes them, their period, their plot and their table.

mod axis;
mod guess_formula;
mod look_up;
mod look_up_state;
mod pattern;
mod plot;
mod run;
mod run_state;
mod state;
mod table;
mod zoom;

pub use axis::ticks;
pub use guess_formula::guess_formula;
pub(super) use look_up::LookUpForm;
pub(super) use look_up_state::LookUpState;
pub(super) use pattern::Pattern;
pub use run::{RunGoal, ShownSummary};
pub(super) use run_state::RunState;
pub(super) use state::ValuesState;
pub(super) use table::{TableButtons, ValuesTable};
pub use zoom::{Span, Zoom};
