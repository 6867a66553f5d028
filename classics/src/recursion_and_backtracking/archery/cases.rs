//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_way_to_shoot, win_or_give_up};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, info: &[usize]) {
    check.value("n", n, 1..=10);
    check.promise("info.length = 11", || info.len() == 11);
    check.each("info[i]", info, up_to("n", 0..=n));
    check.promise(
        pick("info adds up to n", "info의 합은 n입니다"),
        || info.iter().sum::<usize>() == n,
    );
}

const EXAMPLES: &[Example] = &[
    ("5, [2,1,1,1,0,0,0,0,0,0,0]", "[0,2,2,0,1,0,0,0,0,0,0]"),
    ("1, [1,0,0,0,0,0,0,0,0,0,0]", "[-1]"),
    ("9, [0,0,1,2,0,1,1,1,1,1,1]", "[1,1,2,0,1,2,2,0,0,0,0]"),
    ("10, [0,0,0,0,0,0,0,0,3,4,3]", "[1,1,1,1,1,1,1,1,0,0,2]"),
];

/// Random inputs seldom meet the last three. Of all valid inputs, only one ends in a draw.
fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, [2,0,0,0,1,0,1,0,0,0,0]",
            about: pick(
                "Three plans lead by 9 points, and the one that hits the lowest ring is wanted.",
                "9점 차로 이기는 방법이 세 가지이고, 그중 가장 낮은 점수를 맞히는 방법이 답입니다.",
            ),
        },
        Trap {
            input: "3, [1,1,1,0,0,0,0,0,0,0,0]",
            about: pick(
                "The best that Ryan can do is a draw, which is no win.",
                "라이언이 가장 잘 쏘아도 동점이고, 동점은 우승이 아닙니다.",
            ),
        },
        Trap {
            input: "7, [0,0,0,3,0,0,0,2,1,1,0]",
            about: pick(
                "Two plans have the best lead, and only one has an arrow to spare for the 0 ring.",
                "점수 차가 가장 큰 두 방법 중 하나만 화살이 남아서 0점을 맞힙니다.",
            ),
        },
        Trap {
            input: "8, [3,0,0,2,0,1,2,0,0,0,0]",
            about: pick(
                "Two plans have the best lead and hit their lowest ring equally often, so the next ring decides.",
                "점수 차가 가장 큰 두 방법이 가장 낮은 점수를 맞힌 개수까지 같아서, 그다음 점수로 가려야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Hits on the high rings leave Ryan the hardest choices, and hits on few rings pile up.
    let rings = match rng.usize(..4) {
        0 => vec![0, 1, 2, 3, 4],
        1 => rng.distinct(3, 0..=10),
        _ => (0..=10).collect(),
    };
    let mut info = vec![0; 11];
    for _ in 0..n {
        info[rng.one_of(&rings)] += 1;
    }
    (n, info)
}

/// One arrow wins any ring, which makes the most plans and the greatest lead: 55.
fn all_missed(n: usize, _: &mut Rng) -> Input {
    let mut info = vec![0; 11];
    info[10] = n;
    (n, info)
}

/// The largest count, on a ring that Ryan has too few arrows to win.
fn all_on_ten(n: usize, _: &mut Rng) -> Input {
    let mut info = vec![0; 11];
    info[0] = n;
    (n, info)
}

/// Apeach holds as many of the best rings as she can, for her highest score.
fn one_on_each_ring(n: usize, _: &mut Rng) -> Input {
    (n, (0..=10).map(|ring| usize::from(ring < n)).collect())
}

classic! {
    number: 92342;
    title: "양궁대회";
    level: 2;
    solution(n: usize, info: Vec<usize>) -> Vec<Option<usize>>;
    approaches: [every_way_to_shoot if n <= 9, win_or_give_up];
    exam_exponent: None;
    size: n, in 1..=10;
    shapes: [all_missed, all_on_ten, one_on_each_ring];
    timed_up_to: 8;
    draws: |n| match n { ..=4 => 150, 5 | 6 => 40, 7 | 8 => 20, _ => 6 };
}
