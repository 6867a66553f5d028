//! The rules of the input, and the inputs that solutions are tried on.

use super::{OPERATORS, RANKINGS, split_at_the_weakest, strongest_first, two_stacks};
use crate::prelude::*;

fn rules(check: &mut Rules, expression: &str) {
    check.letters("expression", [expression], "0123456789+-*");
    check.length("expression", expression.len(), 3..=100);
    let operands = || expression.split(OPERATORS);
    check.promise(
        pick(
            "expression is two or more numbers from 0 to 999, with one operator between each two",
            "expression은 0 이상 999 이하의 수 두 개 이상을 사이마다 연산자 하나로 이은 것입니다",
        ),
        || {
            let is_operand = |digits| number_of(digits).is_some_and(|number| number <= 999);
            operands().count() >= 2 && operands().all(is_operand)
        },
    );
    check.promise(
        pick(
            "under every ranking, no value on the way or at the end is beyond ±(2^63 - 1)",
            "어떤 우선순위로 계산해도 중간값과 결과의 절댓값은 2^63 - 1 이하입니다",
        ),
        || fits_in_bits(expression, 63),
    );
    check.assume(
        pick(
            "no number has a needless 0 in front",
            "수 앞에 불필요한 0이 붙지 않습니다",
        ),
        || operands().all(|digits| digits == "0" || !digits.starts_with('0')),
    );
}

/// Whether every value on the way, under every ranking, is smaller in size than 2^`bits`.
fn fits_in_bits(expression: &str, bits: u32) -> bool {
    RANKINGS
        .iter()
        .all(|ranking| value_below(1 << bits, expression, ranking).is_some())
}

fn value_below(limit: i128, expression: &str, ranking: &str) -> Option<i128> {
    let Some(weakest) = ranking.chars().next() else {
        return expression.parse().ok();
    };
    let mut pieces = expression
        .split(weakest)
        .map(|piece| value_below(limit, piece, &ranking[1..]));
    let first = pieces.next()??;
    pieces.try_fold(first, |left, right| {
        let value = match weakest {
            '+' => left + right?,
            '-' => left - right?,
            _ => left * right?,
        };
        (value.abs() < limit).then_some(value)
    })
}

const EXAMPLES: &[Example] = &[
    (r#""100-200*300-500+20""#, "60420"),
    (r#""50*6-3*2""#, "300"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""999*999*999*999""#,
            about: pick(
                "The answer does not fit in an `int`.",
                "답이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: r#""1-2-3""#,
            about: pick(
                "One operator comes twice in a row, and the result is negative.",
                "같은 연산자가 연달아 나오고 결과가 음수입니다.",
            ),
        },
        Trap {
            input: r#""1-9*1-9""#,
            about: pick(
                "The best ranking multiplies two negative values.",
                "가장 좋은 우선순위에서는 음수끼리 곱하게 됩니다.",
            ),
        },
        Trap {
            input: r#""0*0""#,
            about: pick(
                "The shortest expression, whose only value is 0.",
                "가장 짧은 수식이고 값은 0뿐입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let operators = rng.one_of(&["+-*", "+-*", "+-*", "+--**", "+-", "+*", "-*", "-", "*"]);
    let prefers_one_digit = rng.bool();
    let mut expression = String::new();
    while expression.len() < n {
        // A number either ends the expression, or leaves room for an operator and a digit.
        let room = n - expression.len();
        let mut widths = vec![1, 2, 3];
        widths.retain(|&width| width + 2 <= room || width == room && room < n);
        let width = if prefers_one_digit {
            widths[0]
        } else {
            rng.one_of(&widths)
        };
        let (lowest, highest) = [(0, 9), (10, 99), (100, 999)][width - 1];
        expression += &rng.usize(lowest..=highest).to_string();
        if width < room {
            expression += &rng.word(1, operators);
        }
    }
    // Half of them stay exact in JavaScript too.
    let bits = rng.one_of(&[53, 63]);
    while !fits_in_bits(&expression, bits) {
        let products: Vec<usize> = expression
            .match_indices('*')
            .map(|(place, _)| place)
            .collect();
        let place = rng.one_of(&products);
        expression.replace_range(place..=place, rng.one_of(&["+", "-"]));
    }
    expression
}

/// The answer comes within 4% of 2^63, and is odd, so a `double` cannot hold it.
fn largest_prize(n: usize, _: &mut Rng) -> Input {
    let longest = format!("9{}{}", "*999".repeat(6), "*1".repeat(38));
    longest[..n].trim_end_matches('*').into()
}

classic! {
    number: 67257;
    title: "[카카오 인턴] 수식 최대화";
    level: 2;
    solution(expression: String) -> u64;
    approaches: [strongest_first, two_stacks, split_at_the_weakest];
    exam_exponent: Some(1);
    size: expression.len(), in 3..=100;
    shapes: [largest_prize];
    draws: |n| if n <= 12 { 150 } else { 60 };
    too_wide_for_javascript: !fits_in_bits(expression, 53);
}
