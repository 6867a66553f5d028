//! # 12973 · 짝지어 제거하기 · level 2 · efficiency tests
//!
//! Two equal letters that stand side by side in `s` may be removed, which joins what
//! was around them. Return 1 if all of `s` can be removed so, and otherwise 0.
//!
//! `s`에서 나란히 붙은 같은 글자 두 개를 지우고 앞뒤를 이어 붙일 수 있습니다. 이렇게 해서 `s`를
//! 모두 지울 수 있으면 1, 없으면 0이 답입니다.

use crate::prelude::*;

/// Remove the first pair, and search again from the start.
///
/// Which pair goes first makes no difference: two pairs overlap only in a run such
/// as `aaa`, and there both leave the same.
///
/// O(n²) time, O(n) space.
fn search_again(s: &str) -> usize {
    let mut letters = s.as_bytes().to_vec();
    while let Some(start) = letters.windows(2).position(|two| two[0] == two[1]) {
        letters.drain(start..start + 2);
    }
    usize::from(letters.is_empty())
}

/// Keep the letters that have no partner yet on a stack.
///
/// Once the pairs between them are gone, a letter's left neighbour is the top of the
/// stack. So each letter either removes the top or becomes it.
///
/// O(n) time, O(n) space.
fn stack(s: &str) -> usize {
    let mut unpaired = Vec::new();
    for letter in s.chars() {
        if unpaired.last() == Some(&letter) {
            unpaired.pop();
        } else {
            unpaired.push(letter);
        }
    }
    usize::from(unpaired.is_empty())
}

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[(r#""baabaa""#, "1"), (r#""cdcd""#, "0")];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""aaa""#,
        english: "Letters go two at a time, so one of three stays.",
        korean: "글자는 두 개씩만 지워지므로 세 개 중 하나는 남습니다.",
    },
    Trap {
        input: r#""aabb""#,
        english: "Nothing is left halfway through, and then more letters come.",
        korean: "중간에 남은 글자가 없어졌다가 다시 글자가 이어집니다.",
    },
    Trap {
        input: r#""abccba""#,
        english: "Each removal brings the next pair together.",
        korean: "짝을 하나 지울 때마다 새 짝이 붙습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Built to vanish, at least where n is even, and then sometimes spoilt.
    let alphabet = rng.one_of(&["ab", "abc", LOWER]).as_bytes();
    let mut letters = vec![rng.one_of(alphabet); n];
    for [first, second] in rng.nesting(n / 2) {
        letters[first] = rng.one_of(alphabet);
        letters[second] = letters[first];
    }
    match rng.usize(..6) {
        0 => letters.swap(rng.usize(..n), rng.usize(..n)),
        1 => letters[rng.usize(..n)] = rng.one_of(alphabet),
        _ => {}
    }
    letters.into_iter().map(char::from).collect()
}

/// There is only ever one pair, in the middle.
fn mirrored(n: usize, _: &mut Rng) -> Input {
    let half: String = LOWER.chars().cycle().take(n.div_ceil(2)).collect();
    half.chars().chain(half.chars().rev()).take(n).collect()
}

classic! {
    solution(s: String) -> usize;
    approaches: [search_again if s.len() <= 5000, stack];
    size: s.len(), in 1..=1_000_000;
    shapes: [mirrored];
}
