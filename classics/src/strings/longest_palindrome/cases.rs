//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_substring, grow_from_the_middle, table_of_palindromes};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 1..=2500);
}

const EXAMPLES: &[Example] = &[(r#""abcdcba""#, "7"), (r#""abacde""#, "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""cabba""#,
            about: pick(
                "The longest palindrome has an even length, and ends with the string.",
                "가장 긴 팰린드롬의 길이가 짝수이고, 문자열의 맨 끝에서 끝납니다.",
            ),
        },
        Trap {
            input: r#""a""#,
            about: pick("There is only one letter.", "글자가 하나뿐입니다."),
        },
        Trap {
            input: r#""abcdba""#,
            about: pick(
                "The outer letters match in pairs, but no palindrome is longer than one letter.",
                "바깥쪽 글자들은 짝이 맞지만 두 글자 이상인 팰린드롬은 없습니다.",
            ),
        },
        Trap {
            input: r#""aab""#,
            about: pick(
                "The longest palindrome is just the first two letters.",
                "맨 앞의 두 글자가 가장 긴 팰린드롬입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["ab", "abc", "abc", LOWER]);
    let mut s = rng.word(n, alphabet);
    // Long palindromes are rare by chance, so one is often planted.
    if rng.bool() {
        let length = rng.usize(1..=n);
        let start = rng.usize(0..=n - length);
        let mirrored: String = s[start..start + length / 2].chars().rev().collect();
        s.replace_range(start + length - length / 2..start + length, &mirrored);
    }
    s
}

/// The largest answer, and every middle grows until it meets an end.
fn one_letter(n: usize, _: &mut Rng) -> Input {
    "a".repeat(n)
}

/// Long substrings match far in from both ends, and yet none is a palindrome.
fn spoilt_in_the_middle(n: usize, _: &mut Rng) -> Input {
    format!("{:a^n$}", &"bc"[..n.min(2)])
}

classic! {
    number: 12904;
    title: "가장 긴 팰린드롬";
    level: 3;
    has_efficiency_tests: true;
    solution(s: String) -> usize;
    approaches: [every_substring if s.len() <= 250, table_of_palindromes, grow_from_the_middle];
    exam_exponent: Some(2);
    size: s.len(), in 1..=2500;
    shapes: [one_letter, spoilt_in_the_middle];
    timed_up_to: 200;
}
