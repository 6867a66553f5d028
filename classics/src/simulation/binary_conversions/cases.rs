//! The rules of the input, and the inputs that solutions are tried on.

use super::{keep_two_counts, rewrite_the_string};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "01");
    check.length("s", s.len(), 1..=150_000);
    check.promise(
        pick("s has at least one 1", "s에는 1이 하나 이상 있습니다"),
        || s.contains('1'),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""110010101001""#, "[3, 8]"),
    (r#""01110""#, "[3, 3]"),
    (r#""1111111""#, "[4, 1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""1""#,
            about: pick(
                "The string is `\"1\"` from the start, so it is not converted at all.",
                "처음부터 `\"1\"`이므로 변환을 한 번도 하지 않습니다.",
            ),
        },
        Trap {
            input: r#""01""#,
            about: pick(
                "As a number this is 1 already, but as a string it is not.",
                "수로 보면 이미 1이지만 문자열로는 아직 `\"1\"`이 아닙니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["01", "0001", "0111"]);
    let mut s = rng.word(n - 1, alphabet);
    s.insert(rng.usize(..n), '1');
    s
}

/// Removing zeros one at a time has to pass all the ones, or move all the zeros.
fn ones_then_zeros(n: usize, _: &mut Rng) -> Input {
    "1".repeat(n - n / 2) + &"0".repeat(n / 2)
}

/// The most ones, so the next string is as long as it can be.
fn all_ones(n: usize, _: &mut Rng) -> Input {
    "1".repeat(n)
}

classic! {
    number: 70129;
    title: "이진 변환 반복하기";
    level: 2;
    solution(s: String) -> [usize; 2];
    approaches: [rewrite_the_string, keep_two_counts];
    exam_exponent: Some(1);
    size: s.len(), in 1..=150_000;
    shapes: [ones_then_zeros, all_ones];
}
