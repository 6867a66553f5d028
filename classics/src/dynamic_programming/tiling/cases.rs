//! The rules of the input, and the inputs that solutions are tried on.

use super::{by_last_tiles, cut_in_the_middle, table_of_widths};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=60_000);
}

const EXAMPLES: &[Example] = &[("4", "5")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "The floor is only one column wide, so no tile can lie down.",
                "가로가 1이어서 타일을 눕혀 놓을 수 없습니다.",
            ),
        },
        Trap {
            input: "44",
            about: pick(
                "This is the first count above 1,000,000,007.",
                "방법의 수가 처음으로 1,000,000,007을 넘습니다.",
            ),
        },
        Trap {
            input: "92",
            about: pick(
                "Before its remainder is taken, this is the first count that does not fit in a `long`.",
                "나머지를 구하기 전의 방법의 수가 처음으로 `long` 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12900;
    title: "2 x n 타일링";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [cut_in_the_middle if n <= 1000, table_of_widths, by_last_tiles];
    exam_exponent: Some(1);
    size: n, in 1..=60_000;
    shapes: [];
    untested_by_site: n <= 2;
}
