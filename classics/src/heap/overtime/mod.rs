//! # Overtime
//!
//! `works` holds how much is left of each job. In each of `n` hours, you can take 1 off any
//! job that is not finished. Your fatigue is then the sum of the squares of what is left.
//! Return the least fatigue.
//!
//! ## Hints
//!
//! 1. With a million hours and 20,000 jobs, you cannot look through the jobs every hour. How
//!    much fatigue does an hour save on a job of 10, and how much on a job of 3?
//!
//! 2. On a job of w it saves 2w - 1, so always work on the largest. A max-heap finds that one
//!    again after each hour.
//!
//! ## Which to use
//!
//! `max-heap` is the one that is hard to get wrong. `level-by-level` is quicker when there are
//! many hours, and needs no heap, which suits JavaScript. `every-split` is only a check.

pub mod cases;

use std::collections::BinaryHeap;

/// Give the first job each possible number of hours, and keep the best.
///
/// O((n + 1)ʲ) time, O(j) space, where n is the number of hours and j that of the jobs.
fn every_split(n: usize, works: &[usize]) -> u64 {
    let Some((&first, others)) = works.split_first() else {
        return 0;
    };
    let spending = |hours: usize| ((first - hours) as u64).pow(2) + every_split(n - hours, others);
    (1..=n.min(first)).map(spending).fold(spending(0), u64::min)
}

/// Count the jobs of each size, and move all the largest down one size at a time.
///
/// O(j + w) time, O(w) space, where j is the number of jobs and w the size of the largest.
fn level_by_level(mut n: usize, works: &[usize]) -> u64 {
    let largest = works.iter().copied().max().unwrap_or(0);
    let mut jobs_of_size = vec![0; largest + 1];
    for &work in works {
        jobs_of_size[work] += 1;
    }
    let mut fatigue = 0;
    for size in (1..=largest).rev() {
        let moved = n.min(jobs_of_size[size]);
        n -= moved;
        jobs_of_size[size - 1] += moved;
        fatigue += (jobs_of_size[size] - moved) as u64 * (size as u64).pow(2);
    }
    fatigue
}

/// Spend each hour on the largest job, which a heap keeps on top.
///
/// An hour on a job of w saves w² - (w - 1)² = 2w - 1. A job's later hours save less than its
/// earlier ones, so taking the largest saving each time takes the `n` largest of all.
///
/// O(j + n log j) time, O(j) space, where n is the number of hours and j that of the jobs.
fn max_heap(n: usize, works: &[usize]) -> u64 {
    let mut jobs = BinaryHeap::from(works.to_vec());
    for _ in 0..n {
        match jobs.pop() {
            Some(largest) if largest > 0 => jobs.push(largest - 1),
            _ => break,
        }
    }
    jobs.iter().map(|&left| (left as u64).pow(2)).sum()
}
