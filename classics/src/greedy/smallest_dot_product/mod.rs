//! # Smallest dot product
//!
//! `A` and `B` are equally long. Pair each number of one with a number of the other,
//! multiply each pair and add up the products. Return the smallest possible sum.
//!
//! ## Hints
//!
//! 1. With up to 1,000 numbers in each list, there are far too many pairings to try. Work
//!    out both pairings of `[1, 10]` and `[2, 7]`. Which partner should the 10 get?
//!
//! 2. A large number does the least harm when it is multiplied by a small one. Be greedy:
//!    sort one list upwards and the other downwards, and pair them in that order.
//!
//! ## Which to use
//!
//! Write `opposite-orders`. `every-pairing` can take only about ten numbers, and is there
//! to check that the greedy choice is right.

pub mod cases;

/// Give the first number of one list each partner in turn, and keep the best.
///
/// O(n!) time, O(n²) space, where n is the length of each list.
fn every_pairing(a: &[usize], b: &[usize]) -> usize {
    let with_partner = |partner: usize| {
        let mut others = b.to_vec();
        a[0] * others.remove(partner) + every_pairing(&a[1..], &others)
    };
    (0..b.len()).map(with_partner).min().unwrap_or(0)
}

/// Pair the smallest of one list with the largest of the other, and so on.
///
/// Say a ≤ a' and b ≤ b' are paired in the same order. Swapping the partners lowers
/// the sum by (a' - a)(b' - b), which is never negative. So opposite orders are best.
///
/// O(n log n) time, O(n) space, where n is the length of each list.
fn opposite_orders(a: &[usize], b: &[usize]) -> usize {
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(b.iter().rev()).map(|(a, b)| a * b).sum()
}
