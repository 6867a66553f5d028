//! The rules of the input, and the inputs that solutions are tried on.

use super::{MODULUS, every_set_of_rhombuses, taken_or_free, triangle_by_triangle};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, tops: &[usize]) {
    check.value("n", n, 1..=100_000);
    check.promise("tops.length = n", || tops.len() == n);
    check.each("tops[i]", tops, 0..=1);
}

const EXAMPLES: &[Example] = &[
    ("4, [1, 1, 0, 1]", "149"),
    ("2, [0, 1]", "11"),
    ("10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]", "7704"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "7, [1, 1, 1, 1, 1, 1, 1]",
            about: pick(
                "The count passes 10,007 only at the very last triangle.",
                "맨 마지막 삼각형에 이르러서야 경우의 수가 10,007을 넘습니다.",
            ),
        },
        Trap {
            input: "1, [1]",
            about: pick(
                "The smallest shape with a top, where a rhombus can lie in three directions.",
                "위에 삼각형을 붙인 가장 작은 모양으로, 마름모를 세 방향으로 놓을 수 있습니다.",
            ),
        },
        Trap {
            input: "2, [0, 0]",
            about: pick(
                "The middle triangle can join a rhombus on either side, but not both.",
                "가운데 삼각형은 왼쪽과 오른쪽 중 한쪽하고만 마름모를 이룰 수 있습니다.",
            ),
        },
        Trap {
            input: "15, [0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1]",
            about: pick(
                "The count is a multiple of 10,007, so the answer is 0.",
                "경우의 수가 10,007의 배수여서 답이 0입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let quarters = rng.usize(1..=3);
    (
        n,
        (0..n)
            .map(|_| usize::from(rng.usize(..4) < quarters))
            .collect(),
    )
}

/// The count grows fastest.
fn all_tops(n: usize, _: &mut Rng) -> Input {
    (n, vec![1; n])
}

/// The bare row, whose counts are Fibonacci's numbers.
fn no_tops(n: usize, _: &mut Rng) -> Input {
    (n, vec![0; n])
}

/// The answer is 0, unless the shape is too short for any ending to give that.
fn no_remainder(n: usize, rng: &mut Rng) -> Input {
    // One more top takes the last two counts to the next two.
    let extend = |(shorter, ways): (usize, usize), top: &usize| {
        (ways, ((3 + top) * ways + MODULUS - shorter) % MODULUS)
    };
    let (_, mut tops) = random(n, rng);
    let (start, ending) = tops.split_at_mut(n.saturating_sub(18));
    let counts = start.iter().fold((0, 1), extend);
    // About one ending in 10,007 will do, and 18 tops have 262,144.
    for bits in 0..1_usize << ending.len() {
        for (place, top) in ending.iter_mut().enumerate() {
            *top = bits >> place & 1;
        }
        if ending.iter().fold(counts, extend).1 == 0 {
            break;
        }
    }
    (n, tops)
}

classic! {
    number: 258_705;
    title: "산 모양 타일링";
    level: 3;
    solution(n: usize, tops: Vec<usize>) -> usize;
    approaches: [every_set_of_rhombuses if n <= 7, triangle_by_triangle, taken_or_free];
    exam_exponent: Some(1);
    size: n, in 1..=100_000;
    shapes: [all_tops, no_tops, no_remainder];
}
