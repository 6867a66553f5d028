//! A coding-test problem. The statement is in this crate's `README.md`, and
//! the solutions are in `src/approaches`.

mod approaches;
mod examples;

use problem_spec::{Approach, Case, Kind, Problem};

/// The answer, from the last approach in the list.
#[must_use]
pub fn solution(numbers: Vec<i64>) -> i64 {
    Spec::fastest(&(numbers,))
}

/// The parameters of `solution`, as one tuple.
type Arguments = (Vec<i64>,);

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = Arguments;
    type Answer = i64;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const NUMBER: Option<u32> = None;
    const TITLE: &str = "가장 큰 수 찾기";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("numbers", Kind::List(&Kind::Integer))];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;

    problem_spec::no_validation!();

    fn examples() -> Vec<Case<Self>> {
        let case = |(input, expected)| Case { input, expected };
        examples::rows().into_iter().map(case).collect()
    }
}

#[test]
fn the_lesson_agrees_with_the_code() {
    test_helpers::assert_lesson::<Spec>();
}
