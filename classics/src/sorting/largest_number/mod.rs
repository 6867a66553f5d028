//! # Largest number
//!
//! Write all of `numbers` one after another, in any order. Return the largest
//! number that this can make, as a string.

pub mod cases;

/// Try every order.
///
/// Seven numbers of four digits fit in 128 bits, so they can be joined by arithmetic.
///
/// O(n! · n) time, O(n²) space.
fn every_order(numbers: &[usize]) -> String {
    largest_after(0, numbers).to_string()
}

fn largest_after(so_far: u128, unused: &[usize]) -> u128 {
    let with_next = |place: usize| {
        let mut rest = unused.to_vec();
        let next = rest.remove(place);
        let digits = next.max(1).ilog10() + 1;
        largest_after(so_far * 10_u128.pow(digits) + next as u128, &rest)
    };
    (0..unused.len()).map(with_next).max().unwrap_or(so_far)
}

/// Put a before b if `ab` is larger than `ba`.
///
/// Swapping two neighbours changes only their own digits, so in the best order no
/// such swap helps. The test is a true order, fit for sorting: `ab > ba` just when
/// `aaa…` is larger than `bbb…`, with each repeated for ever.
///
/// O(n log n) time, O(n) space.
fn compare_joined(numbers: &[usize]) -> String {
    let mut texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
    texts.sort_unstable_by(|a, b| {
        let (ab, ba) = (a.bytes().chain(b.bytes()), b.bytes().chain(a.bytes()));
        ba.cmp(ab)
    });
    // If even the first is 0, all are.
    if texts[0] == "0" {
        "0".into()
    } else {
        texts.concat()
    }
}
