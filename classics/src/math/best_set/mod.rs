//! # The best set
//!
//! Find `n` positive integers, repeats allowed, that add up to `s` and have the greatest product.
//! Return them from the smallest up, or `[-1]` if no `n` positive integers add up to `s`.
//!
//! ## Hints
//!
//! 1. With 10,000 numbers and a sum of 100,000,000, you can neither try the sets nor hold their
//!    products. What happens to the product if you move 1 from a large number to a small one?
//!
//! 2. It grows whenever the two differ by 2 or more. So all the numbers are within 1 of each other,
//!    and the quotient and remainder of `s` by `n` give them.
//!
//! ## Which to use
//!
//! Write `quotient-and-remainder`. `share-what-is-left` is as quick and as short. `every-set` is
//! there to check that an even split is best.

pub mod cases;

/// The site's `[-1]`, since `None` is written as -1.
const NO_SET: [Option<usize>; 1] = [None];

/// List every set in rising order, and keep the one with the greatest product.
///
/// O(n · sⁿ) time, O(n · sⁿ) space, where n and s are the parameters.
fn every_set(n: usize, s: usize) -> Vec<Option<usize>> {
    let sets = sets_of(n, s, 1).into_iter();
    match sets.max_by_key(|set| set.iter().product::<usize>()) {
        Some(best) => best.into_iter().map(Some).collect(),
        None => NO_SET.into(),
    }
}

/// The sets of `count` numbers, none below `least`, that add up to `sum`.
fn sets_of(count: usize, sum: usize, least: usize) -> Vec<Vec<usize>> {
    if count == 1 {
        return if sum >= least {
            vec![vec![sum]]
        } else {
            Vec::new()
        };
    }
    let mut sets = Vec::new();
    for first in least..=sum {
        for rest in sets_of(count - 1, sum - first, first) {
            sets.push([vec![first], rest].concat());
        }
    }
    sets
}

/// Give each number in turn an equal share, rounded down, of what is left.
///
/// Rounding down leaves the odd units to the last numbers, so they come out sorted.
///
/// O(n) time, O(n) space, where n is the parameter.
fn share_what_is_left(n: usize, s: usize) -> Vec<Option<usize>> {
    if s < n {
        return NO_SET.into();
    }
    let (mut set, mut left) = (Vec::new(), s);
    for sharers in (1..=n).rev() {
        let share = left / sharers;
        set.push(Some(share));
        left -= share;
    }
    set
}

/// Give every number the quotient of `s` by `n`, and spread the remainder over the last ones.
///
/// If b is at least a + 2, then (a + 1)(b - 1) = ab + b - a - 1 is more than ab. So in the best set
/// no two numbers differ by more than 1, and only one such set has the sum `s`.
///
/// O(n) time, O(n) space, where n is the parameter.
fn quotient_and_remainder(n: usize, s: usize) -> Vec<Option<usize>> {
    if s < n {
        return NO_SET.into();
    }
    let (quotient, remainder) = (s / n, s % n);
    let mut set = vec![Some(quotient); n];
    set[n - remainder..].fill(Some(quotient + 1));
    set
}
