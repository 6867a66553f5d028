//! # Next greater
//!
//! For each of `numbers`, return the nearest later number that is greater, or -1 if
//! there is none.

pub mod cases;

/// From each number, walk on until a greater one comes.
///
/// O(n²) time, O(n) space.
fn look_ahead(numbers: &[usize]) -> Vec<Option<usize>> {
    let greater_after = |index: usize| {
        let mut later = numbers[index..].iter().copied();
        later.find(|&number| number > numbers[index])
    };
    (0..numbers.len()).map(greater_after).collect()
}

/// Keep the numbers that still wait for a greater one on a stack.
///
/// Those that wait never rise from the bottom to the top, or the earlier would have
/// its answer. So a new number answers some at the top, and can stop at the first
/// that it does not exceed. Each is pushed once and popped at most once.
///
/// O(n) time, O(n) space.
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
