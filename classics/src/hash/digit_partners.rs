//! # 131128 · 숫자 짝꿍 · level 1
//!
//! `X` and `Y` are long numbers, given as text. Pair equal digits, one from each,
//! using no digit twice. Return, as text, the largest number that takes one digit
//! from each pair, or `"-1"` if there is no pair.
//!
//! `X`와 `Y`는 문자열로 주어지는 긴 수입니다. 양쪽에서 같은 숫자를 하나씩 골라 짝을 짓습니다(한 번
//! 짝지은 숫자는 다시 쓸 수 없습니다). 짝마다 숫자 하나를 써서 만들 수 있는 가장 큰 수를 문자열로
//! 구합니다. 짝이 하나도 없으면 `"-1"`이 답입니다.

use crate::prelude::*;

/// Look for each digit of one number in the other, and cross it out there.
///
/// O(n²) time, O(n) space.
fn cross_out(x: &str, y: &str) -> String {
    let mut unpaired: Vec<char> = y.chars().collect();
    let mut shared = Vec::new();
    for digit in x.chars() {
        if let Some(place) = unpaired.iter().position(|&other| other == digit) {
            shared.push(unpaired.remove(place));
        }
    }
    shared.sort_unstable();
    match shared.last() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => shared.iter().rev().collect(),
    }
}

/// Count each of the ten digits in both numbers, and take the smaller count.
///
/// Where a digit stands does not matter, so ten counts say all there is to know.
/// Writing the digits from 9 down needs no sorting. The result stays text: it can
/// have millions of digits, which no integer type holds.
///
/// O(n) time, O(n) space.
fn count_digits(x: &str, y: &str) -> String {
    let mut partner = String::new();
    for digit in ["9", "8", "7", "6", "5", "4", "3", "2", "1", "0"] {
        let pairs = x.matches(digit).count().min(y.matches(digit).count());
        partner += &digit.repeat(pairs);
    }
    if partner.is_empty() {
        "-1".into()
    } else if partner.starts_with('0') {
        "0".into()
    } else {
        partner
    }
}

fn rules(check: &mut Rules, x: &str, y: &str) {
    for (name, number) in [("X", x), ("Y", y)] {
        check.letters(name, [number], DIGITS);
        check.length(name, number.len(), 3..=3_000_000);
    }
    check.promise(
        "neither number starts with 0",
        "두 수 모두 0으로 시작하지 않습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""1000", "2000""#,
        english: "Only zeros are shared, and three of them are written as one.",
        korean: "공통인 숫자가 0뿐이면 몇 개이든 0 하나로 써야 합니다.",
    },
    Trap {
        input: r#""12345678901234567890", "98765432109876543210""#,
        english: "The answer has 20 digits, too many to pass through a 64-bit number.",
        korean: "답이 20자리여서 64비트 수로 바꾸면 값이 망가집니다.",
    },
];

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
    solution(X: String, Y: String) -> String;
    approaches: [cross_out if X.len() <= 5000, count_digits];
    size: X.len().max(Y.len()), in 3..=3_000_000;
    shapes: [opposite_orders];
}
