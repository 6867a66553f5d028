//! # Largest expression
//!
//! `expression` has numbers from 0 to 999, joined by `+`, `-` and `*`. You may rank the
//! three operators in any order of precedence, with no two equal. Operators of one kind
//! are worked from left to right. Return the largest absolute value that it can have.
//!
//! ## Hints
//!
//! 1. The expression has at most 100 characters. How many rankings are there? And once one
//!    is fixed, which operator is worked last?
//!
//! 2. Try all six. The weakest operator is worked last, so split the text at it, evaluate
//!    each piece in the same way with the other operators, and combine them from the left.
//!
//! ## Which to use
//!
//! Write `split-at-the-weakest`, which needs no tokeniser. `strongest-first` is as good at
//! this size. `two-stacks` is the one to extend to brackets or operators of equal rank.

pub mod cases;

const OPERATORS: [char; 3] = ['+', '-', '*'];

/// Each goes from the weakest operator to the strongest.
const RANKINGS: [&str; 6] = ["+-*", "+*-", "-+*", "-*+", "*+-", "*-+"];

/// Work out the operators one at a time, the strongest first, as on paper.
///
/// O(n²) time, O(n) space, where n is the length of the expression.
fn strongest_first(expression: &str) -> u64 {
    let mut prize = 0;
    for ranking in RANKINGS {
        let (mut numbers, mut operators) = tokens(expression);
        for strongest in ranking.chars().rev() {
            while let Some(place) = operators.iter().position(|&other| other == strongest) {
                let right = numbers.remove(place + 1);
                numbers[place] = apply(numbers[place], operators.remove(place), right);
            }
        }
        prize = prize.max(numbers[0].unsigned_abs());
    }
    prize
}

fn tokens(expression: &str) -> (Vec<i64>, Vec<char>) {
    let numbers = expression
        .split(OPERATORS)
        .map(|digits| digits.parse().expect("a number"));
    let operators = expression.chars().filter(|sign| OPERATORS.contains(sign));
    (numbers.collect(), operators.collect())
}

/// Read from left to right, and let each operator wait on a stack until its turn.
///
/// Its turn comes when one arrives that is no stronger, or at the end. This is the
/// shunting-yard algorithm, which also turns an expression into postfix form.
///
/// O(n) time, O(n) space, where n is the length of the expression.
fn two_stacks(expression: &str) -> u64 {
    let (numbers, operators) = tokens(expression);
    let mut prize = 0;
    for ranking in RANKINGS {
        let (mut values, mut waiting) = (Vec::new(), Vec::new());
        for (place, &number) in numbers.iter().enumerate() {
            let next = operators.get(place).copied();
            // The end has the rank `None`, which is below every operator's.
            let rank = next.and_then(|operator| ranking.find(operator));
            let mut value = number;
            while let Some(operator) = waiting.pop_if(|top: &mut char| ranking.find(*top) >= rank) {
                value = apply(values.pop().expect("a left side"), operator, value);
            }
            values.push(value);
            waiting.extend(next);
        }
        prize = prize.max(values[0].unsigned_abs());
    }
    prize
}

/// Split the text at the weakest operator, and evaluate the pieces in the same way.
///
/// The pieces have only stronger operators, so they are worked out first, as if they were
/// in brackets. Results never go back into the text, where a minus sign would be ambiguous.
///
/// O(n) time, O(1) space, where n is the length of the expression.
fn split_at_the_weakest(expression: &str) -> u64 {
    let prizes = RANKINGS.map(|ranking| evaluate(expression, ranking).unsigned_abs());
    prizes.into_iter().max().expect("six rankings")
}

fn evaluate(expression: &str, ranking: &str) -> i64 {
    let Some(weakest) = ranking.chars().next() else {
        return expression.parse().expect("a number");
    };
    expression
        .split(weakest)
        .map(|piece| evaluate(piece, &ranking[1..]))
        .reduce(|left, right| apply(left, weakest, right))
        .expect("a piece")
}

fn apply(left: i64, operator: char, right: i64) -> i64 {
    match operator {
        '+' => left + right,
        '-' => left - right,
        _ => left * right,
    }
}
