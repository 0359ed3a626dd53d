//! One screen of a lesson: its position, what it asks, and how an answer is explained.

mod draw;
mod explain;
mod marking;
mod model;
mod position;
mod questions;
mod strip_questions;

pub use draw::{draw_exercise, reword_questions};
pub use marking::{Marking, mark_bundles, mark_game, mark_move};
pub use model::{Choice, Exercise, ExerciseKind, QuizQuestion};
pub use position::LessonPosition;
