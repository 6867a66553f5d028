//! # 42883 · 큰 수 만들기 · level 2
//!
//! Remove `k` of the digits of `number`, and keep the others in their order. Return
//! the largest number that can be left, as a string.
//!
//! `number`에서 숫자 `k`개를 지우고 나머지는 순서대로 둡니다. 이렇게 만들 수 있는 가장 큰
//! 수를 문자열로 구합니다.

use crate::prelude::*;

/// Try every choice of digits to keep.
///
/// All the results are equally long, so they compare as numbers do.
///
/// O(2ⁿ · n) time, O(n) space.
fn every_choice(number: &str, k: usize) -> String {
    let mut best = String::new();
    for kept in 0..1_usize << number.len() {
        let digits = number
            .char_indices()
            .filter(|(place, _)| kept >> place & 1 == 1);
        let left: String = digits.map(|(_, digit)| digit).collect();
        if left.len() == number.len() - k {
            best = best.max(left);
        }
    }
    best
}

/// Remove a digit as soon as a larger one follows it.
///
/// An earlier place outweighs all the later ones together. So the best single
/// removal is the first digit that is smaller than its successor, which moves up
/// into its place. The digits kept so far never rise, and only the last of them can
/// be that digit: they are a stack. If removals are left over, the digits fall all
/// the way, and the last ones are the cheapest to lose.
///
/// O(n) time, O(n) space.
fn falling_stack(number: &str, k: usize) -> String {
    let mut kept = String::new();
    let mut removals = k;
    for digit in number.chars() {
        while removals > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }
    kept.truncate(number.len() - k);
    kept
}

fn rules(check: &mut Rules, number: &str, k: usize) {
    check.letters("number", [number], DIGITS);
    check.length("number", number.len(), 2..=1_000_000);
    check.value(
        "k",
        k,
        up_to("number.length - 1", 1..=number.len().saturating_sub(1)),
    );
    check.assume(
        "number does not start with 0",
        "number는 0으로 시작하지 않습니다",
        || !number.starts_with('0'),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""1924", 2"#, r#""94""#),
    (r#""1231234", 3"#, r#""3234""#),
    (r#""4177252841", 4"#, r#""775841""#),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""4321", 2"#,
        english: "The digits never rise, so the removals must come off the end.",
        korean: "숫자가 커지는 곳이 없으므로 뒤에서부터 지워야 합니다.",
    },
    Trap {
        input: r#""9929", 1"#,
        english: "Two equal digits stand side by side, and both stay.",
        korean: "같은 숫자 두 개가 나란히 있고, 둘 다 답에 남습니다.",
    },
    Trap {
        input: r#""1000", 1"#,
        english: "The best digit within reach can be a 0.",
        korean: "고를 수 있는 가장 큰 숫자가 0일 수도 있습니다.",
    },
];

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
    solution(number: String, k: usize) -> String;
    approaches: [every_choice if number.len() <= 10, falling_stack];
    size: number.len(), in 2..=1_000_000;
    shapes: [falling];
}
