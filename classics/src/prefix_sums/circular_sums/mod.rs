//! # Circular sums
//!
//! The numbers of `elements` stand in a circle, so the first follows the last. A run is
//! one or more neighbours in a row, up to the whole circle. Return how many different
//! sums the runs have.
//!
//! ## Hints
//!
//! 1. A circle of 1,000 numbers has about a million runs. You can visit them all, but
//!    adding each up from nothing takes 500 million steps. Could you get a run's sum
//!    without adding it up, even if it passes the end of the list?
//!
//! 2. Write the list out twice, so that every run is an ordinary stretch. Its sum is then
//!    the difference of two prefix sums. Collect those in a set.
//!
//! ## Which to use
//!
//! Write `prefix-sums`, or `grow-each-run`, which takes as many steps. The latter's table
//! of flags is quicker than a set, and suits either while sums are this small.
//! `add-up-each-run` repeats too much work.

pub mod cases;

use std::collections::HashSet;

/// Add up every run from nothing, and drop the repeats.
///
/// O(n³) time, O(n²) space, where n is the number of elements.
fn add_up_each_run(elements: &[usize]) -> usize {
    let mut sums: Vec<usize> = Vec::new();
    for start in 0..elements.len() {
        for length in 1..=elements.len() {
            sums.push(elements.iter().cycle().skip(start).take(length).sum());
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums.len()
}

/// From each start, lengthen the run by one element at a time, and flag each sum.
///
/// No sum is above that of the whole circle, so a table can stand in for a set.
///
/// O(n² + s) time, O(s) space, where n is the number of elements and s is their sum.
fn grow_each_run(elements: &[usize]) -> usize {
    let mut is_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in elements[start..].iter().chain(&elements[..start]) {
            sum += element;
            is_sum[sum] = true;
        }
    }
    is_sum.into_iter().filter(|&flag| flag).count()
}

/// Go round the circle twice for the prefix sums, and put their differences in a set.
///
/// A run that passes the last element goes on into the second lap, so every run is a
/// stretch of the doubled list. Its sum is the total up to its end less that up to its start.
///
/// O(n²) time, O(n²) space, where n is the number of elements.
fn prefix_sums(elements: &[usize]) -> usize {
    let mut before = vec![0];
    for (place, element) in elements.iter().chain(elements).enumerate() {
        before.push(before[place] + element);
    }
    let mut sums = HashSet::new();
    for length in 1..=elements.len() {
        for start in 0..elements.len() {
            sums.insert(before[start + length] - before[start]);
        }
    }
    sums.len()
}
