//! The cases most worth a process of their own.
//!
//! Starting a process costs as much as thousands of calls, so only a few cases
//! can have one. The choice is seeded, and so the same in every run.

use crate::problem::{Role, Suite};

/// How many cases of each size a sample draws. It is more than the budget could get
/// through, so the sample ends when the time does.
const PER_SIZE: usize = 2000;

/// A few cases of different sizes to run *cold*, each as the first call of a process.
/// That catches code which is right only after an earlier call. If the suite has no
/// ordinary cases, every case is picked.
pub fn cold(suite: &Suite) -> Vec<usize> {
    // The first and the last case of each size.
    let mut sizes: Vec<(usize, usize)> = Vec::new();
    for id in suite.ids(|role| role == Role::Ordinary) {
        match sizes.last_mut() {
            Some((first, last)) if suite.size(*first) == suite.size(id) => *last = id,
            _ => sizes.push((id, id)),
        }
    }
    if sizes.is_empty() {
        return (0..suite.len()).collect();
    }
    let thirds = [1, 2].map(|third| sizes[sizes.len() * third / 3]);
    let mut ids: Vec<_> = thirds.map(|(first, last)| first.midpoint(last)).into();
    ids.dedup();
    ids.extend(suite.ids(|role| role == Role::Largest));
    ids
}

/// Some of the `suspects`, which are cases that failed in a batch, and then cases drawn
/// at random from each size in turn.
pub fn sample(suite: &Suite, suspects: &[usize]) -> impl Iterator<Item = usize> + use<> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut draw = |ids: &[usize], count| {
        let mut drawn = rng.choose_multiple(ids.iter().copied(), count);
        rng.shuffle(&mut drawn);
        drawn
    };
    let suspects = draw(suspects, 32);
    let ordinary: Vec<_> = suite.ids(|role| role == Role::Ordinary).collect();
    let sizes: Vec<_> = ordinary
        .chunk_by(|&a, &b| suite.size(a) == suite.size(b))
        .map(|ids| draw(ids, PER_SIZE))
        .collect();
    let turn = move |turn| {
        sizes
            .iter()
            .filter_map(|ids| ids.get(turn).copied())
            .collect::<Vec<_>>()
    };
    suspects.into_iter().chain((0..PER_SIZE).flat_map(turn))
}
