//! # Best brackets
//!
//! `arr` is a sum such as `["1", "-", "3", "+", "5"]`, with numbers and the signs
//! `+` and `-` in turn. Return the largest value that it can be given by placing
//! brackets.
//!
//! ## Hints
//!
//! 1. There are at most 101 numbers, so a million steps are fine, but trying every order of
//!    the operations is not. In 1 - 2 - 5 - 7, if the first minus is carried out last, what
//!    value do you want on its right?
//!
//! 2. What is taken away should be as small as it can be. So keep both the largest and the
//!    smallest value of every stretch of the numbers, and try each of its signs as the last
//!    one: dynamic programming over intervals.
//!
//! ## Which to use
//!
//! Write `extremes-of-stretches`, or `memoised-stretches` if you would rather not work out
//! the order in which to fill the table: they cost the same. `every-order` can take only
//! about ten numbers, and is there to check them.

pub mod cases;

/// Try each operation as the first, and go on with the shorter sum that it leaves.
///
/// O(n!) time, O(n²) space, where n is how many numbers there are.
fn every_order(arr: &[String]) -> i64 {
    let number = |place: usize| arr[place].parse::<i64>().expect("a number");
    let after_doing = |sign: usize| {
        let (left, right) = (number(sign - 1), number(sign + 1));
        let result = if arr[sign] == "+" {
            left + right
        } else {
            left - right
        };
        every_order(&[&arr[..sign - 1], &[result.to_string()], &arr[sign + 2..]].concat())
    };
    let signs = (1..arr.len()).step_by(2);
    signs.map(after_doing).max().unwrap_or_else(|| number(0))
}

/// Recurse on both sides of each sign, and remember the extremes of every stretch.
///
/// The sign that is carried out last splits a stretch in two. A difference is largest
/// when what is taken away is smallest, so each call returns the smallest value as well
/// as the largest. Each stretch is worked out once, and the recursion is at most n deep.
///
/// O(n³) time, O(n²) space, where n is how many numbers there are.
fn memoised_stretches(arr: &[String]) -> i64 {
    let n = arr.len().div_ceil(2);
    let (_, largest) = extremes(arr, 0, n - 1, &mut vec![vec![None; n]; n]);
    largest
}

/// The smallest and the largest value of the stretch from number `first` to number `last`.
fn extremes(
    arr: &[String],
    first: usize,
    last: usize,
    known: &mut [Vec<Option<(i64, i64)>>],
) -> (i64, i64) {
    if let Some(both) = known[first][last] {
        return both;
    }
    let (mut smallest, mut largest) = (i64::MAX, i64::MIN);
    if first == last {
        smallest = arr[2 * first].parse().expect("a number");
        largest = smallest;
    }
    for split in first..last {
        let (left_low, left_high) = extremes(arr, first, split, known);
        let (mut low, mut high) = extremes(arr, split + 1, last, known);
        if arr[2 * split + 1] == "-" {
            (low, high) = (-high, -low);
        }
        smallest = smallest.min(left_low + low);
        largest = largest.max(left_high + high);
    }
    known[first][last] = Some((smallest, largest));
    (smallest, largest)
}

/// Keep the largest and the smallest value of every stretch of the numbers.
///
/// Some sign of a stretch is carried out last, and splits it into two shorter ones.
/// A difference is largest when what is taken away is *smallest*, so the largest
/// values alone would not be enough.
///
/// O(n³) time, O(n²) space, where n is how many numbers there are.
fn extremes_of_stretches(arr: &[String]) -> i64 {
    let numbers: Vec<i64> = arr
        .iter()
        .step_by(2)
        .map(|text| text.parse().expect("a number"))
        .collect();
    let n = numbers.len();
    // Both are indexed by a stretch's first and last number.
    let mut most = vec![vec![i64::MIN; n]; n];
    let mut least = vec![vec![i64::MAX; n]; n];
    for first in (0..n).rev() {
        (most[first][first], least[first][first]) = (numbers[first], numbers[first]);
        for last in first + 1..n {
            for split in first..last {
                let (mut high, mut low) = (most[split + 1][last], least[split + 1][last]);
                if arr[2 * split + 1] == "-" {
                    (high, low) = (-low, -high);
                }
                most[first][last] = most[first][last].max(most[first][split] + high);
                least[first][last] = least[first][last].min(least[first][split] + low);
            }
        }
    }
    most[0][n - 1]
}
