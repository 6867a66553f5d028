// A link's first definition wins: these point the lesson's links at rustdoc's
// copies of the files.
//! [`find-rfind`]: ../src/nearest_same_letter/approaches/find_rfind.rs.html
//! [`scan-back`]: ../src/nearest_same_letter/approaches/scan_back.rs.html
//! [`hash-map`]: ../src/nearest_same_letter/approaches/hash_map.rs.html
//! [`last-seen`]: ../src/nearest_same_letter/approaches/last_seen.rs.html
//! [plot]: ../../../problems/nearest-same-letter/plot.svg
//!
#![doc = include_str!("../README.md")]

mod approaches;
mod cases;
mod explain;
mod input;
mod mistakes;

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

pub use input::{Letters, LettersError};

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
    Letters::new(s).map(|letters| approaches::last_seen::solve(&letters))
}

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (String,);
    type Input = Letters;
    type Answer = Vec<i32>;
    type Error = LettersError;

    const NAME: &str = "nearest-same-letter";
    const NUMBER: Option<u32> = Some(142_086);
    const TITLE: &str = "가장 가까운 같은 글자";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("s", Kind::Text)];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXHAUSTIVE: bool = false;

    fn validate((text,): Self::Arguments) -> Result<Letters, LettersError> {
        Letters::new(&text)
    }

    fn arguments(letters: &Letters) -> Self::Arguments {
        (letters.text().to_owned(),)
    }

    fn size(letters: &Letters) -> usize {
        letters.text().len()
    }

    fn examples() -> Vec<Case<Self>> {
        cases::examples()
    }

    fn cases() -> impl Iterator<Item = Case<Self>> {
        cases::all()
    }

    fn largest() -> Vec<Case<Self>> {
        cases::largest()
    }

    fn workloads() -> Vec<Workload<Self>> {
        cases::workloads()
    }

    fn explain(letters: &Letters) -> String {
        explain::steps(letters)
    }
}
