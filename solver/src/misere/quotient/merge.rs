//! Merges the states that no sum tells apart, as one minimises a finite automaton.

use rustc_hash::FxHashMap;

use super::monoid::{ElementId, MAX_ORDER};
use super::work::{OverLimit, WorkMeter};

/// Each state's class, and the first state of each class, in order. `steps` gives, for each
/// generator, the state that it makes of each state.
pub(super) fn classes(
    loses: &[bool],
    steps: impl Iterator<Item = Vec<u32>>,
    work: &mut WorkMeter,
) -> Result<(Vec<ElementId>, Vec<usize>), OverLimit> {
    let mut class: Vec<ElementId> = loses.iter().map(|&loses| loses.into()).collect();
    let mut count = 1 + usize::from(loses.contains(&true));
    // Generators commute, so classes that one of them respects stay so when another splits them.
    for step in steps {
        loop {
            work.add(4 * class.len())?;
            let finer = split(&mut class, count, &step)?;
            if std::mem::replace(&mut count, finer) == finer {
                break;
            }
        }
    }
    let (mut numbers, mut firsts) = (vec![None; count], Vec::with_capacity(count));
    for (state, class) in class.iter_mut().enumerate() {
        *class = *numbers[usize::from(*class)].get_or_insert_with(|| {
            firsts.push(state);
            firsts.len() as ElementId - 1
        });
    }
    Ok((class, firsts))
}

/// Splits each class by the class that `step` leads to, and gives the new count.
fn split(class: &mut [ElementId], count: usize, step: &[u32]) -> Result<usize, OverLimit> {
    let targets: Vec<ElementId> = step.iter().map(|&next| class[next as usize]).collect();
    let mut first_targets: Vec<Option<ElementId>> = vec![None; count];
    let mut others: FxHashMap<(ElementId, ElementId), ElementId> = FxHashMap::default();
    for (class, target) in class.iter_mut().zip(targets) {
        if *first_targets[usize::from(*class)].get_or_insert(target) != target {
            let fresh = count + others.len();
            if fresh > MAX_ORDER {
                return Err(OverLimit);
            }
            *class = *others.entry((*class, target)).or_insert(fresh as ElementId);
        }
    }
    Ok(count + others.len())
}
