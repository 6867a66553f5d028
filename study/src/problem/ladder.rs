//! The sizes at which inputs are generated: the *ladder*. Each size is a *rung*.
//!
//! Most mistakes show on a tiny input, and only a tiny one can be worked by hand.
//! So the ladder has every size up to [`SMALL`], with many inputs of each. Above
//! that, a few inputs are enough to find an overflow or a slow solution, and the
//! rungs are 20, 50, 100, 200, 500 and so on. The last is the problem's own limit,
//! where those faults are likeliest.

use std::{iter, ops::RangeInclusive, sync::Arc};

use super::{
    suite::{Role, Suite},
    task::Workload,
};

pub const SMALL: usize = 12;
const FIRST_LARGE: usize = 20;

/// The size that an example is given, since its own is unknown. It ranks the
/// example between the small inputs and the large.
pub const EXAMPLE_SIZE: usize = SMALL + 1;

/// The sizes to try, for a problem whose inputs go up to `limit`.
pub fn up_to(limit: usize) -> Vec<usize> {
    // A limit this low means that each step of n multiplies the work, as with n!, so
    // every size is tried.
    if limit < FIRST_LARGE {
        return (1..=limit).collect();
    }
    let large = large_rungs().take_while(|&size| size < limit);
    (1..=SMALL).chain(large).chain([limit]).collect()
}

/// The first of the large rungs that is above `size`.
pub fn large_rung_above(size: usize) -> usize {
    large_rungs()
        .find(|&rung| rung > size)
        .unwrap_or(usize::MAX)
}

/// Whether a size is tried whatever the limit is.
pub fn is_rung(size: usize) -> bool {
    size <= SMALL || large_rungs().any(|rung| rung == size)
}

fn large_rungs() -> impl Iterator<Item = usize> {
    (1..=8).flat_map(|power| [2, 5, 10].map(|digit| digit * 10_usize.pow(power)))
}

/// The sizes at which a harsh shape, a kind of input harder than the site's own, is
/// tried, from the smallest up. Each is a tenth of the next, or a third if the limit is
/// below 50.
pub fn steep(sizes: RangeInclusive<usize>) -> Vec<usize> {
    let (smallest, limit) = sizes.into_inner();
    let factor = if limit < 50 { 3 } else { 10 };
    let below = |&size: &usize| Some(size / factor).filter(|&lower| lower >= smallest.max(5));
    let mut rungs: Vec<_> = iter::successors(Some(limit), below).collect();
    rungs.reverse();
    rungs
}

/// How many inputs of a size to ask for.
pub fn inputs_at(size: usize) -> usize {
    if size <= SMALL {
        300
    } else {
        (20_000 / size).clamp(3, 20)
    }
}

/// A suite's largest size and up to two more, far enough apart to show growth.
pub fn workloads(name: &str, suite: &Suite) -> Vec<Workload> {
    let ids: Vec<_> = suite.ids(|role| role != Role::Example).collect();
    let mut workloads: Vec<Workload> = Vec::new();
    for ids in ids.chunk_by(|&a, &b| suite.size(a) == suite.size(b)).rev() {
        let size = suite.size(ids[0]);
        let is_far_below = |larger: &Workload| {
            let factor = if larger.size >= 200 { 10 } else { 2 };
            size * factor <= larger.size
        };
        if workloads.len() < 3 && workloads.first().is_none_or(is_far_below) {
            workloads.insert(
                0,
                Workload {
                    name: name.into(),
                    size,
                    is_harsh: false,
                    cases: Arc::new(suite.part(ids)),
                },
            );
        }
    }
    workloads
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::{steep, up_to};

    #[test]
    fn the_last_size_is_the_limit() {
        assert_eq!(up_to(3), [1, 2, 3]);
        assert_eq!(up_to(15)[11..], [12, 13, 14, 15]);
        assert_eq!(up_to(100)[11..], [12, 20, 50, 100]);
        assert_eq!(up_to(123)[11..], [12, 20, 50, 100, 123]);
        assert_eq!(steep(1..=8), [8]);
        assert_eq!(steep(2..=30), [10, 30]);
        assert_eq!(steep(1..=50_000), [5, 50, 500, 5000, 50_000]);
    }
}
