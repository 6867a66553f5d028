//! # Nearest same letter · 가장 가까운 같은 글자
//!
//! For each letter of a string, say how many places back the same letter last
//! appeared, or -1 if it has not appeared before.
//!
//! The lesson is this crate's `README.md`, and the solutions are in
//! `src/approaches`.

mod approaches;
mod cases;
mod examples;
mod explain;
mod input;
mod mistakes;
mod spec;

use problem_spec::Problem;

pub use input::{Letters, LettersError};
pub use spec::Spec;

/// For each letter, the distance back to the nearest same letter, or -1.
///
/// ```
/// let distances = nearest_same_letter::solution("banana");
/// assert_eq!(distances, Ok(vec![-1, -1, -1, 2, 2, 2]));
/// assert!(nearest_same_letter::solution("Banana").is_err());
/// ```
///
/// # Errors
///
/// Unless the text is 1 to 10,000 letters from `a` to `z`.
pub fn solution(s: &str) -> Result<Vec<i32>, LettersError> {
    Letters::new(s).map(|letters| Spec::fastest(&letters))
}
