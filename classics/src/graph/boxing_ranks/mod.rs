//! # Boxing ranks
//!
//! Of the boxers 1 to `n`, the stronger always wins. Each row `[a, b]` of `results`
//! says that a beat b, but some results are lost. Return how many boxers have a
//! rank that can be told for certain.
//!
//! ## Hints
//!
//! 1. With at most 100 boxers, even a million steps are few. What must you know about the
//!    others to be sure of one boxer's rank? Can you tell anything about two who never met?
//!
//! 2. A rank is certain when the boxer is known to be above or below everyone else. If a
//!    beats b and b beats c, then a beats c: fill in all such results with Floyd and
//!    Warshall's three loops.
//!
//! ## Which to use
//!
//! Write `floyd-warshall`, which is only three loops. For thousands of boxers with few
//! results, use `search-both-ways`, but with a list of opponents for each boxer.

pub mod cases;

use std::collections::HashSet;

/// From each boxer, follow the wins downwards and the losses upwards.
///
/// The two searches find all who are known to be weaker, and all who are known to be
/// stronger. The rank is certain if together they find everyone else.
///
/// O(n² · e) time, O(n + e) space, where n is the number of boxers, and e of results.
fn search_both_ways(n: usize, results: &[[usize; 2]]) -> usize {
    let reversed: Vec<_> = results
        .iter()
        .map(|&[winner, loser]| [loser, winner])
        .collect();
    let is_ranked = |&boxer: &usize| {
        reached_from(boxer, results).len() + reached_from(boxer, &reversed).len() == n - 1
    };
    (1..=n).filter(is_ranked).count()
}

fn reached_from(start: usize, arrows: &[[usize; 2]]) -> HashSet<usize> {
    let mut reached = HashSet::new();
    let mut to_visit = vec![start];
    while let Some(boxer) = to_visit.pop() {
        for &[from, to] in arrows {
            if from == boxer && reached.insert(to) {
                to_visit.push(to);
            }
        }
    }
    reached
}

/// Fill in every result that follows from the others, by Floyd and Warshall's method.
///
/// A rank is certain just when the boxer is known to be above or below everyone else.
/// If a beats b and b beats c, then a beats c. The boxer in the middle must be the
/// *outer* loop: after his turn, every chain through him and those before him is known.
///
/// O(n³) time, O(n²) space, where n is the number of boxers.
fn floyd_warshall(n: usize, results: &[[usize; 2]]) -> usize {
    let mut beats = vec![vec![false; n + 1]; n + 1];
    for &[winner, loser] in results {
        beats[winner][loser] = true;
    }
    for middle in 1..=n {
        let beaten_by_middle = beats[middle].clone();
        for row in beats.iter_mut().filter(|row| row[middle]) {
            for loser in 1..=n {
                row[loser] |= beaten_by_middle[loser];
            }
        }
    }
    let known = |boxer: usize| {
        (1..=n)
            .filter(|&other| beats[boxer][other] || beats[other][boxer])
            .count()
    };
    (1..=n).filter(|&boxer| known(boxer) == n - 1).count()
}
