//! Two piles as one piece on a grid. Pile 0 runs to the right and pile 1 upwards, from the corner.

use nim_solver::{AnyMove, IllegalMove, Position};

use crate::games::interface::{
    Aim, Depiction, FormKind, HintWords, Layout, LensFinding, MoveRefusal, MoveWords, Picture,
    Piece, PileLabel, Reasons, Row, RuleWords, Shape, Shown, Spot,
};
use crate::platform::messages::{plain_numbers, t};

const LARGEST: u32 = 25;

pub struct GridPicture {
    /// The same game as piles, which knows how its moves are typed.
    pub piles: &'static dyn Depiction,
    /// The largest sizes that the two piles can reach from this opening, if the game suits a grid.
    pub extent: fn(&Position) -> Option<[u32; 2]>,
    /// The word that messages select on for the piece: `queen`, `rook` or `plain`.
    pub piece: fn(&Position) -> &'static str,
}

/// The extent of a game of two piles in which no pile grows.
pub fn up_to_the_opening(opening: &Position) -> Option<[u32; 2]> {
    opening.heaps[..].try_into().ok()
}

impl Depiction for GridPicture {
    fn word(&self) -> &'static str {
        "grid"
    }

    fn name(&self) -> String {
        t!("show-grid")
    }

    fn check(&self, opening: &Position) -> Result<(), String> {
        let fits = (self.extent)(opening).is_some_and(|[x, y]| x.max(y) <= LARGEST);
        if fits { Ok(()) } else { Err(t!("picture-grid-limit", limit = LARGEST)) }
    }

    fn picture(&self, shown: &Shown) -> Picture {
        let [across, up] = (self.extent)(&shown.opening).unwrap_or_default();
        let sign = match (self.piece)(&shown.opening) {
            "queen" => Some('♛'),
            "rook" => Some('♜'),
            _ => Some('●'),
        };
        let square = |x: u32, y: u32| {
            let square = Piece::at(Shape::Square, Spot::new(y as usize, x));
            match [x, y] {
                here if shown.position.heaps == here => Piece { sign, ..square },
                [0, 0] => Piece { count: 0, sign: Some('⚑'), ..square },
                _ => Piece { count: 0, ..square },
            }
        };
        let line = |(id, y): (usize, u32)| {
            Row::new(id, Layout::Grid, Vec::new(), (0..=across).map(|x| square(x, y)).collect())
        };
        let label = |pile: usize| PileLabel { pile, count: shown.size(pile), place: 0 };
        Picture {
            loose_labels: vec![label(0), label(1)],
            ..Picture::of_rows((0..=up).rev().enumerate().map(line))
        }
    }

    fn press(&self, shown: &Shown, _: &[Spot], spot: Spot) -> Result<Aim, IllegalMove> {
        // Whatever the game's own cause is, it speaks of piles.
        let play = shown.position.leave(&[spot.index, spot.pile as u32]);
        play.map(Aim::Move).or(Err(IllegalMove::NotAMove))
    }

    fn presses(&self, shown: &Shown, play: &AnyMove) -> Vec<Spot> {
        let after = shown.heaps_after(play);
        vec![Spot::new(after[1] as usize, after[0])]
    }

    fn words(&self, shown: &Shown, play: &AnyMove) -> MoveWords {
        MoveWords {
            kind: "square",
            leaves: shown.heaps_after(play),
            ..self.piles.words(shown, play)
        }
    }

    fn prompt(&self, _: &Shown) -> String {
        t!("prompt-square")
    }

    fn pile_name(&self, _: &Shown, pile: usize) -> String {
        t!("axis-name", pile = pile)
    }

    fn spoken_pile(&self, shown: &Shown, pile: usize) -> String {
        format!("{} {}", self.pile_name(shown, pile), shown.size(pile))
    }

    fn refusal(&self, _: &Shown, _: IllegalMove) -> String {
        t!("grid-refusal")
    }

    fn rule_words(&self, opening: &Position) -> Option<RuleWords> {
        let (piece, rule) = ((self.piece)(opening), opening.rules.convention.to_string());
        (piece != "plain").then(|| RuleWords {
            moves: t!("grid-rule", piece = piece),
            goal: t!("grid-goal", rule = rule),
        })
    }

    fn reasons(&self, _: &Position, finding: &LensFinding, of_game: Reasons) -> Reasons {
        let square = plain_numbers(&finding.position.heaps).join(", ");
        Reasons { summary: t!("grid-summary", square = square, loses = finding.loses()), ..of_game }
    }

    fn hint(&self, _: &Position, _: &LensFinding, _: HintWords) -> HintWords {
        HintWords { method: t!("grid-hint"), reason: t!("grid-hint-reason") }
    }

    fn form(&self, position: &Position) -> FormKind {
        self.piles.form(position)
    }

    fn pile_has_move(&self, shown: &Shown, pile: usize) -> bool {
        self.piles.pile_has_move(shown, pile)
    }

    fn typed_move(
        &self,
        shown: &Shown,
        pile: usize,
        typed: (&str, &str),
    ) -> Result<AnyMove, MoveRefusal> {
        self.piles.typed_move(shown, pile, typed)
    }

    fn costly_positions(&self, position: &Position) -> Vec<Position> {
        self.piles.costly_positions(position)
    }
}
