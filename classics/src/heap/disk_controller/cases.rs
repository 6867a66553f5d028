//! The rules of the input, and the inputs that solutions are tried on.

use super::{heap_of_waiting, search_each_time};
use crate::prelude::*;

fn rules(check: &mut Rules, jobs: &[[usize; 2]]) {
    check.length("jobs", jobs.len(), 1..=500);
    check.column("jobs", jobs, 0, 0..=1000);
    check.column("jobs", jobs, 1, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[[0, 3], [1, 9], [3, 5]]", "8")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0, 1], [5, 9], [5, 1]]",
            about: pick(
                "After a pause two jobs arrive together, and the shorter must go first.",
                "디스크가 쉬는 동안 두 작업이 동시에 들어오면 짧은 것부터 처리해야 합니다.",
            ),
        },
        Trap {
            input: "[[9, 1], [0, 5]]",
            about: pick(
                "The jobs are not sorted by their requests.",
                "작업이 요청 시각 순서로 정렬되어 있지 않습니다.",
            ),
        },
        Trap {
            input: "[[0, 2], [1, 9], [2, 1]]",
            about: pick(
                "A job that is requested just as another ends is already in the running.",
                "앞 작업이 끝나는 바로 그 시각에 요청된 작업도 다음 후보에 들어갑니다.",
            ),
        },
        Trap {
            input: "[[0, 9], [1, 1]]",
            about: pick(
                "The disk never waits for a shorter job to come, even where that would lower the mean.",
                "평균이 줄어들더라도 디스크는 더 짧은 작업이 들어오기를 기다리지 않습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let (latest, longest) = (rng.ceiling(n, 1000), rng.ceiling(n, 1000));
    (0..n)
        .map(|_| [rng.usize(0..=latest), rng.usize(1..=longest)])
        .collect()
}

/// All come as late and take as long as allowed: the largest total, and the latest end.
fn all_at_once(n: usize, _: &mut Rng) -> Input {
    vec![[1000, 1000]; n]
}

classic! {
    number: 42627;
    title: "디스크 컨트롤러";
    level: 3;
    solution(jobs: Vec<[usize; 2]>) -> usize;
    approaches: [search_each_time, heap_of_waiting];
    exam_exponent: Some(1);
    size: jobs.len(), in 1..=500;
    shapes: [all_at_once];
    timed_up_to: 100;
}
