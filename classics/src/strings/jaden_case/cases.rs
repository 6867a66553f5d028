//! The rules of the input, and the inputs that solutions are tried on.

use super::{look_at_the_previous, split_and_join};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], &[UPPER, LOWER, " ", DIGITS].concat());
    check.length("s", s.len(), 1..=200);
    check.promise(
        pick(
            "a digit comes only at the start of a word, and is never the whole word",
            "숫자는 단어의 첫 문자로만 나오고, 숫자만으로 된 단어는 없습니다",
        ),
        || {
            s.split_whitespace().all(|word| {
                word.ends_with(char::is_alphabetic) && word.chars().skip(1).all(char::is_alphabetic)
            })
        },
    );
}

const EXAMPLES: &[Example] = &[
    (r#""3people unFollowed me""#, r#""3people Unfollowed Me""#),
    (r#""for the last week""#, r#""For The Last Week""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""a  b""#,
            about: pick(
                "Two spaces come in a row, and both must stay.",
                "공백이 두 개 이어지고, 둘 다 그대로 남아야 합니다.",
            ),
        },
        Trap {
            input: r#""a ""#,
            about: pick(
                "The string ends with a space, which trimming or Java's `split` loses.",
                "문자열이 공백으로 끝나는데, `trim`이나 Java의 `split`을 쓰면 이 공백이 사라집니다.",
            ),
        },
        Trap {
            input: r#""1AB""#,
            about: pick(
                "The digit is the word's first character, so the letter after it is in lower case.",
                "숫자가 단어의 첫 문자이므로 그 뒤의 영문자는 소문자입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["azAZ ", "aB  ", "abcdmxyzABCDMXYZ   "]);
    let mut s = rng.word(n, alphabet);
    for place in 0..n - 1 {
        let starts_word = place == 0 || s[..place].ends_with(' ');
        if starts_word && !s[place..place + 2].contains(' ') && rng.one_in(4) {
            s.replace_range(place..=place, &rng.word(1, DIGITS));
        }
    }
    s
}

classic! {
    number: 12951;
    title: "JadenCase 문자열 만들기";
    level: 2;
    solution(s: String) -> String;
    approaches: [split_and_join, look_at_the_previous];
    exam_exponent: Some(1);
    size: s.len(), in 1..=200;
    shapes: [];
    untested_by_site: s.trim().is_empty();
}
