//! # Staff review
//!
//! `scores` holds each employee's two scores, for attitude and from peers, and Wanho's come
//! first. An employee gets no bonus if some other has strictly more in both. The rest are ranked by
//! the sum of their scores: a rank is 1 plus the number of them with a greater sum.
//! Return Wanho's rank, or -1 if he gets no bonus.
//!
//! ## Hints
//!
//! 1. With 100,000 employees, you cannot compare every pair. Of all those with a better attitude
//!    than yours, what is the one thing that you need to know?
//!
//! 2. Their best peer score. Sort by attitude from the highest down, and keep the best peer score
//!    so far. Put equal attitudes in rising order of peer score, so that they do not rule each other out.
//!
//! ## Which to use
//!
//! Write `sort-and-sweep`. `best-above-each-score` needs no sort and no care over ties, but works
//! only because scores are small. `every-pair` is only a check.

pub mod cases;

use std::cmp::Reverse;

/// Compare each employee with all the others, and rank those whom nobody beats.
///
/// O(n²) time, O(1) space, where n is the number of employees.
fn every_pair(scores: &[[usize; 2]]) -> Option<usize> {
    let gets_bonus = |[a, b]: [usize; 2]| !scores.iter().any(|other| other[0] > a && other[1] > b);
    let wanho = scores[0];
    let ahead = scores
        .iter()
        .filter(|&&[a, b]| a + b > wanho[0] + wanho[1] && gets_bonus([a, b]));
    gets_bonus(wanho).then(|| 1 + ahead.count())
}

/// Make a table of the best peer score among those with at least each attitude.
///
/// Then one look, at the next attitude up, tells whether an employee is beaten.
///
/// O(n + v) time, O(v) space, where n is the number of employees and v the highest score.
fn best_above_each_score(scores: &[[usize; 2]]) -> Option<usize> {
    let highest = scores.iter().map(|&[attitude, _]| attitude).max()?;
    let mut best_from = vec![0; highest + 2];
    for &[attitude, peer] in scores {
        best_from[attitude] = best_from[attitude].max(peer);
    }
    for attitude in (0..highest).rev() {
        best_from[attitude] = best_from[attitude].max(best_from[attitude + 1]);
    }
    let sum_if_ranked = |&[attitude, peer]: &[usize; 2]| {
        (peer >= best_from[attitude + 1]).then_some(attitude + peer)
    };
    let wanhos_sum = sum_if_ranked(&scores[0])?;
    let sums = scores.iter().filter_map(sum_if_ranked);
    Some(1 + sums.filter(|&sum| sum > wanhos_sum).count())
}

/// Go from the best attitude down, and drop whoever is below the best peer score so far.
///
/// Equal attitudes come in rising order of peer score. So anyone earlier with a higher peer score
/// has a strictly better attitude too.
///
/// O(n log n) time, O(n) space, where n is the number of employees.
fn sort_and_sweep(scores: &[[usize; 2]]) -> Option<usize> {
    let wanho = scores[0];
    let mut sorted = scores.to_vec();
    sorted.sort_unstable_by_key(|&[attitude, peer]| (Reverse(attitude), peer));
    let (mut best_peer, mut rank) = (0, 1);
    for [attitude, peer] in sorted {
        if peer >= best_peer {
            best_peer = peer;
            rank += usize::from(attitude + peer > wanho[0] + wanho[1]);
        } else if [attitude, peer] == wanho {
            return None;
        }
    }
    Some(rank)
}
