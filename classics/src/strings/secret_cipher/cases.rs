//! The rules of the input, and the inputs that solutions are tried on.

use super::{shorter_alphabet, step_by_step};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str, skip: &str, index: usize) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 5..=50);
    check.letters("skip", [skip], LOWER);
    check.length("skip", skip.len(), 1..=10);
    check.promise(
        pick(
            "no letter of skip is in s",
            "skip에 있는 글자는 s에 없습니다",
        ),
        || !skip.chars().any(|letter| s.contains(letter)),
    );
    check.value("index", index, 1..=20);
}

const EXAMPLES: &[Example] = &[(r#""aukks", "wbqd", 5"#, r#""happy""#)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""zzzzz", "ab", 1"#,
            about: pick(
                "Right after wrapping round from `z` come two skipped letters in a row.",
                "`z`에서 `a`로 돌아가자마자 건너뛸 글자가 두 개 연달아 나옵니다.",
            ),
        },
        Trap {
            input: r#""zzzzz", "abcdefghij", 20"#,
            about: pick(
                "Only 16 letters are counted, so 20 places wrap round the alphabet twice.",
                "세는 글자가 16개뿐이어서 20칸을 가는 동안 `z`에서 `a`로 두 번 넘어갑니다.",
            ),
        },
        Trap {
            input: r#""vwxya", "z", 1"#,
            about: pick(
                "`z` itself is skipped, so `y` is followed by `a`.",
                "`z`를 건너뛰므로 `y` 다음이 `a`입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // The letters round the end of the alphabet make runs, some of which cross it.
    let pool = rng.one_of(&[LOWER, "uvwxyzabcdef"]);
    let length = rng.usize(1..=10);
    let skip = if rng.one_in(8) {
        // The statement does not say that the letters of `skip` differ.
        rng.word(length, pool)
    } else {
        rng.shuffled(pool.chars())[..length].iter().collect()
    };
    let others = LOWER.replace(|letter| skip.contains(letter), "");
    let furthest = rng.one_of(&[3, 20, 20]);
    (rng.word(n, &others), skip, rng.usize(1..=furthest))
}

/// The most places and the most skipped letters, from near the end of the alphabet.
fn longest_moves(n: usize, rng: &mut Rng) -> Input {
    (rng.word(n, "uvwxyz"), "jihgfedcba".into(), 20)
}

/// The statement allows this, but the site accepts files that crash on it.
fn repeats_a_letter(skip: &str) -> bool {
    skip.chars().any(|letter| skip.matches(letter).count() > 1)
}

classic! {
    number: 155_652;
    title: "둘만의 암호";
    level: 1;
    solution(s: String, skip: String, index: usize) -> String;
    approaches: [step_by_step, shorter_alphabet];
    exam_exponent: Some(1);
    size: s.len(), in 5..=50;
    shapes: [longest_moves];
    untested_by_site: repeats_a_letter(skip);
}
