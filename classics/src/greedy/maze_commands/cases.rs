//! The rules of the input, and the inputs that solutions are tried on.

#![expect(
    clippy::many_single_char_names,
    clippy::too_many_arguments,
    reason = "the site has seven parameters, each of one letter"
)]

use super::{first_safe_step, work_backwards};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, m: usize, x: usize, y: usize, r: usize, c: usize, k: usize) {
    check.value("n", n, 2..=50);
    check.value("m", m, 2..=50);
    check.value("x", x, up_to("n", 1..=n));
    check.value("y", y, up_to("m", 1..=m));
    check.value("r", r, up_to("n", 1..=n));
    check.value("c", c, up_to("m", 1..=m));
    check.promise("(x, y) ≠ (r, c)", || (x, y) != (r, c));
    check.value("k", k, 1..=2500);
}

const EXAMPLES: &[Example] = &[
    ("3, 4, 2, 3, 3, 1, 5", r#""dllrl""#),
    ("2, 2, 1, 1, 2, 2, 2", r#""dr""#),
    ("3, 3, 1, 2, 3, 3, 4", r#""impossible""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 3, 1, 1, 3, 3, 2",
            about: pick(
                "The exit is more than `k` steps away, by an even number.",
                "탈출 지점까지의 거리가 `k`보다 크고, 그 차이는 짝수입니다.",
            ),
        },
        Trap {
            input: "2, 2, 2, 1, 1, 1, 5",
            about: pick(
                "The walk starts in the bottom left corner, with steps to spare.",
                "왼쪽 아래 구석에서 출발하고 이동 횟수가 남습니다.",
            ),
        },
        Trap {
            input: "4, 2, 1, 1, 2, 1, 5",
            about: pick(
                "The grid is not square, and the walk passes the exit before it ends there.",
                "격자가 정사각형이 아니고, 탈출 지점을 한 번 지나쳤다가 돌아옵니다.",
            ),
        },
    ]
}

fn random(k: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[3, 5, k + 2, k + 2, 50]).min(50);
    let (n, m) = (rng.usize(2..=longest), rng.usize(2..=longest));
    let (x, y) = (rng.usize(1..=n), rng.usize(1..=m));
    // Most exits would give `impossible`, so usually draw until one does not.
    let may_be_impossible = rng.one_in(4);
    loop {
        let (r, c) = (rng.usize(1..=n), rng.usize(1..=m));
        let distance = x.abs_diff(r) + y.abs_diff(c);
        if distance > 0 && (may_be_impossible || distance <= k && distance % 2 == k % 2) {
            return (n, m, x, y, r, c, k);
        }
    }
}

/// The exit is by the start at the top right, as far as can be from where `d` and `l` lead.
fn there_and_back(k: usize, _: &mut Rng) -> Input {
    (50, 50, 1, 50, 1, 48 + k % 2, k)
}

/// The exit is near, but an odd number of steps is left over, so a search finds nothing.
fn odd_step_left(k: usize, _: &mut Rng) -> Input {
    (50, 50, 25, 25, 25, 26 + k % 2, k)
}

classic! {
    number: 150_365;
    title: "미로 탈출 명령어";
    level: 3;
    solution(n: usize, m: usize, x: usize, y: usize, r: usize, c: usize, k: usize) -> String;
    approaches: [work_backwards if n * m * k <= 700_000, first_safe_step];
    exam_exponent: Some(1);
    size: k, in 1..=2500;
    shapes: [there_and_back, odd_step_left];
    timed_up_to: 100;
    draws: |k| if k <= 12 { 200 } else { 20 };
}
