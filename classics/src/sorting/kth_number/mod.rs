//! # The kth number
//!
//! For each row `[i, j, k]` of `commands`, take the numbers of `array` from the
//! i-th to the j-th, and find the k-th smallest of them. All three count from 1.
//! Return those numbers.

pub mod cases;

/// Find the lowest value that at least k of the numbers do not exceed.
///
/// O(n · commands) time, O(commands) space.
fn count_up(array: &[usize], commands: &[[usize; 3]]) -> Vec<usize> {
    let answer = |&[i, j, k]: &[usize; 3]| {
        let at_most = |value: usize| (i..=j).filter(|place| array[place - 1] <= value).count();
        (1..=100)
            .find(|&value| at_most(value) >= k)
            .expect("no number is above 100")
    };
    commands.iter().map(answer).collect()
}

/// Sort a copy of each part.
///
/// It must be a copy, since the next command needs the array as it was. Counted
/// from 0 and without its end, the part is `i - 1..j`.
///
/// O(n log n · commands) time, O(n) space.
fn sort_a_copy(array: &[usize], commands: &[[usize; 3]]) -> Vec<usize> {
    let answer = |&[i, j, k]: &[usize; 3]| {
        let mut part = array[i - 1..j].to_vec();
        part.sort_unstable();
        part[k - 1]
    };
    commands.iter().map(answer).collect()
}
