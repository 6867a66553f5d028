// A link's first definition wins: these point the lesson's links at rustdoc's
// copies of the files.
//! [`sort-first`]: ../src/NEW_NAME/approaches/sort_first.rs.html
//! [`running-maximum`]: ../src/NEW_NAME/approaches/running_maximum.rs.html
//! [plot]: ../../../problems/NEW-NAME/plot.svg
//!
#![doc = include_str!("../README.md")]

mod approaches;
mod cases;
mod explain;
mod input;
mod mistakes;

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

pub use input::{Numbers, NumbersError};

/// The largest of some numbers.
///
/// ```
/// assert_eq!(NEW_NAME::solution(&[3, 9, 4]), Ok(9));
/// ```
///
/// # Errors
///
/// Unless there are 1 to 1,000 numbers.
pub fn solution(numbers: &[i64]) -> Result<i64, NumbersError> {
    Numbers::new(numbers).map(|numbers| approaches::running_maximum::solve(&numbers))
}

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (Vec<i64>,);
    type Input = Numbers;
    type Answer = i64;
    type Error = NumbersError;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const NUMBER: Option<u32> = None;
    const TITLE: &str = "가장 큰 수 찾기";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("numbers", Kind::List(&Kind::Integer))];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXHAUSTIVE: bool = false;

    fn validate((numbers,): Self::Arguments) -> Result<Numbers, NumbersError> {
        Numbers::new(&numbers)
    }

    fn arguments(numbers: &Numbers) -> Self::Arguments {
        (numbers.all().to_vec(),)
    }

    fn size(numbers: &Numbers) -> usize {
        numbers.all().len()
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

    fn explain(numbers: &Numbers) -> String {
        explain::steps(numbers)
    }
}
