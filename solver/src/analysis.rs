//! The solver of the heap games, which says who wins a position, by which moves, and why.

mod bounds;
mod first_win;
mod listing;
mod method;
mod moves;
mod options;
mod quotient;
mod scan;
mod scan_heap;
mod theorem;
mod winning;

pub(crate) use method::VerdictMethod;
pub use options::Options;
pub(crate) use theorem::Theorem;
pub(crate) use winning::starts_from;

use crate::heap_sum::{Heap, HeapSum};
use crate::misere::Search;
use crate::move_cache::MoveCache;
use crate::stop::Stop;
use crate::unsolved::Unsolved;
use crate::{Analysis, Convention, HeapRuleset, MAX_RANGE, Nimber, Outcome, Quotient, Sequence};

/// Answers questions about one heap game, or one [mix](Self::mix) of games, under one convention, and
/// keeps what it computes on the way. A position is a slice of heap sizes.
pub struct HeapSolver {
    /// Each game has a sequence of values. The solver's own game is first.
    sequences: Vec<Sequence>,
    /// Each game has a quotient, at the same index as its sequence.
    quotients: Vec<Quotient>,
    /// In a mixed sum, this holds the index of each heap's game. Otherwise it is empty.
    mix: Vec<usize>,
    convention: Convention,
    /// The theorem that decides every position of these games, if there is one.
    theorem: Option<Theorem>,
    search: Box<Search>,
    stop: Stop,
    move_cache: MoveCache,
    scans: scan::Scans,
    /// The listings of options that were stopped half way. The latest is last.
    listings: Vec<listing::OptionListing>,
}

impl HeapSolver {
    /// Makes a solver. It computes nothing until the first question.
    pub fn new(ruleset: HeapRuleset, convention: Convention) -> Self {
        Self {
            theorem: Theorem::for_games([&ruleset].into_iter(), convention),
            quotients: vec![Quotient::new(ruleset.clone())],
            sequences: vec![Sequence::new(ruleset)],
            mix: Vec::new(),
            convention,
            search: Box::default(),
            stop: Stop::default(),
            move_cache: MoveCache::default(),
            scans: scan::Scans::default(),
            listings: Vec::new(),
        }
    }

