//! # Digit partners
//!
//! `X` and `Y` are long numbers, given as text. Pair equal digits, one from each,
//! using no digit twice. Return, as text, the largest number that takes one digit
//! from each pair, or `"-1"` if there is no pair.
//!
//! ## Hints
//!
//! 1. The numbers can have three million digits, too many to search for each digit's
//!    partner. Would the answer change if the digits of `X` were shuffled?
//!
//! 2. A digit makes as many pairs as the smaller of its counts in `X` and in `Y`. Count the
//!    ten digits, and write them from 9 down.
//!
//! ## Which to use
//!
//! Write `count-digits`. `merge-sorted` works for anything that can be sorted, but with
//! only ten different digits the sorting is wasted work. `cross-out` is too slow.

pub mod cases;

/// Look for each digit of one number in the other, and cross it out there.
///
/// O(n²) time, O(n) space, where n is the length of the longer number.
fn cross_out(x: &str, y: &str) -> String {
    let mut unpaired: Vec<char> = y.chars().collect();
    let mut shared = Vec::new();
    for digit in x.chars() {
        if let Some(place) = unpaired.iter().position(|&other| other == digit) {
            shared.push(unpaired.remove(place));
        }
    }
    shared.sort_unstable();
    match shared.last() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => shared.iter().rev().collect(),
    }
}

/// Sort the digits of both numbers, and walk down the two lists together.
///
/// If the largest digits left are equal, they pair. If not, the larger has no partner
/// left in the other number, and is dropped.
///
/// O(n log n) time, O(n) space, where n is the length of the longer number.
fn merge_sorted(x: &str, y: &str) -> String {
    let mut of_x: Vec<char> = x.chars().collect();
    let mut of_y: Vec<char> = y.chars().collect();
    of_x.sort_unstable();
    of_y.sort_unstable();
    let mut partner = String::new();
    while let (Some(&a), Some(&b)) = (of_x.last(), of_y.last()) {
        if a == b {
            partner.push(a);
        }
        if a >= b {
            of_x.pop();
        }
        if b >= a {
            of_y.pop();
        }
    }
    match partner.chars().next() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => partner,
    }
}

/// Count each of the ten digits in both numbers, and take the smaller count.
///
/// Where a digit stands does not matter, so ten counts say all there is to know.
/// Writing the digits from 9 down needs no sorting. The result stays text: it can
/// have millions of digits, which no integer type holds.
///
/// O(n) time, O(n) space, where n is the length of the longer number.
fn count_digits(x: &str, y: &str) -> String {
    let mut partner = String::new();
    for digit in ["9", "8", "7", "6", "5", "4", "3", "2", "1", "0"] {
        let pairs = x.matches(digit).count().min(y.matches(digit).count());
        partner += &digit.repeat(pairs);
    }
    if partner.is_empty() {
        "-1".into()
    } else if partner.starts_with('0') {
        "0".into()
    } else {
        partner
    }
}
