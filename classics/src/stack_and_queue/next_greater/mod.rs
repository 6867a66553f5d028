//! # Next greater
//!
//! For each of `numbers`, return the nearest later number that is greater, or -1 if
//! there is none.
//!
//! ## Hints
//!
//! 1. There can be a million numbers, so you cannot search onwards from each. After reading
//!    `9, 1, 5, 3`, which numbers still have no answer, and which of them would a 6 answer?
//!
//! 2. The numbers without an answer never rise from left to right, so a new number answers
//!    the latest ones first. Keep their indices on a stack, and pop while the top's number
//!    is smaller.
//!
//! ## Which to use
//!
//! Write `monotonic-stack`. `from-the-right` is as quick, and suits you if you would rather
//! settle each answer as you reach it. `look-ahead` is too slow for a long falling stretch.

pub mod cases;

/// From each number, walk on until a greater one comes.
///
/// O(n²) time, O(n) space, where n is the length of `numbers`.
fn look_ahead(numbers: &[usize]) -> Vec<Option<usize>> {
    let greater_after = |index: usize| {
        let mut later = numbers[index..].iter().copied();
        later.find(|&number| number > numbers[index])
    };
    (0..numbers.len()).map(greater_after).collect()
}

/// Go from right to left, with a stack of the numbers that can still be an answer.
///
/// A number hides every later one that is not greater: seen from the left, it is nearer
/// and at least as great. Once those are popped, the top is the number's own answer.
///
/// O(n) time, O(n) space, where n is the length of `numbers`.
fn from_the_right(numbers: &[usize]) -> Vec<Option<usize>> {
    let mut greater = vec![None; numbers.len()];
    let mut candidates: Vec<usize> = Vec::new();
    for (index, &number) in numbers.iter().enumerate().rev() {
        while candidates.last().is_some_and(|&top| top <= number) {
            candidates.pop();
        }
        greater[index] = candidates.last().copied();
        candidates.push(number);
    }
    greater
}

/// Keep the numbers that still wait for a greater one on a stack.
///
/// Those that wait never rise from the bottom to the top, or the earlier would have
/// its answer. So a new number answers some at the top, and can stop at the first
/// that it does not exceed. Each is pushed once and popped at most once.
///
/// O(n) time, O(n) space, where n is the length of `numbers`.
fn monotonic_stack(numbers: &[usize]) -> Vec<Option<usize>> {
    let mut greater = vec![None; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (index, &number) in numbers.iter().enumerate() {
        while let Some(answered) = waiting.pop_if(|top| numbers[*top] < number) {
            greater[answered] = Some(number);
        }
        waiting.push(index);
    }
    greater
}
