//! What the problem offers to its tests, its benchmarks and `study`.

use fastrand::Rng;
use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

use crate::{
    Maps, MapsError, approaches,
    cases::{BLANK, WALLS, case, draw, every_overlaid_row, every_pair, random},
    examples::EXAMPLES,
    explain,
    input::MAX_N,
    mistakes,
};

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (i64, Vec<i64>, Vec<i64>);
    type Input = Maps;
    type Answer = Vec<String>;
    type Error = MapsError;

    const NAME: &str = "secret-map";
    const NUMBER: Option<u32> = Some(17681);
    const LEVEL: Option<u8> = Some(1);
    const TITLE: &str = "[1차] 비밀지도";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[
        ("n", Kind::Integer),
        ("arr1", Kind::List(&Kind::Integer)),
        ("arr2", Kind::List(&Kind::Integer)),
    ];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXAMS: &[(&str, &str)] = problem_spec::exams!["java", "py", "js", "cpp", "kt", "swift"];
    const KOREAN_LESSON: &str = include_str!("../lesson.ko.md");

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

    fn describe_size(size: usize) -> String {
        format!("n = {size}")
    }

    fn examples() -> Vec<Case<Self>> {
        EXAMPLES
            .map(|(_, arr1, arr2, rows)| case(arr1, arr2, rows))
            .into()
    }

    fn cases() -> impl Iterator<Item = Case<Self>> {
        let mut rng = Rng::with_seed(17681);
        (1..=MAX_N).flat_map(move |n| {
            if n <= 2 {
                return every_pair(n);
            }
            let mut cases = vec![draw(n, |_, _| BLANK)];
            cases.extend(WALLS.map(|wall| draw(n, |_, _| wall)));
            cases.extend(every_overlaid_row(n, &mut rng));
            for percent in [5, 80] {
                cases.extend((0..20).map(|_| random(n, percent, &mut rng)));
            }
            cases
        })
    }

    fn largest() -> Vec<Case<Self>> {
        let mut rng = Rng::with_seed(MAX_N as u64);
        [0, 50, 100]
            .map(|percent| random(MAX_N, percent, &mut rng))
            .into()
    }

    fn workloads() -> Vec<Workload<Self>> {
        let mut rng = Rng::with_seed(17681);
        let workload = |size| Workload {
            name: "random",
            size,
            cases: (0..4096).map(|_| random(size, 50, &mut rng)).collect(),
        };
        [4, 8, 16].map(workload).into()
    }

    fn explain(maps: &Maps) -> String {
        explain::steps(maps)
    }
}

#[test]
fn the_lesson_agrees_with_the_code() {
    test_helpers::assert_lesson::<Spec>();
}
