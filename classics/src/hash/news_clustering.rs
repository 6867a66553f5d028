//! # 17677 · `[1차] 뉴스 클러스터링` · level 2
//!
//! Take every two neighbouring characters of a string that are both English letters,
//! ignoring case and keeping repeats. Divide the size of the intersection of the
//! pairs of `str1` and `str2` by the size of their union, or take 1 if both have none.
//! Return 65536 times that, rounded down.
//!
//! 문자열에서 이웃한 두 글자가 모두 영문자인 쌍을 대소문자 구분 없이 모아 다중집합을 만듭니다.
//! `str1`과 `str2`의 교집합 크기를 합집합 크기로 나누고(둘 다 비어 있으면 1), 65536을 곱해
//! 소수점 아래를 버린 값을 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Match each pair of one string with an unused one of the other.
///
/// O(n²) time, O(n) space.
fn match_one_by_one(str1: &str, str2: &str) -> usize {
    let pairs_of = |text: &str| -> Vec<(char, char)> {
        let text = text.to_ascii_uppercase();
        let neighbours = text.chars().zip(text.chars().skip(1));
        neighbours
            .filter(|(a, b)| a.is_ascii_uppercase() && b.is_ascii_uppercase())
            .collect()
    };
    let (first, mut unmatched) = (pairs_of(str1), pairs_of(str2));
    let mut shared = 0;
    for pair in &first {
        if let Some(place) = unmatched.iter().position(|other| other == pair) {
            unmatched.remove(place);
            shared += 1;
        }
    }
    match first.len() + unmatched.len() {
        0 => 65536,
        union => 65536 * shared / union,
    }
}

/// Count each pair in both strings, and add up the smaller and the larger counts.
///
/// A pair that comes 3 and 5 times is in the intersection 3 times and in the union
/// 5 times. Multiplying before dividing keeps it all in integers, which round down
/// as is asked.
///
/// O(n) time, O(n) space.
fn count_pairs(str1: &str, str2: &str) -> usize {
    let mut counts: HashMap<Vec<u8>, [usize; 2]> = HashMap::new();
    for (side, text) in [str1, str2].into_iter().enumerate() {
        for pair in text.as_bytes().windows(2) {
            if pair.iter().all(u8::is_ascii_alphabetic) {
                counts.entry(pair.to_ascii_lowercase()).or_default()[side] += 1;
            }
        }
    }
    if counts.is_empty() {
        return 65536;
    }
    let intersection: usize = counts.values().map(|&[a, b]| a.min(b)).sum();
    let union: usize = counts.values().map(|&[a, b]| a.max(b)).sum();
    65536 * intersection / union
}

fn rules(check: &mut Rules, str1: &str, str2: &str) {
    check.length("str1", str1.chars().count(), 2..=1000);
    check.length("str2", str2.chars().count(), 2..=1000);
    check.assume(
        "both strings are ASCII",
        "두 문자열에는 ASCII 문자만 있습니다",
        || str1.is_ascii() && str2.is_ascii(),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""FRANCE", "french""#, "16384"),
    (r#""handshake", "shake hands""#, "65536"),
    (r#""aa1+aa2", "AAAA12""#, "43690"),
    (r#""E=M*C^2", "e=m*c^2""#, "65536"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""ab", "c+""#,
        english: "Nothing is shared, but only one string has no pairs, so the answer is 0.",
        korean: "교집합은 비었지만 한쪽에는 쌍이 있으므로 답은 0입니다.",
    },
    Trap {
        input: r#""ab_^", "ab""#,
        english: "`_` and `^` are not letters, though `\\w` takes the first and `[A-z]` both.",
        korean: "`_`와 `^`는 영문자가 아닌데, `\\w`는 앞의 것을, `[A-z]`는 둘 다 받아들입니다.",
    },
    Trap {
        input: r#""aaaa", "aab""#,
        english: "A pair comes three times in one string, and can be matched only once in the other.",
        korean: "한쪽에 세 번 나오는 쌍이 다른 쪽에는 한 번뿐이므로 교집합에는 한 번만 들어갑니다.",
    },
];

/// Here n is the longer string's length.
fn random(n: usize, rng: &mut Rng) -> Input {
    // The last has the characters just outside the two ranges of letters.
    let alphabet = rng.one_of(&["ab", "aAbB", "abcABC 1+", "aazzAAZZ@[`{_"]);
    let lengths = [n, rng.usize(2..=n)];
    let [a, b] = lengths.map(|length| rng.word(length, alphabet));
    rng.either_order(a, b)
}

classic! {
    solution(str1: String, str2: String) -> usize;
    approaches: [match_one_by_one, count_pairs];
    size: str1.len().max(str2.len()), in 2..=1000;
    shapes: [];
}
