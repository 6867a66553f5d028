//! The rules of the input, and the inputs that solutions are tried on.

use super::{LAST_BLOCK, divisor_pairs, lay_every_block, sieve_the_stretch};
use crate::prelude::*;

const ROAD: usize = 1_000_000_000;

fn rules(check: &mut Rules, begin: usize, end: usize) {
    check.value("end", end, 1..=ROAD);
    check.value("begin", begin, up_to("end", 1..=end));
    check.promise("end - begin ≤ 5,000", || end - begin <= 5000);
}

const EXAMPLES: &[Example] = &[("1, 10", "[0, 1, 1, 2, 1, 3, 1, 4, 3, 5]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "20000002, 20000002",
            about: pick(
                "Half of the position is above 10,000,000, so there is no such block.",
                "위치의 절반이 10,000,000보다 커서 그 번호의 블록은 없습니다.",
            ),
        },
        Trap {
            input: "20000038, 20000038",
            about: pick(
                "The position is twice a prime that is above 10,000,000.",
                "위치가 10,000,000보다 큰 소수의 두 배입니다.",
            ),
        },
        Trap {
            input: "1000000000, 1000000000",
            about: pick(
                "The last position of the road holds the last block, exactly 10,000,000.",
                "도로의 마지막 위치이고, 마지막 블록인 10,000,000이 놓입니다.",
            ),
        },
        Trap {
            input: "49, 49",
            about: pick(
                "The stretch is one position, the square of a prime.",
                "구간이 한 칸이고, 그 위치는 소수의 제곱입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Far positions are costly, so a long stretch of them is left to `far_along`.
    let farthest = if n <= 12 { ROAD } else { 3 * LAST_BLOCK };
    let inside = match rng.usize(..10) {
        0 => rng.usize(1..=farthest),
        1 => LAST_BLOCK * rng.usize(1..=farthest / LAST_BLOCK),
        2 => rng.usize(1..=farthest.isqrt()).pow(2),
        3..=5 => rng.usize(1..=10_000),
        _ => rng.usize(1..=100),
    };
    let begin = inside.saturating_sub(rng.usize(..n)).clamp(1, ROAD - n + 1);
    (begin, begin + n - 1)
}

/// Positions with many divisors to try. At the very end of the road, the longest stretch
/// would take a right Python file seconds, so it lies nearer.
fn far_along(n: usize, _: &mut Rng) -> Input {
    let end = if n <= 500 { ROAD } else { ROAD / 5 };
    (end - n + 1, end)
}

classic! {
    number: 12923;
    title: "숫자 블록";
    level: 2;
    has_efficiency_tests: true;
    solution(begin: usize, end: usize) -> Vec<usize>;
    approaches: [lay_every_block if end <= 20_000, sieve_the_stretch, divisor_pairs];
    exam_exponent: Some(1);
    size: end - begin + 1, in 1..=5001;
    size_name: pick("number of positions", "구간의 길이");
    shapes: [far_along];
    timed_up_to: 100;
    draws: |n| match n { ..=3 => 100, 4..=12 => 20, _ => 5 };
}
