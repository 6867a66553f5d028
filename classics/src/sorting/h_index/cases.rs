//! The rules of the input, and the inputs that solutions are tried on.

use super::{reach_own_rank, try_every_h};
use crate::prelude::*;

fn rules(check: &mut Rules, citations: &[usize]) {
    check.length("citations", citations.len(), 1..=1000);
    check.each("citations[i]", citations, 0..=10_000);
}

const EXAMPLES: &[Example] = &[("[3, 0, 6, 1, 5]", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[5, 6]",
            about: pick(
                "Every paper reaches its rank, so the answer is the number of papers.",
                "모든 논문이 논문 수보다 많이 인용되었으므로 답은 논문 수입니다.",
            ),
        },
        Trap {
            input: "[0, 0]",
            about: pick(
                "No paper was cited, so the answer is 0.",
                "인용된 논문이 없으므로 답은 0입니다.",
            ),
        },
        Trap {
            input: "[0, 4, 4]",
            about: pick(
                "The answer, 2, is no paper's number of citations.",
                "답인 2는 어느 논문의 인용 횟수도 아닙니다.",
            ),
        },
        Trap {
            input: "[10, 2, 1, 10]",
            about: pick(
                "Sorted as text, 10 comes before 2.",
                "문자열로 정렬하면 10이 2보다 앞에 옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.ceiling(n, 10_000);
    rng.list(n, 0..=most)
}

/// The answer is the number of papers, far below any count of citations.
fn all_famous(n: usize, _: &mut Rng) -> Input {
    vec![10_000; n]
}

classic! {
    number: 42747;
    title: "H-Index";
    level: 2;
    solution(citations: Vec<usize>) -> usize;
    approaches: [try_every_h, reach_own_rank];
    exam_exponent: Some(1);
    size: citations.len(), in 1..=1000;
    shapes: [all_famous];
    timed_up_to: 200;
}
