//! How a learner did on each screen of a lesson, and the stars that this earns.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grade {
    #[default]
    Untried,
    /// It has had a wrong answer, and no right one yet.
    Missed,
    Solved,
    SolvedAfterAMiss,
    /// The learner asked for the worked answer.
    Shown,
}

const LETTERS: [(char, Grade); 5] = [
    ('-', Grade::Untried),
    ('x', Grade::Missed),
    ('s', Grade::Solved),
    ('m', Grade::SolvedAfterAMiss),
    ('w', Grade::Shown),
];

impl Grade {
    /// Its letter in an address.
    pub fn letter(self) -> char {
        LETTERS.iter().find(|&&(_, grade)| grade == self).map_or('-', |&(letter, _)| letter)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS
            .iter()
            .find(|&&(known, _)| known == letter.to_ascii_lowercase())
            .map(|&(_, grade)| grade)
    }

    pub fn after_answer(self, is_right: bool) -> Self {
        match (self, is_right) {
            (Self::Untried, true) => Self::Solved,
            (Self::Untried, false) => Self::Missed,
            (Self::Missed, true) => Self::SolvedAfterAMiss,
            _ => self,
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedAfterAMiss)
    }

    pub fn was_missed(self) -> bool {
        matches!(self, Self::Missed | Self::SolvedAfterAMiss | Self::Shown)
    }
}

/// What a passed lesson has earned. Passing gives one star, and each of these gives another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub won_at_first_try: bool,
    pub solved_every_exercise: bool,
}

impl Award {
    pub fn stars(self) -> u8 {
        1 + u8::from(self.won_at_first_try) + u8::from(self.solved_every_exercise)
    }
}
