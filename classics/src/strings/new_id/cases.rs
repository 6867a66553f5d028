//! The rules of the input, and the inputs that solutions are tried on.

use super::{one_pass, step_by_step};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""a.!....b""#,
            about: pick(
                "Five dots come together only after the `!` is gone, and they all become one.",
                "`!`를 지운 뒤에야 마침표 다섯 개가 이어지고, 이 다섯 개가 하나로 줄어야 합니다.",
            ),
        },
        Trap {
            input: r#""a,/:<>?@[]^b""#,
            about: pick(
                "All these symbols must go, but in a regular expression `+-_` is a range that covers them.",
                "모두 지워야 하는 특수문자인데, 정규식의 대괄호 안에 `+-_`라고 쓰면 ASCII 순서의 범위가 되어 이 문자들까지 포함됩니다.",
            ),
        },
        Trap {
            input: r#""!""#,
            about: pick(
                "Nothing is left by the time that the first and last characters are looked at.",
                "첫 글자와 마지막 글자를 확인할 때 이미 문자열이 비어 있습니다.",
            ),
        },
    ]
}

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
    number: 72410;
    title: "신규 아이디 추천";
    level: 1;
    solution(new_id: String) -> String;
    approaches: [one_pass, step_by_step];
    exam_exponent: Some(1);
    size: new_id.len(), in 1..=1000;
    shapes: [run_of_dots];
}
