//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_cut, move_the_knife};
use crate::prelude::*;

fn rules(check: &mut Rules, topping: &[usize]) {
    check.length("topping", topping.len(), 1..=1_000_000);
    check.each("topping[i]", topping, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 1, 3, 1, 4, 1, 2]", "2"), ("[1, 2, 3, 1, 4]", "0")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 1, 1]",
            about: pick(
                "Every cut is fair, the first and the last too.",
                "첫 토핑 바로 뒤와 마지막 토핑 바로 앞을 포함해, 토핑 사이의 어디를 잘라도 공평합니다.",
            ),
        },
        Trap {
            input: "[1]",
            about: pick(
                "With one topping there is nowhere to cut.",
                "토핑이 하나이면 자를 곳이 없습니다.",
            ),
        },
        Trap {
            input: "[1, 10000]",
            about: pick(
                "The highest kind is 10,000, so an array of counts needs 10,001 places.",
                "토핑 번호가 10,000까지이므로 개수를 세는 배열은 10,001칸이어야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.ceiling(n / 2, 10_000);
    rng.list(n, 1..=kinds)
}

/// Nearly every cut is fair, so walking outwards from one of them takes long.
fn few_kinds(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 1..=3)
}

classic! {
    number: 132_265;
    title: "롤케이크 자르기";
    level: 2;
    solution(topping: Vec<usize>) -> usize;
    approaches: [every_cut if topping.len() <= 1000, move_the_knife];
    exam_exponent: Some(1);
    size: topping.len(), in 1..=1_000_000;
    shapes: [few_kinds];
}
