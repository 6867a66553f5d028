//! # 70129 · 이진 변환 반복하기 · level 2
//!
//! One conversion removes the zeros of a string of 0s and 1s, and then replaces it by its
//! length in binary. Convert `s` until it is `"1"`. Return the number of conversions and the
//! number of zeros removed.
//!
//! 이진 변환은 0과 1로 된 문자열에서 0을 모두 지운 뒤, 남은 길이를 이진수로 쓴 문자열로 바꾸는
//! 것입니다. `s`가 `"1"`이 될 때까지의 변환 횟수와 그동안 지운 0의 개수를 구합니다.

use crate::prelude::*;

/// Rewrite the string, just as the statement does.
///
/// O(n) time, O(n) space.
fn rewrite_the_string(s: &str) -> [usize; 2] {
    let mut text = s.to_owned();
    let (mut conversions, mut zeros) = (0, 0);
    while text != "1" {
        let ones = text.replace('0', "");
        zeros += text.len() - ones.len();
        text = format!("{:b}", ones.len());
        conversions += 1;
    }
    [conversions, zeros]
}

/// Keep only the string's length and its number of ones.
///
/// Nothing else about it matters. The next string is the number of ones in binary, so its
/// length and its ones are those of that number. 150,000 digits shrink to 18 at once.
///
/// O(n) time, O(1) space.
fn keep_two_counts(s: &str) -> [usize; 2] {
    let (mut length, mut ones) = (s.len(), s.matches('1').count());
    let (mut conversions, mut zeros) = (0, 0);
    while length > 1 {
        zeros += length - ones;
        (length, ones) = (ones.ilog2() as usize + 1, ones.count_ones() as usize);
        conversions += 1;
    }
    [conversions, zeros]
}

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "01");
    check.length("s", s.len(), 1..=150_000);
    check.promise(
        "s has at least one 1",
        "s에는 1이 하나 이상 있습니다",
        || s.contains('1'),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""110010101001""#, "[3, 8]"),
    (r#""01110""#, "[3, 3]"),
    (r#""1111111""#, "[4, 1]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""1""#,
        english: "The string is `\"1\"` from the start, so it is not converted at all.",
        korean: "처음부터 `\"1\"`이므로 변환을 한 번도 하지 않습니다.",
    },
    Trap {
        input: r#""01""#,
        english: "As a number this is 1 already, but as a string it is not.",
        korean: "수로 보면 이미 1이지만 문자열로는 아직 `\"1\"`이 아닙니다.",
    },
];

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
    solution(s: String) -> [usize; 2];
    approaches: [rewrite_the_string, keep_two_counts];
    size: s.len(), in 1..=150_000;
    shapes: [ones_then_zeros, all_ones];
}
