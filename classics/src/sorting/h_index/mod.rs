//! # H-index
//!
//! `citations` holds how often each of a scientist's papers was cited. Return the
//! largest h for which at least h papers were each cited at least h times.
//!
//! ## Hints
//!
//! 1. There are at most 1,000 papers, and h cannot be more than their number. To show that
//!    h is at least 3, which three papers would you point to?
//!
//! 2. Sort the most cited first. Then h is possible exactly if the h-th paper has at least
//!    h citations, so find the last rank at which that holds.
//!
//! ## Which to use
//!
//! Write `reach-own-rank`. With only 1,000 papers `try-every-h` passes too, and is hard to
//! get wrong, as it is the definition itself.

pub mod cases;

/// Test each h against the definition, from the number of papers down.
///
/// O(n²) time, O(1) space, where n is the number of papers.
fn try_every_h(citations: &[usize]) -> usize {
    let holds = |&h: &usize| citations.iter().filter(|&&cited| cited >= h).count() >= h;
    (1..=citations.len()).rfind(holds).unwrap_or(0)
}

/// Sort the most cited first, and count the papers that reach their own rank.
///
/// If the paper of rank h has at least h citations, so do all before it. Citations
/// fall as ranks rise, so once a paper misses its rank, all the later ones do.
///
/// O(n log n) time, O(n) space, where n is the number of papers.
fn reach_own_rank(citations: &[usize]) -> usize {
    let mut sorted = citations.to_vec();
    sorted.sort_unstable();
    let ranked = sorted.into_iter().rev().zip(1..);
    ranked.take_while(|&(cited, rank)| cited >= rank).count()
}
