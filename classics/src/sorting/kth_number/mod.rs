//! # The kth number
//!
//! For each row `[i, j, k]` of `commands`, take the numbers of `array` from the
//! i-th to the j-th, and find the k-th smallest of them. All three count from 1.
//! Return those numbers.
//!
//! ## Hints
//!
//! 1. With 100 numbers and 50 commands, each command can be carried out on its own. Which
//!    indices does `[2, 5, 3]` cover, and what must the array look like when the next
//!    command starts?
//!
//! 2. Copy the indices from `i - 1` to `j - 1`, sort the copy, and take its index `k - 1`.
//!    The array itself stays as it was.
//!
//! ## Which to use
//!
//! Write `sort-a-copy`. `count-up` copies nothing, but is practical only because no number
//! is above 100.

pub mod cases;

/// Try the values from 1 up, until k numbers of the part are at most that value.
///
/// Below the k-th smallest number, fewer than k are, so that number is the first to pass.
///
/// O(m · n · v) time, O(m) space, where n is the length of the array, m the number of
/// commands and v the highest value.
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
/// O(m · n log n) time, O(n + m) space, where n is the length of the array and m the number
/// of commands.
fn sort_a_copy(array: &[usize], commands: &[[usize; 3]]) -> Vec<usize> {
    let answer = |&[i, j, k]: &[usize; 3]| {
        let mut part = array[i - 1..j].to_vec();
        part.sort_unstable();
        part[k - 1]
    };
    commands.iter().map(answer).collect()
}
