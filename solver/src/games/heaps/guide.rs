//! What a player should look at in a sum of heaps.

use std::collections::BTreeMap;

use super::{Heaps, Piles};
use crate::{
    Convention, Explanation, Guide, HeapRuleset, HeapSolver, KaylesFamily, Outcome, Product,
    Reason, Unsolved,
};

/// How far below a lone pile its losing sizes are looked for.
const SIZES_BELOW: u32 = 60;
/// A race shows every number up to its target, so in a subtraction game they are looked for further.
const SIZES_BELOW_IN_SUBTRACTION: u32 = 200;
/// No move makes a longer Kayles row part of an exception.
const LONGEST_NEAR_FAMILY: u32 = 52;

pub(super) fn explain(
    game: &Heaps,
    piles: &Piles,
    solver: &mut HeapSolver,
) -> Result<Explanation, Unsolved> {
    let analysis = solver.analyse(piles)?;
    let mut playable = Vec::new();
    for (pile, &size) in piles.iter().enumerate() {
        if playable.len() < 2 && solver.has_move(pile, size)? {
            playable.push(pile);
        }
    }
    let first_playable = game.ruleset_of(piles, playable.first().copied().unwrap_or(0));
    let product = (analysis.reason == Reason::Quotient)
        .then(|| product(solver, first_playable, &sizes_of(game, piles, first_playable)))
        .flatten();
    let kayles_rows = || {
        let mut rows = sizes_of(game, piles, &HeapRuleset::kayles());
        rows.retain(|&length| length > 0);
        rows
    };
    let guide = match (analysis.reason, &playable[..]) {
        (Reason::Search, _) => Guide::Search,
        (Reason::KaylesException, _) => {
            KaylesFamily::of(&kayles_rows()).map_or(Guide::Search, Guide::Family)
        }
        (_, &[pile]) => {
            if game.is_mixed() {
                solver.mix([first_playable]);
            }
            one_pile(solver, first_playable, pile, piles[pile])?
        }
        (Reason::Quotient, _) => Guide::Quotient,
        (Reason::KaylesRegular, _) => {
            exception_after_balancing(&kayles_rows()).map_or(Guide::Balance, Guide::NearFamily)
        }
        _ => Guide::of_values(&analysis),
    };
    Ok(Explanation { analysis, guide, product })
}

/// Where one game of a mix decides, the piles of the others have no move, and count as empty.
fn sizes_of(game: &Heaps, piles: &Piles, ruleset: &HeapRuleset) -> Vec<u32> {
    let size = |pile: usize| if game.ruleset_of(piles, pile) == ruleset { piles[pile] } else { 0 };
    (0..piles.len()).map(size).collect()
}

fn product(solver: &HeapSolver, ruleset: &HeapRuleset, sizes: &[u32]) -> Option<Product> {
    let quotient = solver.quotients().iter().find(|quotient| quotient.ruleset() == ruleset)?;
    let name = |sizes: &[u32]| Some(quotient.element(sizes)?.to_string());
    Some(Product {
        ruleset: ruleset.clone().into(),
        factors: sizes.chunks(1).map(name).collect::<Option<_>>()?,
        element: name(sizes)?,
        losing: quotient.losing().map(|element| element.to_string()).collect(),
        order: quotient.order(),
        reach: quotient.period().is_none().then(|| quotient.reach()),
    })
}

/// The losing sizes near `size`, and the one that a winning move leaves, however far below that is.
fn one_pile(
    solver: &mut HeapSolver,
    game: &HeapRuleset,
    pile: usize,
    size: u32,
) -> Result<Guide, Unsolved> {
    let below = if matches!(game, HeapRuleset::Subtraction(_)) {
        SIZES_BELOW_IN_SUBTRACTION
    } else {
        SIZES_BELOW
    };
    let (nearest, mut losing) = (size.saturating_sub(below), Vec::new());
    for smaller in nearest..=size {
        if solver.outcome(&[smaller])? == Outcome::Loss {
            losing.push(smaller);
        }
    }
    let target = if game.can_split() || losing.last() == Some(&size) {
        None
    } else {
        // Several moves may win, and the guide must name the one that the hint gives.
        solver.hint(&[size])?.map(|hint| size - hint.play.take)
    };
    losing.splice(0..0, target.filter(|&target| target < nearest));
    Ok(Guide::OnePile { pile, losing, target })
}

/// An exception that some winning move of normal play would leave.
fn exception_after_balancing(rows: &[u32]) -> Option<KaylesFamily> {
    let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
    for &row in rows {
        *counts.entry((row <= LONGEST_NEAR_FAMILY).then_some(row)?).or_default() += 1;
    }
    // Beyond a few equal rows, neither the nim-sum nor a family tells one pair more from one less.
    let few = |(row, count): (u32, usize)| vec![row; count.min(4 - count % 2)];
    let rows: Vec<u32> = counts.into_iter().flat_map(few).collect();
    let balancing =
        HeapSolver::new(HeapRuleset::kayles(), Convention::Normal).winning_moves(&rows, usize::MAX);
    balancing.ok()?.into_iter().find_map(|play| {
        let (mut after, (left, right)) = (rows.clone(), play.parts(rows[play.pile]));
        after[play.pile] = left;
        after.push(right);
        KaylesFamily::of(&after)
    })
}
