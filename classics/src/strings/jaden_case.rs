//! # 12951 · JadenCase 문자열 만들기 · level 2
//!
//! `s` has words and spaces. Return it with the first character of each word in upper
//! case and all other letters in lower case. Digits and spaces stay as they are.
//!
//! `s`는 단어와 공백으로 되어 있습니다. 단어의 첫 문자는 대문자로, 나머지 영문자는 소문자로 바꾼
//! 문자열을 구합니다. 숫자와 공백은 그대로 둡니다.

#![expect(clippy::doc_markdown, reason = "the title is the site's")]

use crate::prelude::*;

/// Split at every single space, mend each piece, and join them again.
///
/// Two spaces in a row have an empty piece between them, which must be kept.
///
/// O(n) time, O(n) space.
fn split_and_join(s: &str) -> String {
    let mend = |piece: &str| match piece.split_at_checked(1) {
        Some((first, rest)) => first.to_uppercase() + &rest.to_lowercase(),
        None => String::new(),
    };
    s.split(' ').map(mend).collect::<Vec<_>>().join(" ")
}

/// Decide each character's case by the character before it.
///
/// A word starts after a space, or where `s` does. Since nothing is split, no space can
/// get lost, as those at the end do in Java's `split` and all in Python's `split()`.
///
/// O(n) time, O(n) space.
fn look_at_the_previous(s: &str) -> String {
    let mut jaden = String::new();
    let mut previous = ' ';
    for character in s.chars() {
        jaden.push(if previous == ' ' {
            character.to_ascii_uppercase()
        } else {
            character.to_ascii_lowercase()
        });
        previous = character;
    }
    jaden
}

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], &[UPPER, LOWER, " ", DIGITS].concat());
    check.length("s", s.len(), 1..=200);
    check.promise(
        "a digit comes only at the start of a word, and is never the whole word",
        "숫자는 단어의 첫 문자로만 나오고, 숫자만으로 된 단어는 없습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""a  b""#,
        english: "Two spaces come in a row, and both must stay.",
        korean: "공백이 두 개 이어지고, 둘 다 그대로 남아야 합니다.",
    },
    Trap {
        input: r#""a ""#,
        english: "The string ends with a space, which trimming or Java's `split` loses.",
        korean: "문자열이 공백으로 끝나는데, `trim`이나 Java의 `split`을 쓰면 이 공백이 사라집니다.",
    },
    Trap {
        input: r#""1AB""#,
        english: "The digit is the word's first character, so the letter after it is in lower case.",
        korean: "숫자가 단어의 첫 문자이므로 그 뒤의 영문자는 소문자입니다.",
    },
];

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
    solution(s: String) -> String;
    approaches: [split_and_join, look_at_the_previous];
    size: s.len(), in 1..=200;
    shapes: [];
    untested_by_site: s.trim().is_empty();
}
