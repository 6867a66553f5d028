//! The cases most worth running when there is no time for all of them.

use std::collections::BTreeMap;

use crate::entry::{Case, Entry};

/// More of one size than ten seconds could get through.
const PER_SIZE: usize = 2000;

/// Each known mistake's input, the largest inputs, and then the cases after the
/// first `skipped`, drawn at random from each size in turn.
pub fn sample(entry: &Entry, skipped: usize) -> Vec<Case> {
    let exposing = entry
        .mistakes
        .iter()
        .map(|mistake| mistake.exposed_by.clone());
    let mut sample: Vec<_> = exposing.chain((entry.largest)()).collect();
    let examples = (entry.examples)();
    let is_new = |case: &Case| {
        sample
            .iter()
            .chain(&examples)
            .all(|known| known.arguments != case.arguments)
    };

    // Keeping the lowest random keys of a size samples it and shuffles it.
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sizes: BTreeMap<usize, BTreeMap<u64, Case>> = BTreeMap::new();
    for case in (entry.cases)().skip(skipped) {
        let drawn = sizes.entry(case.size).or_default();
        let key = rng.u64(..);
        let has_room =
            drawn.len() < PER_SIZE || drawn.last_key_value().is_some_and(|(&last, _)| key < last);
        if has_room && is_new(&case) {
            drawn.insert(key, case);
            if drawn.len() > PER_SIZE {
                drawn.pop_last();
            }
        }
    }
    for _ in 0..PER_SIZE {
        let turn = sizes.values_mut().filter_map(BTreeMap::pop_first);
        sample.extend(turn.map(|(_, case)| case));
    }
    sample
}
