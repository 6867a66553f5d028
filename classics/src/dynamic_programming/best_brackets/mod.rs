//! # Best brackets
//!
//! `arr` is a sum such as `["1", "-", "3", "+", "5"]`, with numbers and the signs
//! `+` and `-` in turn. Return the largest value that it can be given by placing
//! brackets.

pub mod cases;

/// Carry out each operation first in turn, and go on with the shorter sum.
///
/// O(n!) time, O(n²) space.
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

/// Keep the largest and the smallest value of every stretch of the numbers.
///
/// Some sign of a stretch is carried out last, and splits it into two shorter ones.
/// A difference is largest when what is taken away is *smallest*, so the largest
/// values alone would not be enough.
///
/// O(n³) time, O(n²) space.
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
