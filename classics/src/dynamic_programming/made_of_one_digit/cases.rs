//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{every_expression, joined, sets_by_count};
use crate::prelude::*;

fn rules(check: &mut Rules, digit: i64, number: i64) {
    check.value("N", digit, 1..=9);
    check.value("number", number, 1..=32_000);
    check.assume(
        pick(
            "the answer does not depend on how a negative number is divided",
            "음수의 나눗셈을 어떻게 하든 답이 같습니다",
        ),
        || is_clear_cut(digit, number),
    );
}

/// Python's `-7 // 2` is -4, where other languages have -3. So a solution that keeps
/// negative values can also round a quotient up, and that sometimes saves a digit.
fn is_clear_cut(digit: i64, number: i64) -> bool {
    let mut made_with: Vec<HashSet<i64>> = vec![HashSet::new()];
    for count in 1..sets_by_count(digit, number).unwrap_or(9) {
        let mut values = HashSet::from([joined(digit, count)]);
        for on_left in 1..count {
            for left in &made_with[on_left] {
                for right in &made_with[count - on_left] {
                    let rounded_up = (left + right - 1) / right;
                    values.extend([
                        left + right,
                        left - right,
                        left * right,
                        left / right,
                        rounded_up,
                    ]);
                }
            }
        }
        values.retain(|&value| value > 0);
        made_with.push(values);
    }
    !made_with.iter().any(|values| values.contains(&number))
}

const EXAMPLES: &[Example] = &[("5, 12", "4"), ("2, 11", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, 5",
            about: pick(
                "The number is the digit itself, so one is enough.",
                "`number`가 `N`과 같으므로 한 번이면 됩니다.",
            ),
        },
        Trap {
            input: "5, 26",
            about: pick(
                "The shortest way, 5 * 5 + 5 / 5, joins two parts that each have an operation.",
                "가장 짧은 식 5 * 5 + 5 / 5는 양쪽이 모두 연산의 결과입니다.",
            ),
        },
        Trap {
            input: "9, 12345",
            about: pick(
                "It takes exactly 8 digits, as 999999 / (9 * 9), and passes through a value far above 32,000.",
                "999999 / (9 * 9)처럼 정확히 8번이 필요하고, 중간값이 32,000보다 훨씬 큽니다.",
            ),
        },
        Trap {
            input: "9, 24",
            about: pick(
                "The shortest way, 99 / (9 / ((9 + 9) / 9)), divides a part with fewer digits by one with more.",
                "가장 짧은 식 99 / (9 / ((9 + 9) / 9))는 `N`을 적게 쓴 쪽을 많이 쓴 쪽으로 나눕니다.",
            ),
        },
    ]
}

/// Here n is the length of `number`.
fn random(n: usize, rng: &mut Rng) -> Input {
    let lowest = joined(9, n - 1) + 1;
    let numbers = lowest..=joined(9, n).min(32_000);
    loop {
        // Most long numbers cannot be made at all, so start from some that can.
        let digit = rng.i64(1..=9);
        let mut part = |most| joined(digit, rng.usize(1..=most));
        let made = [
            part(5),
            part(3) * part(2) + part(2),
            part(4) * part(3) / part(1),
        ];
        let number = if rng.bool() {
            rng.one_of(&made)
        } else {
            rng.i64(numbers.clone())
        };
        if numbers.contains(&number) && is_clear_cut(digit, number) {
            return (digit, number);
        }
    }
}

/// The largest number of its length. Only the digit 8 can make 32,000.
fn largest(n: usize, _: &mut Rng) -> Input {
    (8, joined(9, n).min(32_000))
}

classic! {
    number: 42895;
    title: "N으로 표현";
    level: 3;
    solution(N: i64, number: i64) -> Option<usize>;
    approaches: [every_expression if number < 100, sets_by_count];
    exam_exponent: None;
    size: number.to_string().len(), in 1..=5;
    size_name: pick("digits of number", "number의 자릿수");
    shapes: [largest];
    draws: |n| match n { ..=2 => 200, 3 => 60, _ => 15 };
}
