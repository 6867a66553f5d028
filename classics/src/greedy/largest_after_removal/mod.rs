//! # Largest after removal
//!
//! Remove `k` of the digits of `number`, and keep the others in their order. Return
//! the largest number that can be left, as a string.

pub mod cases;

/// Try every choice of digits to keep.
///
/// All the results are equally long, so they compare as numbers do.
///
/// O(2ⁿ · n) time, O(n) space.
fn every_choice(number: &str, k: usize) -> String {
    let mut best = String::new();
    for kept in 0..1_usize << number.len() {
        let digits = number
            .char_indices()
            .filter(|(place, _)| kept >> place & 1 == 1);
        let left: String = digits.map(|(_, digit)| digit).collect();
        if left.len() == number.len() - k {
            best = best.max(left);
        }
    }
    best
}

/// Remove a digit as soon as a larger one follows it.
///
/// An earlier place outweighs all the later ones together. So the best single
/// removal is the first digit that is smaller than its successor, which moves up
/// into its place. The digits kept so far never rise, and only the last of them can
/// be that digit: they are a stack. If removals are left over, the digits fall all
/// the way, and the last ones are the cheapest to lose.
///
/// O(n) time, O(n) space.
fn falling_stack(number: &str, k: usize) -> String {
    let mut kept = String::new();
    let mut removals = k;
    for digit in number.chars() {
        while removals > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }
    kept.truncate(number.len() - k);
    kept
}
