//! # 42895 · N으로 표현 · level 3
//!
//! Write `number` with no digit but `N`, using brackets and the four operations.
//! Digits may stand together, as in 55, and a division drops its remainder. Return
//! the fewest digits that it takes, or -1 if that is more than 8.
//!
//! 숫자 `N`과 괄호, 사칙연산만으로 `number`를 나타냅니다. 55처럼 숫자를 붙여 써도 되고,
//! 나눗셈의 나머지는 버립니다. `N`을 최소 몇 번 써야 하는지 구하고, 8번을 넘으면 -1이
//! 답입니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Work out every expression of one digit, then of two, and so on.
///
/// Eight digits make some twelve million expressions.
///
/// O(16ⁿ for n digits) time, O(16ⁿ for n digits) space.
fn every_expression(digit: i64, number: i64) -> Option<usize> {
    (1..=8).find(|&count| values_of_all(digit, count).contains(&number))
}

fn values_of_all(digit: i64, count: usize) -> Vec<i64> {
    let mut values = vec![joined(digit, count)];
    for on_left in 1..count {
        let rights = values_of_all(digit, count - on_left);
        for left in values_of_all(digit, on_left) {
            for &right in &rights {
                values.extend([left + right, left - right, left * right]);
                values.extend(left.checked_div(right));
            }
        }
    }
    values
}

/// `count` digits side by side, such as 555.
fn joined(digit: i64, count: usize) -> i64 {
    (0..count).fold(0, |number, _| number * 10 + digit)
}

/// Keep the set of values that each count of digits can make.
///
/// An expression's last operation joins two smaller ones, whose counts add up to its
/// own. Only their values matter, and millions of expressions have but thousands of
/// values. Zero never helps, and a negative value can always be avoided by turning a
/// subtraction round, so only positive ones are kept.
///
/// O(4ⁿ for n digits) time, O(4ⁿ for n digits) space.
fn sets_by_count(digit: i64, number: i64) -> Option<usize> {
    let mut made_with: Vec<HashSet<i64>> = vec![HashSet::new()];
    for count in 1..=8 {
        let mut values = HashSet::from([joined(digit, count)]);
        for on_left in 1..count {
            for left in &made_with[on_left] {
                for right in &made_with[count - on_left] {
                    values.extend([left + right, left - right, left * right, left / right]);
                }
            }
        }
        if values.contains(&number) {
            return Some(count);
        }
        values.retain(|&value| value > 0);
        made_with.push(values);
    }
    None
}

fn rules(check: &mut Rules, digit: i64, number: i64) {
    check.value("N", digit, 1..=9);
    check.value("number", number, 1..=32_000);
    check.assume(
        "the answer does not depend on how a negative number is divided",
        "음수의 나눗셈을 어떻게 하든 답이 같습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "5, 5",
        english: "The number is the digit itself, so one is enough.",
        korean: "`number`가 `N`과 같으므로 한 번이면 됩니다.",
    },
    Trap {
        input: "5, 26",
        english: "The shortest way, 5 * 5 + 5 / 5, joins two parts that each have an operation.",
        korean: "가장 짧은 식 5 * 5 + 5 / 5는 양쪽이 모두 연산의 결과입니다.",
    },
    Trap {
        input: "9, 12345",
        english: "It takes exactly 8 digits, as 999999 / (9 * 9), and passes through a value far above 32,000.",
        korean: "999999 / (9 * 9)처럼 정확히 8번이 필요하고, 중간값이 32,000보다 훨씬 큽니다.",
    },
    Trap {
        input: "9, 24",
        english: "The shortest way, 99 / (9 / ((9 + 9) / 9)), divides a part with fewer digits by one with more.",
        korean: "가장 짧은 식 99 / (9 / ((9 + 9) / 9))는 `N`을 적게 쓴 쪽을 많이 쓴 쪽으로 나눕니다.",
    },
];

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
    solution(N: i64, number: i64) -> Option<usize>;
    approaches: [every_expression if number < 100, sets_by_count];
    size: number.to_string().len(), in 1..=5;
    shapes: [largest];
    draws: |n| match n { ..=2 => 200, 3 => 60, _ => 15 };
}
