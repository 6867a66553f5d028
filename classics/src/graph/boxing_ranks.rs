//! # 49191 · 순위 · level 3
//!
//! Of the boxers 1 to `n`, the stronger always wins. Each row `[a, b]` of `results`
//! says that a beat b, but some results are lost. Return how many boxers have a
//! rank that can be told for certain.
//!
//! 1번부터 `n`번까지의 권투 선수가 있고 강한 선수가 항상 이깁니다. `results`의 각 행
//! `[a, b]`는 a가 b를 이겼다는 뜻이고, 일부 결과는 남아 있지 않습니다. 순위를 확실히 알 수
//! 있는 선수가 몇 명인지 구합니다.

use std::collections::HashSet;

use crate::prelude::*;

/// From each boxer, follow the wins downwards and the losses upwards.
///
/// O(n⁴) time, O(n) space.
fn search_both_ways(n: usize, results: &[[usize; 2]]) -> usize {
    let reversed: Vec<_> = results
        .iter()
        .map(|&[winner, loser]| [loser, winner])
        .collect();
    let is_ranked = |&boxer: &usize| {
        reached_from(boxer, results).len() + reached_from(boxer, &reversed).len() == n - 1
    };
    (1..=n).filter(is_ranked).count()
}

fn reached_from(start: usize, arrows: &[[usize; 2]]) -> HashSet<usize> {
    let mut reached = HashSet::new();
    let mut to_visit = vec![start];
    while let Some(boxer) = to_visit.pop() {
        for &[from, to] in arrows {
            if from == boxer && reached.insert(to) {
                to_visit.push(to);
            }
        }
    }
    reached
}

/// Fill in every result that follows from the others, by Floyd and Warshall's method.
///
/// A rank is certain just when the boxer is known to be above or below everyone else.
/// If a beats b and b beats c, then a beats c. The boxer in the middle must be the
/// *outer* loop: after his turn, every chain through him and those before him is known.
///
/// O(n³) time, O(n²) space.
fn floyd_warshall(n: usize, results: &[[usize; 2]]) -> usize {
    let mut beats = vec![vec![false; n + 1]; n + 1];
    for &[winner, loser] in results {
        beats[winner][loser] = true;
    }
    for middle in 1..=n {
        let beaten_by_middle = beats[middle].clone();
        for row in beats.iter_mut().filter(|row| row[middle]) {
            for loser in 1..=n {
                row[loser] |= beaten_by_middle[loser];
            }
        }
    }
    let known = |boxer: usize| {
        (1..=n)
            .filter(|&other| beats[boxer][other] || beats[other][boxer])
            .count()
    };
    (1..=n).filter(|&boxer| known(boxer) == n - 1).count()
}

fn rules(check: &mut Rules, n: usize, results: &[[usize; 2]]) {
    check.value("n", n, 1..=100);
    check.length("results", results.len(), 1..=4500);
    check.each("results[i][j]", results.iter().flatten(), up_to("n", 1..=n));
    check.promise(
        "the results do not contradict each other",
        "경기 결과에는 모순이 없습니다",
        || (1..=n).all(|boxer| !reached_from(boxer, results).contains(&boxer)),
    );
}

const EXAMPLES: &[Example] = &[("5, [[4, 3], [4, 2], [3, 2], [1, 2], [2, 5]]", "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "5, [[1, 4], [4, 2], [2, 5], [5, 3]]",
        english: "One long chain in mixed order ranks everyone, but only if results are passed all along it.",
        korean: "번호가 뒤섞인 긴 사슬이어서 승패를 끝까지 전파해야 모든 순위가 정해집니다.",
    },
    Trap {
        input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]",
        english: "Boxer 1 is above boxer 4 in two ways, which counts only once.",
        korean: "1번 선수가 4번 선수보다 강하다는 근거가 둘이지만 한 번만 세어야 합니다.",
    },
    Trap {
        input: "3, [[1, 2]]",
        english: "One boxer has no result at all, so nobody's rank is certain.",
        korean: "경기 결과가 하나도 없는 선수가 있어서 누구의 순위도 확실하지 않습니다.",
    },
    Trap {
        input: "3, [[1, 2], [1, 2]]",
        english: "The same two boxers met twice, which tells no more than one result does.",
        korean: "같은 두 선수의 경기 결과가 두 번 나오지만, 알 수 있는 것은 한 번일 때와 같습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // It is results between neighbours in strength that settle ranks.
    let by_strength = rng.shuffled(1..=n);
    let (lost_one_in, kept_one_in) = (rng.one_of(&[3, n, 3 * n]), rng.one_of(&[2, n, n * n]));
    let mut results = Vec::new();
    for loser in 1..n {
        for winner in 0..loser {
            let is_kept = if winner + 1 == loser {
                !rng.one_in(lost_one_in)
            } else {
                rng.one_in(kept_one_in)
            };
            if is_kept || (results.is_empty() && winner + 2 == n) {
                results.push([by_strength[winner], by_strength[loser]]);
            }
        }
    }
    (n, rng.shuffled(results))
}

/// The most results, and so the most chains between two boxers.
fn nearly_all_results(n: usize, rng: &mut Rng) -> Input {
    let pairs = (1..=n).flat_map(|loser| (1..loser).map(move |winner| [winner, loser]));
    (n, rng.shuffled(pairs).into_iter().take(4500).collect())
}

/// The fewest results that rank everyone.
fn one_chain(n: usize, rng: &mut Rng) -> Input {
    let by_strength = rng.shuffled(1..=n);
    (
        n,
        rng.shuffled(by_strength.windows(2).map(|pair| [pair[0], pair[1]])),
    )
}

classic! {
    solution(n: usize, results: Vec<[usize; 2]>) -> usize;
    approaches: [search_both_ways, floyd_warshall];
    size: n, in 2..=100;
    shapes: [nearly_all_results, one_chain];
    draws: |n| if n <= 12 { 200 } else { 3 };
}
