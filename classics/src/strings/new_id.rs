//! # 72410 · 신규 아이디 추천 · level 1
//!
//! Mend `new_id` in this order. Make it lower case. Keep only letters, digits and `-_.`.
//! Turn each run of dots into one, and drop a dot at either end. If nothing is left, take
//! `a`. Keep the first 15 characters, less a dot at their end. Repeat the last character
//! until there are three.
//!
//! `new_id`를 다음 순서로 고칩니다. 소문자로 바꾸고, 영문자와 숫자와 `-_.`만 남깁니다. 연속한
//! 마침표는 하나로 줄이고 양 끝의 마침표는 지웁니다. 비어 있으면 `a`로 합니다. 앞의 15글자만 남기고,
//! 그 끝이 마침표이면 지웁니다. 세 글자가 될 때까지 마지막 글자를 덧붙입니다.

use crate::prelude::*;

/// Copy the characters in one pass, holding each dot back until something follows it.
///
/// O(n) time, O(1) space.
fn one_pass(new_id: &str) -> String {
    let mut id = Vec::new();
    let mut is_dot_due = false;
    for character in new_id.chars() {
        if character == '.' {
            is_dot_due = !id.is_empty();
        } else if character.is_alphanumeric() || character == '-' || character == '_' {
            if id.len() + usize::from(is_dot_due) >= 15 {
                break;
            }
            id.extend(is_dot_due.then_some('.'));
            id.push(character.to_ascii_lowercase());
            is_dot_due = false;
        }
    }
    let last = id.last().copied().unwrap_or('a');
    id.resize(id.len().max(3), last);
    id.into_iter().collect()
}

/// Do the steps one after another, just as they are listed.
///
/// The order matters, since one step makes work for the next: removing characters brings
/// dots together, and cutting can leave one at the end. Splitting at the dots and joining
/// the pieces that are not empty deals with runs and with both ends at once.
///
/// O(n) time, O(n) space.
fn step_by_step(new_id: &str) -> String {
    let mut id = new_id.to_lowercase();
    id.retain(|character| character.is_alphanumeric() || "-_.".contains(character));
    let pieces: Vec<&str> = id.split('.').filter(|piece| !piece.is_empty()).collect();
    id = pieces.join(".");
    if id.is_empty() {
        id.push('a');
    }
    id.truncate(15);
    if id.ends_with('.') {
        id.pop();
    }
    while id.len() < 3 {
        id.extend(id.chars().last());
    }
    id
}

fn rules(check: &mut Rules, new_id: &str) {
    check.letters(
        "new_id",
        [new_id],
        &[UPPER, LOWER, DIGITS, SYMBOLS].concat(),
    );
    check.length("new_id", new_id.len(), 1..=1000);
}

const SYMBOLS: &str = "-_.~!@#$%^&*()=+[{]}:?,<>/";

const EXAMPLES: &[Example] = &[
    (r#""...!@BaT#*..y.abcdefghijklm""#, r#""bat.y.abcdefghi""#),
    (r#""z-+.^.""#, r#""z--""#),
    (r#""=.=""#, r#""aaa""#),
    (r#""123_.def""#, r#""123_.def""#),
    (r#""abcdefghijklmn.p""#, r#""abcdefghijklmn""#),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""a.!....b""#,
        english: "Five dots come together only after the `!` is gone, and they all become one.",
        korean: "`!`를 지운 뒤에야 마침표 다섯 개가 이어지고, 이 다섯 개가 하나로 줄어야 합니다.",
    },
    Trap {
        input: r#""a,/:<>?@[]^b""#,
        english: "All these symbols must go, though in ASCII they lie among the allowed characters, where a range such as `+-_` covers them.",
        korean: "모두 지워야 하는 특수문자인데, ASCII 순서로는 허용되는 문자들 사이에 있어서 정규식의 `+-_` 같은 범위에 포함됩니다.",
    },
    Trap {
        input: r#""!""#,
        english: "Nothing is left by the time that the first and last characters are looked at.",
        korean: "첫 글자와 마지막 글자를 확인할 때 이미 문자열이 비어 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let all = [UPPER, LOWER, DIGITS, SYMBOLS].concat();
    let alphabet = rng.one_of(&["ab..", "aZ...!", "azAZ09-_..", "abcde.", SYMBOLS, &all]);
    // The ladder of sizes steps over the lengths around 15, so dots make up for that.
    let kept = if n == 20 { rng.usize(13..=n) } else { n };
    rng.word(kept, alphabet) + &".".repeat(n - kept)
}

/// One run of dots, as long as can be.
fn run_of_dots(n: usize, _: &mut Rng) -> Input {
    (0..n)
        .map(|place| {
            if place == 0 || place == n - 1 {
                'a'
            } else {
                '.'
            }
        })
        .collect()
}

classic! {
    solution(new_id: String) -> String;
    approaches: [one_pass, step_by_step];
    size: new_id.len(), in 1..=1000;
    shapes: [run_of_dots];
}
