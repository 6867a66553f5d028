//! # 42627 · 디스크 컨트롤러 · level 3
//!
//! Each row of `jobs` is when a job is requested and how long it takes. A disk does
//! one job at a time, to its end. Whenever it is free, it starts the shortest job
//! that has been requested by then; of equals, the one requested first. Return the
//! mean time from a job's request to its end, rounded down.
//!
//! `jobs`의 각 행은 작업의 요청 시각과 소요 시간입니다. 디스크는 한 번에 한 작업을 끝까지
//! 처리하고, 작업 중이 아니면 그때까지 요청된 작업 중 가장 짧은 것을, 같으면 먼저 요청된 것을
//! 시작합니다. 요청부터 종료까지 걸린 시간의 평균을 소수점 아래는 버리고 구합니다.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::prelude::*;

/// Search all the remaining jobs for the next one, and wait for a request if there is none.
///
/// O(n²) time, O(n) space.
fn search_each_time(jobs: &[[usize; 2]]) -> usize {
    let mut remaining = jobs.to_vec();
    let (mut now, mut total) = (0, 0);
    while !remaining.is_empty() {
        let requested = (0..remaining.len()).filter(|&job| remaining[job][0] <= now);
        match requested.min_by_key(|&job| (remaining[job][1], remaining[job][0])) {
            Some(job) => {
                let [request, length] = remaining.remove(job);
                now += length;
                total += now - request;
            }
            None => now = remaining.iter().map(|job| job[0]).min().expect("a job"),
        }
    }
    total / jobs.len()
}

/// Let the jobs arrive in order of request, into a heap ordered by length.
///
/// Two orders matter, so there are two containers. The sorted list tells which job
/// arrives next, and the heap which of those that have arrived is the shortest.
///
/// O(n log n) time, O(n) space.
fn heap_of_waiting(jobs: &[[usize; 2]]) -> usize {
    // The latest first, so that the next to arrive can be popped.
    let mut to_come = jobs.to_vec();
    to_come.sort_unstable_by_key(|&[request, _]| Reverse(request));
    let mut waiting = BinaryHeap::new();
    let (mut now, mut total) = (0, 0);
    loop {
        while let Some([request, length]) = to_come.pop_if(|&mut [request, _]| request <= now) {
            waiting.push(Reverse((length, request)));
        }
        if let Some(Reverse((length, request))) = waiting.pop() {
            now += length;
            total += now - request;
        } else if let Some(&[request, _]) = to_come.last() {
            now = request;
        } else {
            return total / jobs.len();
        }
    }
}

fn rules(check: &mut Rules, jobs: &[[usize; 2]]) {
    check.length("jobs", jobs.len(), 1..=500);
    check.column("jobs", jobs, 0, 0..=1000);
    check.column("jobs", jobs, 1, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[[0, 3], [1, 9], [3, 5]]", "8")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[0, 1], [5, 9], [5, 1]]",
        english: "After a pause two jobs arrive together, and the shorter must go first.",
        korean: "디스크가 쉬는 동안 두 작업이 동시에 들어오면 짧은 것부터 처리해야 합니다.",
    },
    Trap {
        input: "[[9, 1], [0, 5]]",
        english: "The jobs are not sorted by their requests.",
        korean: "작업이 요청 시각 순서로 정렬되어 있지 않습니다.",
    },
    Trap {
        input: "[[0, 2], [1, 9], [2, 1]]",
        english: "A job that is requested just as another ends is already in the running.",
        korean: "앞 작업이 끝나는 바로 그 시각에 요청된 작업도 다음 후보에 들어갑니다.",
    },
    Trap {
        input: "[[0, 9], [1, 1]]",
        english: "The disk never waits for a shorter job to come, even where that would lower the mean.",
        korean: "평균이 줄어들더라도 디스크는 더 짧은 작업이 들어오기를 기다리지 않습니다.",
    },
];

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
    solution(jobs: Vec<[usize; 2]>) -> usize;
    approaches: [search_each_time, heap_of_waiting];
    size: jobs.len(), in 1..=500;
    shapes: [all_at_once];
    timed_up_to: 100;
}
