//! The rules of the input, and the inputs that solutions are tried on.

use super::{skip_blocks, step_by_step};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, k: u64) {
    check.value("n", n, 1..=20);
    check.promise("1 ≤ k ≤ n!", || (1..=factorial(n)).contains(&k));
}

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

const EXAMPLES: &[Example] = &[("3, 5", "[3, 1, 2]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 2",
            about: pick(
                "This is the last line-up that has person 1 at the front.",
                "1번이 맨 앞에 서는 방법 중 마지막입니다.",
            ),
        },
        Trap {
            input: "1, 1",
            about: pick("There is only one person.", "사람이 한 명뿐입니다."),
        },
        Trap {
            input: "14, 87178291200",
            about: pick(
                "This is the very last line-up, and `k` does not fit in an `int`.",
                "맨 마지막 방법이고, `k`가 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "20, 121645100408832001",
            about: pick(
                "`k` is 19! + 1, which floating point cannot tell from 19!.",
                "`k`가 19! + 1이어서 실수로는 19!과 구별되지 않습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let last = factorial(n);
    let block = factorial(rng.usize(..n));
    let end_of_a_block = block * rng.u64(1..=last / block);
    let k = match rng.usize(..5) {
        0 => end_of_a_block,
        1 => end_of_a_block % last + 1,
        2 => rng.u64(1..=block),
        _ => rng.u64(1..=last),
    };
    (n, k)
}

/// The largest `k`.
fn last(n: usize, _: &mut Rng) -> Input {
    (n, factorial(n))
}

classic! {
    number: 12936;
    title: "줄 서는 방법";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize, k: u64) -> Vec<usize>;
    approaches: [step_by_step if k <= 50_000, skip_blocks];
    exam_exponent: Some(2);
    size: n, in 1..=20;
    shapes: [last];
    too_wide_for_javascript: k > 1 << 53;
}
