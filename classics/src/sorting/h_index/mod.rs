//! # H-index
//!
//! `citations` holds how often each of a scientist's papers was cited. Return the
//! largest h for which at least h papers were each cited at least h times.

pub mod cases;

/// Test each h against the definition, from the number of papers down.
///
/// O(n²) time, O(1) space.
fn try_every_h(citations: &[usize]) -> usize {
    let holds = |&h: &usize| citations.iter().filter(|&&cited| cited >= h).count() >= h;
    (1..=citations.len()).rfind(holds).unwrap_or(0)
}

/// Sort the most cited first, and count the papers that reach their own rank.
///
/// If the paper of rank h has h citations, so do all before it. Citations fall as
/// ranks rise, so once a paper misses its rank, all the later ones do.
///
/// O(n log n) time, O(n) space.
fn reach_own_rank(citations: &[usize]) -> usize {
    let mut sorted = citations.to_vec();
    sorted.sort_unstable();
    let ranked = sorted.into_iter().rev().zip(1..);
    ranked.take_while(|&(cited, rank)| cited >= rank).count()
}
