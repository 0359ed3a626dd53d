#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod analysis;
mod conjecture;
mod daily;
mod deal;
mod dice;
mod digits;
mod family;
mod heap_sum;
mod hint;
mod joint;
mod language;
mod limits;
pub mod machine;
mod misere;
mod move_cache;
mod nimber;
mod normal;
mod opponent;
mod position;
mod practice;
mod review;
mod rules;
mod stop;
pub mod study;
mod syntax_error;
pub mod text;
mod unsolved;
mod verdict;

pub use analysis::{Options, Solver};
pub use conjecture::{Conclusion, Conjecture, Positions};
pub use deal::deal;
pub use family::{Family, FamilyError};
pub use hint::Hint;
pub use joint::{JointGame, MoveFormula, Sizes, fibonacci_parts, wythoff_pair};
pub use limits::MAX_RANGE;
pub use misere::quotient::{Element, Quotient};
pub use misere::sibert_conway::{KaylesFamily, KaylesTerm, RowCount};
pub use misere::{SEARCH_BYTES, SEARCH_POSITIONS, SEARCH_TOKENS};
pub use nimber::Nimber;
pub use normal::{Period, Sequence, SparseSummary};
pub use opponent::Level;
pub use position::{Play, Position};
pub use practice::{Mark, Puzzle, Rung};
pub use review::Review;
pub use rules::{
    Convention, Formula, IllegalMove, Move, OctalCode, Opening, Rules, Ruleset, SubtractionSet,
};
pub use syntax_error::{Dialect, SyntaxError};
pub use unsolved::Unsolved;
pub use verdict::{Analysis, Outcome, Reason};
