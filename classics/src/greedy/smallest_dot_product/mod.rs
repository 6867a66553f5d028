//! # Smallest dot product
//!
//! `A` and `B` are equally long. Pair each number of one with a number of the other,
//! multiply each pair and add up the products. Return the smallest possible sum.

pub mod cases;

/// Give the first number of one list each partner in turn, and keep the best.
///
/// O(n!) time, O(n²) space.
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
/// O(n log n) time, O(n) space.
fn opposite_orders(a: &[usize], b: &[usize]) -> usize {
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(b.iter().rev()).map(|(a, b)| a * b).sum()
}
