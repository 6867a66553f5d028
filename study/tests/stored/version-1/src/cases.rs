//! The examples, the test cases and the benchmark workloads.

use fastrand::Rng;
use problem_spec::{Case, Workload};

use crate::{Numbers, Spec, input::MAX_LENGTH};

pub fn case(numbers: &[i64], expected: i64) -> Case<Spec> {
    let input = Numbers(numbers.to_vec());
    Case { input, expected }
}

pub fn examples() -> Vec<Case<Spec>> {
    vec![case(&[3, 9, 4], 9), case(&[-2, 5], 5)]
}

/// Shortest first.
pub fn all() -> impl Iterator<Item = Case<Spec>> {
    let mut rng = Rng::with_seed(1);
    let shapes = (1..=20).flat_map(|length| (-5..=5).map(move |top| (length, top)));
    shapes.map(move |(length, top)| topped_by(top, length, &mut rng))
}

pub fn largest() -> Vec<Case<Spec>> {
    vec![topped_by(0, MAX_LENGTH, &mut Rng::with_seed(2))]
}

pub fn workloads() -> Vec<Workload<Spec>> {
    let mut rng = Rng::with_seed(3);
    let workload = |size| Workload {
        name: "random",
        size,
        cases: (0..200_000 / size)
            .map(|_| topped_by(0, size, &mut rng))
            .collect(),
    };
    [10, 100, MAX_LENGTH].map(workload).into()
}

/// The answer is chosen first, so no approach has a say in what is right.
fn topped_by(top: i64, length: usize, rng: &mut Rng) -> Case<Spec> {
    let mut numbers: Vec<_> = (0..length).map(|_| top - rng.i64(0..1000)).collect();
    numbers[rng.usize(..length)] = top;
    case(&numbers, top)
}
