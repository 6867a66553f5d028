//! The rules of the input, and the inputs that solutions are tried on.

use super::{add_up_the_runs, write_it_out};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 1..=1000);
}

const EXAMPLES: &[Example] = &[
    (r#""aabbaccc""#, "7"),
    (r#""ababcdcdababcdcd""#, "9"),
    (r#""abcabcdede""#, "8"),
    (r#""abcabcabcabcdededededede""#, "14"),
    (r#""xababcdcdababcdcd""#, "17"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""a""#,
            about: pick(
                "There is only one letter, so half the length rounds down to 0.",
                "글자가 하나뿐이어서 길이를 2로 나눈 몫이 0입니다.",
            ),
        },
        Trap {
            input: r#""aaaaaaaaaa""#,
            about: pick(
                "A letter comes exactly ten times, so its count has two digits.",
                "같은 글자가 정확히 10번 나와서 반복 횟수가 두 자리입니다.",
            ),
        },
        Trap {
            input: r#""abcabcab""#,
            about: pick(
                "With the best width, the last piece is short, and begins like the one before it.",
                "가장 좋은 단위로 자르면 마지막 조각이 짧게 남고, 그 조각이 앞 조각의 앞부분과 같습니다.",
            ),
        },
        Trap {
            input: r#""aaabaaa""#,
            about: pick(
                "The same letter makes two separate runs, and the second ends the string.",
                "같은 글자의 반복이 따로 두 번 나오고, 두 번째 반복으로 문자열이 끝납니다.",
            ),
        },
    ]
}

/// Runs of repeated pieces, mostly of one width and in step with the cuts.
fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["ab", "abc", LOWER]);
    let widest = rng.one_of(&[1, 2, 4, n.div_ceil(2)]);
    let width = rng.usize(1..=widest);
    // The counts near 10 and 100 are those that gain a digit.
    let counts = rng.one_of(&[
        &[1, 1, 2][..],
        &[1, 2, 3, 4],
        &[1, 2, 9, 10, 11],
        &[1, 10, 25, 99, 100, 101],
    ]);
    let mut s = String::new();
    while s.len() < n {
        let length = if rng.one_in(8) {
            rng.usize(1..=width + 1)
        } else {
            width
        };
        s += &rng.word(length, alphabet).repeat(rng.one_of(counts));
    }
    s.truncate(n);
    s
}

/// The largest count, which has four digits at the limit.
fn one_letter(n: usize, _: &mut Rng) -> Input {
    "a".repeat(n)
}

/// No piece follows itself, at any width, which gives the largest answer.
///
/// The letters are the steps of the Thue-Morse sequence, which are known never to do so.
fn no_repeats(n: usize, _: &mut Rng) -> Input {
    let parity = |place: usize| place.count_ones() as usize % 2;
    let letter = |place| ['a', 'b', 'c'][1 + parity(place + 1) - parity(place)];
    (0..n).map(letter).collect()
}

/// The best width is the largest that can repeat.
fn two_halves(n: usize, rng: &mut Rng) -> Input {
    rng.word(n / 2, LOWER).repeat(2) + &"z".repeat(n % 2)
}

classic! {
    number: 60057;
    title: "문자열 압축";
    level: 2;
    solution(s: String) -> usize;
    approaches: [write_it_out, add_up_the_runs];
    exam_exponent: Some(2);
    size: s.len(), in 1..=1000;
    shapes: [one_letter, no_repeats, two_halves];
}
