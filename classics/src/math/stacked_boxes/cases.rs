//! The rules of the input, and the inputs that solutions are tried on.

use super::{climb_the_pile, count_the_layers, stack_them_all};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, w: usize, num: usize) {
    check.value("n", n, 2..=100);
    check.value("w", w, 1..=10);
    check.value("num", num, up_to("n", 1..=n));
}

const EXAMPLES: &[Example] = &[("22, 6, 8", "3"), ("13, 3, 6", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "6, 3, 1",
            about: pick(
                "The top layer is exactly full.",
                "맨 위층이 빈자리 없이 꽉 찹니다.",
            ),
        },
        Trap {
            input: "4, 3, 1",
            about: pick(
                "The top layer begins on the right, and does not reach the column of `num`.",
                "맨 위층이 오른쪽에서 시작하고, `num`이 있는 열까지 오지 못합니다.",
            ),
        },
        Trap {
            input: "3, 1, 2",
            about: pick(
                "Each layer is a single box.",
                "한 층에 상자가 하나뿐입니다.",
            ),
        },
        Trap {
            input: "2, 5, 2",
            about: pick(
                "The boxes do not fill one layer, and `num` is the last of them.",
                "상자가 한 층도 채우지 못하고, `num`이 마지막 상자입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    (n, rng.usize(1..=10), rng.usize(1..=n))
}

fn every_request() -> Vec<Input> {
    let stacks = (2..=100).flat_map(|n| (1..=10).map(move |w| (n, w)));
    stacks
        .flat_map(|(n, w)| (1..=n).map(move |num| (n, w, num)))
        .collect()
}

classic! {
    number: 389_478;
    title: "택배 상자 꺼내기";
    level: 1;
    solution(n: usize, w: usize, num: usize) -> usize;
    approaches: [stack_them_all, climb_the_pile, count_the_layers];
    exam_exponent: Some(1);
    size: n, in 2..=100;
    shapes: [];
    every_input: every_request;
}
