//! # 42747 · H-Index · level 2
//!
//! `citations` holds how often each of a scientist's papers was cited. Return the
//! largest h for which at least h papers were each cited at least h times.
//!
//! `citations`는 한 과학자의 논문이 각각 인용된 횟수입니다. h번 이상 인용된 논문이 h편
//! 이상이 되는 가장 큰 h를 구합니다.

use crate::prelude::*;

/// Test each h against the definition, from the number of papers down.
///
/// O(n²) time, O(1) space.
fn try_every_h(citations: &[usize]) -> usize {
    let holds = |&h: &usize| citations.iter().filter(|&&cited| cited >= h).count() >= h;
    (1..=citations.len()).rfind(holds).unwrap_or(0)
}

/// Sort the most cited first, and count the papers that reach their own rank.
///
/// If the paper of rank h has h citations, so do all before it. Citations fall as
/// ranks rise, so once a paper misses its rank, all the later ones do.
///
/// O(n log n) time, O(n) space.
fn reach_own_rank(citations: &[usize]) -> usize {
    let mut sorted = citations.to_vec();
    sorted.sort_unstable();
    let ranked = sorted.into_iter().rev().zip(1..);
    ranked.take_while(|&(cited, rank)| cited >= rank).count()
}

fn rules(check: &mut Rules, citations: &[usize]) {
    check.length("citations", citations.len(), 1..=1000);
    check.each("citations[i]", citations, 0..=10_000);
}

const EXAMPLES: &[Example] = &[("[3, 0, 6, 1, 5]", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[5, 6]",
        english: "Every paper reaches its rank, so the answer is the number of papers.",
        korean: "모든 논문이 논문 수보다 많이 인용되었으므로 답은 논문 수입니다.",
    },
    Trap {
        input: "[0, 0]",
        english: "No paper was cited, so the answer is 0.",
        korean: "인용된 논문이 없으므로 답은 0입니다.",
    },
    Trap {
        input: "[0, 4, 4]",
        english: "The answer, 2, is no paper's number of citations.",
        korean: "답인 2는 어느 논문의 인용 횟수도 아닙니다.",
    },
    Trap {
        input: "[10, 2, 1, 10]",
        english: "Sorted as text, 10 comes before 2.",
        korean: "문자열로 정렬하면 10이 2보다 앞에 옵니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.ceiling(n, 10_000);
    rng.list(n, 0..=most)
}

/// The answer is the number of papers, far below any count of citations.
fn all_famous(n: usize, _: &mut Rng) -> Input {
    vec![10_000; n]
}

classic! {
    solution(citations: Vec<usize>) -> usize;
    approaches: [try_every_h, reach_own_rank];
    size: citations.len(), in 1..=1000;
    shapes: [all_famous];
    timed_up_to: 200;
}
