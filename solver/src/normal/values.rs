//! Grundy values in two bytes each, until one needs four.

use crate::MAX_RANGE;

pub(crate) trait Value: Copy + Eq + Into<u32> {
    fn index(self) -> usize {
        self.into() as usize
    }
}

impl Value for u16 {}
impl Value for u32 {}

#[derive(Clone, Debug)]
pub(super) enum Values {
    Narrow(Vec<u16>),
    Wide(Vec<u32>),
}

impl Values {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Narrow(values) => values.len(),
            Self::Wide(values) => values.len(),
        }
    }

    pub(super) fn get(&self, size: usize) -> Option<u32> {
        match self {
            Self::Narrow(values) => values.get(size).map(|&value| value.into()),
            Self::Wide(values) => values.get(size).copied(),
        }
    }

    pub(super) fn push(&mut self, value: u32) {
        match (&mut *self, u16::try_from(value)) {
            (Self::Narrow(values), Ok(value)) => push_within_range(values, value),
            (Self::Wide(values), _) => push_within_range(values, value),
            (Self::Narrow(values), Err(_)) => {
                *self =
                    Self::Wide(values.iter().map(|&narrow| narrow.into()).chain([value]).collect());
            }
        }
    }
}

/// Doubles the room for values, but not past what the longest sequence needs.
fn push_within_range<V>(values: &mut Vec<V>, value: V) {
    let count = values.len();
    if count == values.capacity() {
        values.reserve_exact(count.min(MAX_RANGE as usize + 1 - count));
    }
    values.push(value);
}
