//! # Disk controller
//!
//! Each row of `jobs` is when a job is requested and how long it takes. A disk does
//! one job at a time, to its end. Whenever it is free, it starts the shortest job
//! that has been requested by then; of equals, the one requested first. Return the
//! mean time from a job's request to its end, rounded down.
//!
//! ## Hints
//!
//! 1. There are at most 500 jobs, so there is time to follow the rule job by job. At the
//!    moment a job ends, which jobs are candidates to be next? And what happens if there is
//!    none?
//!
//! 2. Two orders matter: jobs become candidates in order of request, and are chosen in
//!    order of length. Sort by request, and move those that have come into a priority
//!    queue. If it is empty, jump to the next request.
//!
//! ## Which to use
//!
//! Write `heap-of-waiting`, which stays quick for many more jobs. For 500,
//! `search-each-time` is quick enough too, and saves writing a heap in JavaScript.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Search all the remaining jobs for the shortest that has been requested.
///
/// If none has been requested yet, the clock jumps to the earliest request.
///
/// O(n²) time, O(n) space, where n is the number of jobs.
fn search_each_time(jobs: &[[usize; 2]]) -> usize {
    let mut remaining = jobs.to_vec();
    let (mut now, mut total) = (0, 0);
    while !remaining.is_empty() {
        let requested = (0..remaining.len()).filter(|&job| remaining[job][0] <= now);
        match requested.min_by_key(|&job| (remaining[job][1], remaining[job][0])) {
            Some(job) => {
                let [request, length] = remaining.remove(job);
                now += length;
                total += now - request;
            }
            None => now = remaining.iter().map(|job| job[0]).min().expect("a job"),
        }
    }
    total / jobs.len()
}

/// Let the jobs arrive in order of request, into a heap ordered by length.
///
/// Two orders matter, so there are two containers. The sorted list tells which job
/// arrives next, and the heap which of those that have arrived is the shortest.
///
/// O(n log n) time, O(n) space, where n is the number of jobs.
fn heap_of_waiting(jobs: &[[usize; 2]]) -> usize {
    // The latest first, so that the next to arrive can be popped.
    let mut to_come = jobs.to_vec();
    to_come.sort_unstable_by_key(|&[request, _]| Reverse(request));
    let mut waiting = BinaryHeap::new();
    let (mut now, mut total) = (0, 0);
    loop {
        while let Some([request, length]) = to_come.pop_if(|&mut [request, _]| request <= now) {
            waiting.push(Reverse((length, request)));
        }
        if let Some(Reverse((length, request))) = waiting.pop() {
            now += length;
            total += now - request;
        } else if let Some(&[request, _]) = to_come.last() {
            now = request;
        } else {
            return total / jobs.len();
        }
    }
}
