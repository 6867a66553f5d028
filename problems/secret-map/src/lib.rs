// A link's first definition wins: these point the lesson's links at rustdoc's
// copies of the files.
//! [`decimal-sum`]: ../src/secret_map/approaches/decimal_sum.rs.html
//! [`bitwise-or`]: ../src/secret_map/approaches/bitwise_or.rs.html
//! [`bit-test`]: ../src/secret_map/approaches/bit_test.rs.html
//! [`byte-table`]: ../src/secret_map/approaches/byte_table.rs.html
//! [plot]: ../../../problems/secret-map/plot.svg
//!
#![doc = include_str!("../README.md")]

mod approaches;
mod cases;
mod explain;
mod input;
mod mistakes;

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

pub use input::{Maps, MapsError};

/// The rows of two overlaid n×n maps: `#` for a wall, a space otherwise.
///
/// ```
/// assert_eq!(secret_map::solution(2, &[1, 2], &[0, 0])?, [" #", "# "]);
/// assert!(secret_map::solution(2, &[1, 4], &[0, 0]).is_err());
/// # Ok::<(), secret_map::MapsError>(())
/// ```
///
/// # Errors
///
/// Unless n is from 1 to 16 and each map has n rows of at most n bits.
pub fn solution(n: usize, arr1: &[u32], arr2: &[u32]) -> Result<Vec<String>, MapsError> {
    Maps::new(n, arr1, arr2).map(|maps| approaches::byte_table::solve(&maps))
}

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (i64, Vec<i64>, Vec<i64>);
    type Input = Maps;
    type Answer = Vec<String>;
    type Error = MapsError;

    const NAME: &str = "secret-map";
    const NUMBER: Option<u32> = Some(17681);
    const TITLE: &str = "[1차] 비밀지도";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[
        ("n", Kind::Integer),
        ("arr1", Kind::List(&Kind::Integer)),
        ("arr2", Kind::List(&Kind::Integer)),
    ];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXHAUSTIVE: bool = false;

    fn validate((n, arr1, arr2): Self::Arguments) -> Result<Maps, MapsError> {
        Maps::checked(n.into(), &arr1, &arr2)
    }

    fn arguments(maps: &Maps) -> Self::Arguments {
        let n = maps.n().try_into().expect("n is at most 16");
        let (arr1, arr2) = maps
            .rows()
            .map(|(a, b)| (i64::from(a), i64::from(b)))
            .unzip();
        (n, arr1, arr2)
    }

    fn size(maps: &Maps) -> usize {
        maps.n()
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

    fn explain(maps: &Maps) -> String {
        explain::steps(maps)
    }
}
