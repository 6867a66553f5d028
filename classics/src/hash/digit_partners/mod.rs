//! # Digit partners
//!
//! `X` and `Y` are long numbers, given as text. Pair equal digits, one from each,
//! using no digit twice. Return, as text, the largest number that takes one digit
//! from each pair, or `"-1"` if there is no pair.

pub mod cases;

/// Look for each digit of one number in the other, and cross it out there.
///
/// O(n²) time, O(n) space.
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

/// Count each of the ten digits in both numbers, and take the smaller count.
///
/// Where a digit stands does not matter, so ten counts say all there is to know.
/// Writing the digits from 9 down needs no sorting. The result stays text: it can
/// have millions of digits, which no integer type holds.
///
/// O(n) time, O(n) space.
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
