//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_choice, falling_stack, largest_in_reach};
use crate::prelude::*;

fn rules(check: &mut Rules, number: &str, k: usize) {
    check.letters("number", [number], DIGITS);
    check.length("number", number.len(), 2..=1_000_000);
    check.value(
        "k",
        k,
        up_to("number.length - 1", 1..=number.len().saturating_sub(1)),
    );
    check.assume(
        pick(
            "number does not start with 0",
            "number는 0으로 시작하지 않습니다",
        ),
        || !number.starts_with('0'),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""1924", 2"#, r#""94""#),
    (r#""1231234", 3"#, r#""3234""#),
    (r#""4177252841", 4"#, r#""775841""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""4321", 2"#,
            about: pick(
                "The digits never rise, so the removals must come off the end.",
                "숫자가 커지는 곳이 없으므로 뒤에서부터 지워야 합니다.",
            ),
        },
        Trap {
            input: r#""9929", 1"#,
            about: pick(
                "Two equal digits stand side by side, and both stay.",
                "같은 숫자 두 개가 나란히 있고, 둘 다 답에 남습니다.",
            ),
        },
        Trap {
            input: r#""1000", 1"#,
            about: pick(
                "The best digit within reach can be a 0.",
                "고를 수 있는 가장 큰 숫자가 0일 수도 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["01", "123", "089", DIGITS, DIGITS]);
    (
        rng.word(1, &alphabet[1..]) + &rng.word(n - 1, alphabet),
        rng.usize(1..n),
    )
}

/// With no 9 to stop at, looking for the largest digit in reach reads all of it.
fn falling(n: usize, _: &mut Rng) -> Input {
    let digits = (0..n).map(|place| (8 - 8 * place / n).to_string());
    (digits.collect(), n / 2)
}

classic! {
    number: 42883;
    title: "큰 수 만들기";
    level: 2;
    solution(number: String, k: usize) -> String;
    approaches: [every_choice if number.len() <= 10, largest_in_reach if number.len() <= 2000, falling_stack];
    exam_exponent: Some(1);
    size: number.len(), in 2..=1_000_000;
    shapes: [falling];
}
