//! The move that is being made on a board of cells. The board and the form both show it.

use std::collections::BTreeMap;

use nim_solver::text::TextError;
use nim_solver::{IllegalMove, JointGame, Play, Position, Sizes};

use crate::game::ActionError;
use crate::platform::input::parse_number;
use crate::table::board::CellPress;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellInput {
    pub selected: Option<usize>,
    /// What is typed for each pile: how many to take, or in a game by formula how many to leave.
    pub typed: BTreeMap<usize, String>,
    pub pointed: Option<CellPress>,
    /// A move that has been tapped once, and waits for the second tap.
    pub tapped: Option<Sizes>,
}

/// Whether a move can touch several piles freely, and so is built up before it is made.
pub fn is_built_up(position: &Position) -> bool {
    matches!(
        position.rules.ruleset.joint(),
        Some(JointGame::Wythoff | JointGame::Moore(2..) | JointGame::Formula(_))
    )
}

/// A formula can make a pile grow, which no quantity could say.
pub fn asks_for_sizes(position: &Position) -> bool {
    matches!(position.rules.ruleset.joint(), Some(JointGame::Formula(_)))
}

impl CellInput {
    /// The pile that was chosen, or else the only one that can be played from.
    pub fn pile_in(&self, position: &Position) -> Option<usize> {
        let mut playable = (0..position.heaps.len()).filter(|&pile| can_start_from(position, pile));
        self.selected.or_else(|| playable.next().filter(|_| playable.next().is_none()))
    }

    pub fn choosing(mut self, position: &Position, pile: usize) -> Self {
        // A quantity that was typed before any pile was chosen goes to the first that is.
        let early = self.typed.remove(&usize::MAX);
        if !is_built_up(position) {
            self.typed.clear();
        }
        self.drop_unseen_parts(position, pile);
        self.typed.extend(early.map(|text| (pile, text)));
        Self { selected: Some(pile), typed: self.typed, ..Self::default() }
    }

    /// The field shows one pile's part, and the board shows the others only if they can be taken. Any
    /// other part would spoil the move unseen.
    fn drop_unseen_parts(&mut self, position: &Position, shown: usize) {
        let can_be_taken = |pile: usize, text: &str| {
            let size = position.heaps.get(pile);
            size.is_some_and(|&size| parse_number(text).is_ok_and(|take| take <= size.into()))
        };
        if !asks_for_sizes(position) {
            self.typed.retain(|&pile, text| pile == shown || can_be_taken(pile, text));
        }
    }

    pub fn quantity(&self, position: &Position) -> String {
        self.typed.get(&self.pile_in(position).unwrap_or(usize::MAX)).cloned().unwrap_or_default()
    }

    pub fn typing(mut self, pile: Option<usize>, text: String) -> Self {
        self.typed.insert(pile.unwrap_or(usize::MAX), text);
        Self { tapped: None, ..self }
    }

    /// Adds one pile's part to the move. Pressing the same piece again takes that part back.
    pub fn cutting(mut self, position: &Position, pile: usize, size: u32) -> Self {
        let text =
            if asks_for_sizes(position) { size } else { position.heaps[pile] - size }.to_string();
        self.drop_unseen_parts(position, pile);
        if self.typed.remove(&pile).as_ref() != Some(&text) {
            self.typed.insert(pile, text);
        }
        Self { selected: Some(pile), pointed: None, ..self }
    }

    /// The piles that the typed parts would leave, whether or not the game allows that.
    pub fn built(&self, position: &Position) -> Result<Sizes, ActionError> {
        let mut after = Sizes::new(&position.heaps).ok_or(IllegalMove::NotAMove)?;
        let mut is_blank = true;
        for (&pile, text) in &self.typed {
            let number = match parse_number(text) {
                Err(TextError::Blank) => continue,
                other => other.map_err(ActionError::Quantity)?,
            };
            let size = *position.heaps.get(pile).ok_or(ActionError::NoSelection)?;
            let number = u32::try_from(number).map_err(|_| IllegalMove::TooMany(size))?;
            is_blank = false;
            if asks_for_sizes(position) {
                after[pile] = number;
            } else if is_built_up(position) {
                after[pile] = size.checked_sub(number).ok_or(IllegalMove::TooMany(size))?;
            } else {
                after = position.take_from(pile, number)?.leaves().unwrap_or(after);
            }
        }
        match (is_blank, self.pile_in(position)) {
            (true, None) if !asks_for_sizes(position) => Err(ActionError::NoSelection),
            (true, _) => Err(ActionError::BlankQuantity),
            (false, _) => Ok(after),
        }
    }

    /// The legal move that the form describes, or that has been tapped.
    pub fn to_play(&self, position: &Position) -> Result<Play, ActionError> {
        Ok(position.play_leaving(self.tapped.map_or_else(|| self.built(position), Ok)?)?)
    }

    /// The piles to show as about to be left. A half-built move need not be legal yet.
    pub fn going(&self, position: &Position) -> Option<Sizes> {
        let built = self.built(position).ok();
        match self.pointed {
            Some(CellPress::Leave(after)) => Some(after),
            Some(CellPress::Cut { pile, size }) => {
                Some(built.or(Sizes::new(&position.heaps))?.with(pile, size))
            }
            None => self.tapped.or(built),
        }
    }
}

/// Whether a move can begin with this pile. Only in Euclid's game does that need more than a counter.
pub fn can_start_from(position: &Position, pile: usize) -> bool {
    let size = position.heaps[pile];
    size > 0
        && (position.rules.ruleset.joint() != Some(&JointGame::Euclid)
            || position.heaps.iter().all(|other| (1..=size).contains(other)))
}
