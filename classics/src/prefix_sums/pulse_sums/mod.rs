//! # Pulse sums
//!
//! Choose a run of neighbours in `sequence`, and multiply them in turn by 1, -1, 1, … or
//! by -1, 1, -1, …. Return the largest sum that the products can have.
//!
//! ## Hints
//!
//! 1. With 500,000 numbers, you cannot try every run. Runs start anywhere and with either
//!    sign, but in how many ways can the signs fall on the whole sequence?
//!
//! 2. In two, and one is the other negated. Flip every second number and take prefix sums.
//!    A run's sum is the difference of two of them, in whichever order you like.
//!
//! ## Which to use
//!
//! Write `highest-minus-lowest`, which is the shortest. `best-ending-here` is as quick, and
//! also works when the sum may not be negated. `every-run` is only a check.

pub mod cases;

/// Try both pulses from every start, to every end.
///
/// O(n²) time, O(1) space, where n is the length of the sequence.
fn every_run(sequence: &[i64]) -> u64 {
    let mut largest = 0;
    for start in 0..sequence.len() {
        for pulse in [[1, -1], [-1, 1]] {
            let mut sum = 0;
            for (number, sign) in sequence[start..].iter().zip(pulse.iter().cycle()) {
                sum += number * sign;
                largest = largest.max(sum);
            }
        }
    }
    largest.unsigned_abs()
}

/// Keep the best run that ends here with a plus, and the best that ends with a minus.
///
/// This is Kadane's algorithm. A run either starts here, or goes on from one that ended
/// with the other sign, which is worth doing only if that sum is positive.
///
/// O(n) time, O(1) space, where n is the length of the sequence.
fn best_ending_here(sequence: &[i64]) -> u64 {
    let (mut plus, mut minus, mut largest) = (0_i64, 0_i64, 0);
    for number in sequence {
        (plus, minus) = (minus.max(0) + number, plus.max(0) - number);
        largest = largest.max(plus).max(minus);
    }
    largest.unsigned_abs()
}

/// Pulse the whole sequence once, and subtract its lowest prefix sum from its highest.
///
/// A run's sum is a later prefix sum minus an earlier one. The other pulse negates that,
/// so it does not matter which of the two comes first. The empty prefix, 0, counts too.
///
/// O(n) time, O(1) space, where n is the length of the sequence.
fn highest_minus_lowest(sequence: &[i64]) -> u64 {
    let (mut sum, mut lowest, mut highest) = (0_i64, 0_i64, 0_i64);
    let mut sign = 1;
    for number in sequence {
        sum += sign * number;
        sign = -sign;
        lowest = lowest.min(sum);
        highest = highest.max(sum);
    }
    highest.abs_diff(lowest)
}
