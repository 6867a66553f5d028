//! The rules of the input, and the inputs that solutions are tried on.

use super::{base_three_without_zero, count_up};
use crate::prelude::*;

const LARGEST: usize = 50_000_000;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=LARGEST);
}

// The site's table leaves out the quotes, but its templates return a string.
const EXAMPLES: &[Example] = &[
    ("1", r#""1""#),
    ("2", r#""2""#),
    ("3", r#""4""#),
    ("4", r#""11""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "6",
            about: pick(
                "This is a multiple of 3, and its answer has two different digits.",
                "3의 배수이고, 답의 두 자리 숫자가 서로 다릅니다.",
            ),
        },
        Trap {
            input: "27",
            about: pick(
                "In ordinary base 3 this is 1000, with several zeros in a row.",
                "보통의 3진법으로 쓰면 1000이어서 0이 연달아 나옵니다.",
            ),
        },
        Trap {
            input: "12",
            about: pick(
                "This is the last number with two digits, 44.",
                "두 자리로 쓸 수 있는 마지막 수인 44입니다.",
            ),
        },
        Trap {
            input: "50000000",
            about: pick(
                "The answer has 16 digits, which as a number would not fit in an `int`.",
                "답이 16자리여서 수로 다루면 int 범위를 넘습니다.",
            ),
        },
    ]
}

/// The size is the number of decimal digits, so that large numbers are drawn as often as small.
fn random(digits: usize, rng: &mut Rng) -> Input {
    let (lowest, highest) = (largest(digits - 1, rng) + 1, largest(digits, rng));
    let any = rng.usize(lowest..=highest);
    let power = 3_usize.pow(rng.u32(1..=highest.ilog(3)));
    // `round` ends in zeros in base 3. Half a power on, the answer's last digits turn
    // from all 4 to all 1.
    let round = any - any % power;
    let turn = round + power / 2;
    rng.one_of(&[any, any, any, round, turn - 1, turn])
        .clamp(lowest, highest)
}

fn largest(digits: usize, _: &mut Rng) -> Input {
    let nines = (0..digits).fold(0, |nines, _| 10 * nines + 9);
    LARGEST.min(nines)
}

classic! {
    number: 12899;
    title: "124 나라의 숫자";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> String;
    approaches: [count_up if n < 100_000, base_three_without_zero];
    exam_exponent: Some(1);
    size: n.to_string().len(), in 1..=8;
    size_name: pick("digits of n", "n의 자릿수");
    shapes: [largest];
}
