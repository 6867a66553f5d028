//! The rules of the input, and the inputs that solutions are tried on.

use super::{press_until_found, table_of_letters};
use crate::prelude::*;

fn rules(check: &mut Rules, keymap: &[String], targets: &[String]) {
    check.length("keymap", keymap.len(), 1..=100);
    check.letters("keymap[i]", keymap, UPPER);
    check.lengths("keymap[i]", keymap.iter().map(String::len), 1..=100);
    check.length("targets", targets.len(), 1..=100);
    check.letters("targets[i]", targets, UPPER);
    check.lengths("targets[i]", targets.iter().map(String::len), 1..=100);
}

const EXAMPLES: &[Example] = &[
    (r#"["ABACD", "BCEFD"], ["ABCD", "AABB"]"#, "[9, 4]"),
    (r#"["AA"], ["B"]"#, "[-1]"),
    (r#"["AGZ", "BSSS"], ["ASA", "BGZ"]"#, "[4, 6]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["AB"], ["BCB"]"#,
            about: pick(
                "A letter that is on no key comes between two that can be typed.",
                "입력할 수 있는 두 문자 사이에 자판에 없는 문자가 있습니다.",
            ),
        },
        Trap {
            input: r#"["A"], ["B", "A"]"#,
            about: pick(
                "A word that cannot be typed is followed by one that can.",
                "입력할 수 없는 문자열 다음에 입력할 수 있는 문자열이 옵니다.",
            ),
        },
        Trap {
            input: r#"["ABZA", "ZA"], ["A", "Z"]"#,
            about: pick(
                "`A` is cheapest on the first key, which has it twice, and `Z` on the last.",
                "`A`는 이 문자가 두 번 들어 있는 첫 키에서, `Z`는 마지막 키에서 가장 적게 누릅니다.",
            ),
        },
    ]
}

/// Here n is the number of keys or that of targets, whichever is greater.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n);
    let (keys, targets) = rng.either_order(n, other);
    let alphabet = rng.one_of(&["ABC", "ABCYZ", "ABCYZ", UPPER]);
    // Many keys would have every letter between them, so one is often left off.
    let on_keys = if rng.one_in(3) {
        alphabet.replace(&rng.word(1, alphabet), "")
    } else {
        alphabet.into()
    };
    (words(keys, &on_keys, rng), words(targets, alphabet, rng))
}

fn words(count: usize, alphabet: &str, rng: &mut Rng) -> Vec<String> {
    let longest = rng.ceiling(count, 100);
    let lengths = rng.list(count, 1..=longest);
    let word = |length| rng.word(length, alphabet);
    lengths.into_iter().map(word).collect()
}

/// The only `Z` ends the last key. That is the longest search, and the largest answer: 10,000.
fn last_letter_of_all(n: usize, rng: &mut Rng) -> Input {
    let mut keymap: Vec<_> = (0..n).map(|_| rng.word(n, &UPPER[..25])).collect();
    keymap[n - 1].replace_range(n - 1.., "Z");
    (keymap, vec!["Z".repeat(n); n])
}

classic! {
    number: 160_586;
    title: "대충 만든 자판";
    level: 1;
    solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<Option<usize>>;
    approaches: [press_until_found if keymap.len() <= 50, table_of_letters];
    exam_exponent: Some(2);
    size: keymap.len().max(targets.len()), in 1..=100;
    size_name: pick("length of the longer list", "긴 쪽 배열의 길이");
    shapes: [last_letter_of_all];
    timed_up_to: 50;
    draws: |n| match n { ..=5 => 200, 6..=12 => 40, _ => 5 };
}