    /// Makes the positions of the questions that follow mixed sums: each heap plays the game at its
    /// index, and any further heap the solver's own. Both parts of a split keep their heap's game.
    /// What was computed is kept.
    pub fn mix<'a>(&mut self, games: impl IntoIterator<Item = &'a HeapRuleset>) {
        let Self { sequences, quotients, .. } = self;
        let index = |game: &HeapRuleset| {
            sequences.iter().position(|known| known.ruleset() == game).unwrap_or_else(|| {
                sequences.push(Sequence::new(game.clone()));
                quotients.push(Quotient::new(game.clone()));
                sequences.len() - 1
            })
        };
        self.mix = games.into_iter().map(index).collect();
        self.theorem =
            Theorem::for_games(self.sequences.iter().map(Sequence::ruleset), self.convention);
    }

    pub(crate) fn convention(&self) -> Convention {
        self.convention
    }

    /// The solver's own game.
    pub fn ruleset(&self) -> &HeapRuleset {
        self.sequences[0].ruleset()
    }

    /// The Grundy values of the solver's own game, for a caller that wants to extend them in steps.
    pub fn sequence_mut(&mut self) -> &mut Sequence {
        &mut self.sequences[0]
    }

    /// The values of every game that it has been given, its own first.
    pub fn sequences(&self) -> &[Sequence] {
        &self.sequences
    }

    /// Its own game's misère quotient, for a caller that wants to extend it in steps of its own.
    pub fn quotient_mut(&mut self) -> &mut Quotient {
        &mut self.quotients[0]
    }

    /// The misère quotient of every game that it has been given, as far as questions have needed
    /// it.
    pub fn quotients(&self) -> &[Quotient] {
        &self.quotients
    }

    /// Whether verdicts may need a quotient or the bounded search, and not only Grundy values.
    pub fn searches(&self) -> bool {
        self.theorem.is_none()
    }

    /// Who wins.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn outcome(&mut self, heaps: &[u32]) -> Result<Outcome, Unsolved> {
        Ok(self.decide(&self.position(heaps))?.0)
    }

    /// Who wins, and why.
    ///
    /// # Errors
    /// If the position is too large for this game.
    pub fn analyse(&mut self, heaps: &[u32]) -> Result<Analysis, Unsolved> {
        self.analysis_of(&self.position(heaps))
    }

    /// The Grundy value in normal play. It needs no verdict, which in misère play could be out of reach.
    ///
    /// # Errors
    /// If a heap is beyond the values that can be computed.
    pub fn nim_sum(&mut self, heaps: &[u32]) -> Result<Nimber, Unsolved> {
        self.position(heaps).heaps().try_fold(Nimber(0), |sum, heap| {
            self.check_size(heap)?;
            self.ensure_value(heap).map(|()| sum ^ self.value(heap))
        })
    }

    pub(crate) fn analysis_of(&mut self, position: &HeapSum) -> Result<Analysis, Unsolved> {
        let (outcome, reason) = self.decide(position)?;
        if let VerdictMethod::Quotient(game) = self.method_for(position)? {
            position
                .heaps()
                .filter(|heap| heap.game == game)
                .try_for_each(|heap| self.ensure_value(heap))?;
        }
        let values: Vec<Nimber> = position.heaps().map(|heap| self.value(heap)).collect();
        Ok(Analysis { outcome, reason, nim_sum: values.iter().copied().sum(), values })
    }

    pub(crate) fn position<'a>(&self, heaps: &'a [u32]) -> HeapSum<'a> {
        HeapSum::new(heaps, &self.mix)
    }

    /// How many heaps were given a game.
    pub(crate) fn mixed_heaps(&self) -> usize {
        self.mix.len()
    }

    pub(crate) fn game(&self, heap: Heap) -> &HeapRuleset {
        self.sequences[heap.game].ruleset()
    }

    /// Refuses a heap above the game's limit, which would otherwise seem to have no move.
    pub(crate) fn check_size(&self, heap: Heap) -> Result<(), Unsolved> {
        let largest = self.sequences[heap.game].largest_heap();
        if heap.size > largest { Err(Unsolved::BeyondRange(largest)) } else { Ok(()) }
    }

    /// Makes sure that this heap, and so every smaller one of its game, has a value.
    #[inline]
    pub(crate) fn ensure_value(&mut self, heap: Heap) -> Result<(), Unsolved> {
        if self.sequences[heap.game].covers(heap.size) { Ok(()) } else { self.compute_to(heap) }
    }

    #[cold]
    fn compute_to(&mut self, heap: Heap) -> Result<(), Unsolved> {
        self.check_reachable(heap)?;
        let limit = self.range_per_game();
        let sequence = &mut self.sequences[heap.game];
        while !sequence.covers(heap.size) {
            if sequence.is_finished() || sequence.range() >= limit {
                return Err(Unsolved::BeyondRange(sequence.range()));
            }
            self.stop.run(|| sequence.step_toward(heap.size.min(limit)))?;
        }
        Ok(())
    }

    /// The games of a mix share the memory that one game may fill.
    fn range_per_game(&self) -> u32 {
        MAX_RANGE / self.sequences.len() as u32
    }

    /// Refuses a heap that is beyond the range, in a game for which no period can be proved.
    fn check_reachable(&self, heap: Heap) -> Result<(), Unsolved> {
        let is_reachable = self.sequences[heap.game].covers(heap.size)
            || heap.size <= self.range_per_game()
            || self.game(heap).rules().period_theorem().is_some();
        if is_reachable { Ok(()) } else { Err(Unsolved::BeyondRange(self.range_per_game())) }
    }

    /// The heap's value, which must be computed already. A heap that has no move need not be, since
    /// it is worth 0.
    pub(crate) fn value(&self, heap: Heap) -> Nimber {
        self.sequences[heap.game].get(heap.size).unwrap_or_default()
    }
}
