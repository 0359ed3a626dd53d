//! The half-made move. There is only ever one, in every game, and the board and the form both show it.

use nim_solver::{AnyMove, IllegalMove};

use super::move_fields::MoveFields;
use crate::games::interface::{Aim, MoveRefusal, Shown, Spot};
use crate::platform::messages::{sentences, t};
use crate::table::board::Pointer;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub fields: MoveFields,
    /// The presses so far, and the move that they come to.
    pressed: Option<(Vec<Spot>, Result<AnyMove, IllegalMove>)>,
    pointed: Option<AnyMove>,
    /// A move that a lesson is talking about. It stays wherever the pointer goes.
    discussed: Option<AnyMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Play(AnyMove),
    /// The press only begins a move, and another has to finish it.
    Hold(Draft),
}

impl Draft {
    /// Previews a move that a lesson is talking about.
    pub fn discussing(play: Option<AnyMove>) -> Self {
        Self { discussed: play, ..Self::default() }
    }

    /// Changes the fields, which then describe the move in place of any presses.
    pub fn typing(self, change: impl FnOnce(&mut MoveFields)) -> Self {
        let mut fields = self.fields;
        change(&mut fields);
        Self { fields, ..Self::default() }
    }

    pub fn choosing(self, shown: &Shown, pile: usize) -> Result<Self, MoveRefusal> {
        match shown.position.heaps.get(pile).ok_or(IllegalMove::NoSuchPile)? {
            _ if shown.pile_has_move(pile) => {
                let fields = self.fields.choosing(shown, pile);
                let piece = shown
                    .depiction
                    .piece_of_pile(shown, pile)
                    .filter(|_| fields.quantity.is_empty());
                let pressed = match piece.map(|spot| shown.depiction.press(shown, &[], spot)) {
                    Some(Ok(Aim::Hold { held, so_far })) => Some((held, so_far)),
                    _ => None,
                };
                Ok(Self { fields, pressed, ..Self::default() })
            }
            0 => Err(IllegalMove::EmptyPile.into()),
            _ => Err(MoveRefusal::PileHasNoMove),
        }
    }

    fn presses(&self) -> &[Spot] {
        self.pressed.as_ref().map_or(&[], |(presses, _)| presses)
    }

    /// The pieces to mark as held. What was typed for a pile that the field no longer shows counts too,
    /// so that no part of a move is ever unseen.
    pub fn held(&self, shown: &Shown) -> Vec<Spot> {
        let typed = self.fields.earlier.iter().filter(|_| self.pressed.is_none());
        let typed =
            typed.map(|(&pile, take)| Spot::new(pile, shown.size(pile).saturating_sub(*take)));
        self.presses().iter().copied().chain(typed).collect()
    }

    pub fn pointing_at(self, shown: &Shown, spot: Option<Spot>) -> Self {
        let aim = spot.and_then(|spot| shown.depiction.press(shown, self.presses(), spot).ok());
        let pointed = aim.and_then(|aim| match aim {
            Aim::Move(play) | Aim::Finish(play) => Some(play),
            Aim::Hold { so_far, .. } => so_far.ok(),
        });
        Self { pointed, ..self }
    }

    /// The legal move that has been pressed or typed.
    pub fn to_move(&self, shown: &Shown) -> Result<AnyMove, MoveRefusal> {
        match &self.pressed {
            Some((_, so_far)) => Ok(so_far.clone()?),
            None => self.fields.to_move(shown),
        }
    }

    /// The legal move that is pointed at, or else discussed, pressed or typed.
    pub fn preview(&self, shown: &Shown) -> Option<AnyMove> {
        let made = || (*self != Self::default()).then(|| self.to_move(shown).ok()).flatten();
        self.pointed.clone().or_else(|| self.discussed.clone()).or_else(made)
    }

    /// A press on a piece that is held confirms the move, or else takes that press back.
    pub fn press(&self, shown: &Shown, spot: Spot, pointer: Pointer) -> Result<Press, IllegalMove> {
        match &self.pressed {
            Some((presses, Ok(play))) if presses.contains(&spot) => {
                return Ok(Press::Play(play.clone()));
            }
            Some((presses, Err(_))) if presses.contains(&spot) => {
                let rest: Vec<Spot> =
                    presses.iter().copied().filter(|&other| other != spot).collect();
                let again = rest
                    .split_last()
                    .and_then(|(&last, before)| shown.depiction.press(shown, before, last).ok());
                return Ok(Press::Hold(match again {
                    Some(Aim::Hold { held, so_far }) => Self::holding(shown, held, so_far),
                    _ => Self::default(),
                }));
            }
            _ => {}
        }
        Ok(match shown.depiction.press(shown, self.presses(), spot)? {
            Aim::Move(play) if pointer == Pointer::Taps => {
                Press::Hold(Self::holding(shown, vec![spot], Ok(play)))
            }
            Aim::Move(play) | Aim::Finish(play) => Press::Play(play),
            Aim::Hold { held, so_far } => Press::Hold(Self::holding(shown, held, so_far)),
        })
    }

    fn holding(shown: &Shown, presses: Vec<Spot>, so_far: Result<AnyMove, IllegalMove>) -> Self {
        let fields = match &so_far {
            Ok(play) => MoveFields::of(shown, play),
            Err(_) => MoveFields::of_unfinished(shown, &presses),
        };
        Self { fields, pressed: Some((presses, so_far)), ..Self::default() }
    }

    /// Says how to go on, once a move has been begun.
    pub fn prompt(&self, shown: &Shown) -> Option<String> {
        if let Some((presses, so_far)) = &self.pressed {
            return Some(shown.depiction.held_prompt(shown, presses, so_far));
        }
        let has_several_parts = !(self.fields.earlier.is_empty() && self.fields.sizes.is_empty());
        match has_several_parts.then(|| self.fields.to_move(shown)) {
            Some(Ok(play)) => Some(t!("prompt-remove", ..shown.words(&play).args())),
            Some(Err(MoveRefusal::Illegal(cause))) => Some(shown.depiction.refusal(shown, cause)),
            _ => Some(sentences(&shown.depiction.typing_help(shown, self.fields.pile?))),
        }
    }
}
