//! # 148653 · 마법의 엘리베이터 · level 2
//!
//! An elevator's buttons move it up or down by 1, 10, 100 or any other power of ten,
//! but never below floor 0. Return the fewest presses from floor `storey` to floor 0.
//!
//! 엘리베이터의 버튼을 누르면 1, 10, 100처럼 10의 거듭제곱만큼 오르내리고, 0층 아래로는 가지
//! 않습니다. `storey`층에서 0층까지 가려면 버튼을 최소 몇 번 눌러야 하는지 구합니다.

use crate::prelude::*;

/// Clear the last digit both by going down and by going up, and keep the better.
///
/// Only the buttons ±1 change the last digit. Once it is 0, the same problem is left
/// with one digit fewer.
///
/// O(2^digits) time, O(digits) space.
fn both_ways(storey: usize) -> usize {
    if storey <= 1 {
        return storey;
    }
    let (higher, digit) = (storey / 10, storey % 10);
    let down = digit + both_ways(higher);
    let up = 10 - digit + both_ways(higher + 1);
    down.min(up)
}

/// Round each digit to the nearer ten, and let the next digit decide for a 5.
///
/// Going up adds 1 to the next digit, which changes the rest by at most one press.
/// For any digit but 5, the nearer way saves two presses or more, so it wins. For a
/// 5, the carry helps if the next digit is 5 or more, since that one then goes up too.
///
/// O(digits) time, O(1) space.
fn round_each_digit(storey: usize) -> usize {
    let (mut rest, mut presses) = (storey, 0);
    while rest > 0 {
        let digit = rest % 10;
        rest /= 10;
        if digit > 5 || (digit == 5 && rest % 10 >= 5) {
            presses += 10 - digit;
            rest += 1;
        } else {
            presses += digit;
        }
    }
    presses
}

fn rules(check: &mut Rules, storey: usize) {
    check.value("storey", storey, 1..=100_000_000);
}

const EXAMPLES: &[Example] = &[("16", "6"), ("2554", "16")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "555",
        english: "From a 5 it is as far up as down, and here going up makes the next digits cheaper.",
        korean: "5에서는 올라가나 내려가나 같지만, 여기서는 올라가야 윗자리에서 이득을 봅니다.",
    },
    Trap {
        input: "45",
        english: "Here a 5 is better cleared downwards.",
        korean: "여기서는 5에서 내려가는 편이 낫습니다.",
    },
    Trap {
        input: "999",
        english: "The carry runs through every digit, and makes a new one in front.",
        korean: "올림이 모든 자리를 지나 맨 앞에 새 자리를 만듭니다.",
    },
    Trap {
        input: "100000000",
        english: "The highest floor is the only one with nine digits.",
        korean: "가장 높은 층만 아홉 자리입니다.",
    },
];

/// Here n is the number of digits.
fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["04559", "456", DIGITS]);
    let digits = rng.word(1, "123456789") + &rng.word(n - 1, alphabet);
    digits.parse().expect("digits")
}

classic! {
    solution(storey: usize) -> usize;
    approaches: [both_ways, round_each_digit];
    size: storey.to_string().len(), in 1..=8;
    shapes: [];
}
