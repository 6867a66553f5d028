//! The rules of the input, and the inputs that solutions are tried on.

use super::{floyd_warshall, reached_from, search_both_ways};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, results: &[[usize; 2]]) {
    check.value("n", n, 1..=100);
    check.length("results", results.len(), 1..=4500);
    check.each("results[i][j]", results.iter().flatten(), up_to("n", 1..=n));
    check.promise(
        pick(
            "the results do not contradict each other",
            "경기 결과에는 모순이 없습니다",
        ),
        || (1..=n).all(|boxer| !reached_from(boxer, results).contains(&boxer)),
    );
}

const EXAMPLES: &[Example] = &[("5, [[4, 3], [4, 2], [3, 2], [1, 2], [2, 5]]", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, [[1, 4], [4, 2], [2, 5], [5, 3]]",
            about: pick(
                "One long chain in mixed order ranks everyone, but only if results are passed all along it.",
                "승패가 번호 순서와 상관없이 한 줄로 길게 이어져 있어서, 끝까지 따라가야 모든 순위가 정해집니다.",
            ),
        },
        Trap {
            input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]",
            about: pick(
                "Boxer 1 is above boxer 4 in two ways, which counts only once.",
                "1번 선수가 4번 선수보다 강하다는 근거가 둘이지만 한 번만 세어야 합니다.",
            ),
        },
        Trap {
            input: "3, [[1, 2]]",
            about: pick(
                "One boxer has no result at all, so nobody's rank is certain.",
                "경기 결과가 하나도 없는 선수가 있어서 누구의 순위도 확실하지 않습니다.",
            ),
        },
        Trap {
            input: "3, [[1, 2], [1, 2]]",
            about: pick(
                "The same two boxers met twice, which tells no more than one result does.",
                "같은 두 선수의 경기 결과가 두 번 나오지만, 알 수 있는 것은 한 번일 때와 같습니다.",
            ),
        },
    ]
}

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
    number: 49191;
    title: "순위";
    level: 3;
    solution(n: usize, results: Vec<[usize; 2]>) -> usize;
    approaches: [search_both_ways, floyd_warshall];
    exam_exponent: Some(3);
    size: n, in 2..=100;
    shapes: [nearly_all_results, one_chain];
    draws: |n| if n <= 12 { 200 } else { 3 };
}
