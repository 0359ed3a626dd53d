//! Tries the splits one by one, with a flag for each value. This needs no mask, and its cost does
//! not grow with the values.

use std::array::from_fn;

use super::search::take_that_leaves;
use super::sparse_space::SparseSpace;
use crate::rules::families::FiniteRule;

/// One flag for each 16-bit value, so that indexing by a value needs no bounds check.
type Flags = [u8; 1 << 16];

/// How many values are read before any is flagged.
const BATCH: usize = 8;
/// The head start grows or shrinks so that about this many values are left to look for.
const SEARCHES_WANTED: usize = 2;

/// The values known to come from splitting `tokens` into two rows. Several heaps share one.
#[derive(Clone, Debug)]
struct Splits {
    tokens: usize,
    /// Every split with a smaller part below this was tried.
    tried_below: usize,
    found: Box<Flags>,
}

#[derive(Clone, Debug)]
pub(super) struct OneByOne {
    head_start: usize,
    /// A ring buffer, indexed by the number of tokens that are split.
    recent: Vec<Splits>,
    options: Vec<u8>,
}

fn flags() -> Box<Flags> {
    vec![0; size_of::<Flags>()].try_into().expect("the length is the array's own")
}

impl OneByOne {
    pub(super) fn new(ring: usize) -> Self {
        Self {
            head_start: 64,
            recent: vec![Splits { tokens: 0, tried_below: 0, found: flags() }; ring],
            options: Vec::new(),
        }
    }

    /// Starts afresh, for a new mask and for values below `bound`.
    pub(super) fn reset(&mut self, bound: usize) {
        self.options.resize(bound, 0);
        for splits in &mut self.recent {
            splits.tokens = 0;
        }
    }

    #[inline(never)]
    pub(super) fn next_value(
        &mut self,
        rule: &FiniteRule,
        space: &SparseSpace,
        values: &[u16],
    ) -> usize {
        let size = values.len();
        self.gather_options(rule, space, values);
        let (mut value, mut searches) = (0, 0);
        loop {
            value += self.options[value..].iter().take_while(|&&flag| flag != 0).count();
            if value == self.options.len()
                || space.is_common(size, value)
                || !self.search(rule, values, value as u16)
            {
                break;
            }
            value += 1;
            searches += 1;
        }
        self.head_start = (self.head_start + searches).saturating_sub(SEARCHES_WANTED).min(size);
        value
    }

    fn gather_options(&mut self, rule: &FiniteRule, space: &SparseSpace, values: &[u16]) {
        let (size, ring) = (values.len(), self.recent.len());
        self.options.fill(0);
        self.options[0] = u8::from(rule.emptying.binary_search(&size).is_ok());
        for &take in rule.shortening.iter().take_while(|&&take| take < size) {
            self.options[usize::from(values[size - take])] = 1;
        }
        for &take in &rule.splitting {
            let tokens = size - take;
            let splits = &mut self.recent[tokens & (ring - 1)];
            if splits.tokens != tokens {
                splits.found[..self.options.len()].fill(0);
                splits.try_first(&values[..tokens], &space.rare, self.head_start);
            }
            for (option, found) in self.options.iter_mut().zip(splits.found.iter()) {
                *option |= found;
            }
        }
    }

    /// Whether some split has this value.
    fn search(&mut self, rule: &FiniteRule, values: &[u16], wanted: u16) -> bool {
        let ring = self.recent.len();
        let place = |take: usize| (values.len() - take) & (ring - 1);
        let first_part = |take| self.recent[place(take)].tried_below;
        let take = take_that_leaves(values, &rule.splitting, first_part, wanted);
        take.inspect(|&take| self.recent[place(take)].found[usize::from(wanted)] = 1).is_some()
    }
}

impl Splits {
    /// Tries the first splits of `values.len()` tokens.
    #[inline(never)]
    fn try_first(&mut self, values: &[u16], rare: &[(u32, u16)], head_start: usize) {
        let found = &mut *self.found;
        self.tokens = values.len();
        self.tried_below = 1 + head_start.min(self.tokens / 2);
        let (small, small_rest) = values[1..self.tried_below].as_chunks::<BATCH>();
        let (large_rest, large) =
            values[self.tokens + 1 - self.tried_below..].as_rchunks::<BATCH>();
        for (small, large) in small.iter().zip(large.iter().rev()) {
            mark(found, from_fn(|index| small[index] ^ large[BATCH - 1 - index]));
        }
        for (small, large) in small_rest.iter().zip(large_rest.iter().rev()) {
            found[usize::from(small ^ large)] = 1;
        }
        let below = |limit: usize| rare.partition_point(|&(size, _)| (size as usize) < limit);
        let option = |(size, value): (u32, u16)| value ^ values[values.len() - size as usize];
        let (batches, rest) =
            rare[below(self.tried_below)..below(self.tokens)].as_chunks::<BATCH>();
        for batch in batches {
            mark(found, from_fn(|index| option(batch[index])));
        }
        for &heap in rest {
            found[usize::from(option(heap))] = 1;
        }
    }
}

/// A processor may hold every load until it knows where the stores before it go. Reading a batch
/// before storing any of it makes that wait once, not once for each value.
fn mark(found: &mut Flags, batch: [u16; BATCH]) {
    for value in batch {
        found[usize::from(value)] = 1;
    }
}
