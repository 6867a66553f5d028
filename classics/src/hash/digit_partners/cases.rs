//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_digits, cross_out, merge_sorted};
use crate::prelude::*;

fn rules(check: &mut Rules, x: &str, y: &str) {
    for (name, number) in [("X", x), ("Y", y)] {
        check.letters(name, [number], DIGITS);
        check.length(name, number.len(), 3..=3_000_000);
    }
    check.promise(
        pick(
            "neither number starts with 0",
            "두 수 모두 0으로 시작하지 않습니다",
        ),
        || !x.starts_with('0') && !y.starts_with('0'),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""100", "2345""#, r#""-1""#),
    (r#""100", "203045""#, r#""0""#),
    (r#""100", "123450""#, r#""10""#),
    (r#""12321", "42531""#, r#""321""#),
    (r#""5525", "1255""#, r#""552""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""1000", "2000""#,
            about: pick(
                "Only zeros are shared, and three of them are written as one.",
                "공통인 숫자가 0뿐이면 몇 개이든 0 하나로 써야 합니다.",
            ),
        },
        Trap {
            input: r#""12345678901234567890", "98765432109876543210""#,
            about: pick(
                "The answer has 20 digits, too many to pass through a 64-bit number.",
                "답이 20자리여서 long 범위도 넘습니다.",
            ),
        },
    ]
}

/// Here n is the longer number's length.
fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["00012", "0059", DIGITS, DIGITS]);
    let lengths = [n, rng.usize(3.max(n / 2)..=n)];
    let [x, y] = lengths.map(|length| rng.word(1, "123456789") + &rng.word(length - 1, alphabet));
    rng.either_order(x, y)
}

/// Each digit's partner is at the far end of the other number.
fn opposite_orders(n: usize, _: &mut Rng) -> Input {
    let x = "1".repeat(n / 2) + &"2".repeat(n - n / 2);
    let y = x.chars().rev().collect();
    (x, y)
}

classic! {
    number: 131_128;
    title: "숫자 짝꿍";
    level: 1;
    solution(X: String, Y: String) -> String;
    approaches: [cross_out if X.len() <= 5000, merge_sorted, count_digits];
    exam_exponent: Some(1);
    size: X.len().max(Y.len()), in 3..=3_000_000;
    size_name: pick("longer length", "긴 쪽의 길이");
    shapes: [opposite_orders];
}
