//! The rules of the input, and the inputs that solutions are tried on.

use super::{digit_by_digit, sort_the_numbers, split_and_compare};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    let pieces = || s.split(' ').filter(|piece| !piece.is_empty());
    check.promise(
        pick(
            "s is two or more integers, separated by spaces",
            "s는 공백으로 구분된 둘 이상의 정수입니다",
        ),
        || pieces().count() >= 2 && pieces().all(is_integer),
    );
    check.assume(
        pick(
            "there is one space between two integers, and none at either end",
            "정수 사이의 공백은 하나이고, 양 끝에는 공백이 없습니다",
        ),
        || !s.split(' ').any(str::is_empty),
    );
    check.assume(
        pick(
            "each integer fits in 32 bits, and is written the usual way, not as +1, 01 or -0",
            "정수는 int 범위 안이고, +1, 01, -0 같은 표기는 없습니다",
        ),
        || {
            pieces().all(|piece| {
                piece
                    .parse::<i32>()
                    .is_ok_and(|number| number.to_string() == piece)
            })
        },
    );
}

fn is_integer(piece: &str) -> bool {
    let digits = piece.strip_prefix(['-', '+']).unwrap_or(piece);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

const EXAMPLES: &[Example] = &[
    (r#""1 2 3 4""#, r#""1 4""#),
    (r#""-1 -2 -3 -4""#, r#""-4 -1""#),
    (r#""-1 -1""#, r#""-1 -1""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""9 10 2""#,
            about: pick(
                "The numbers have one digit and two, so their order as text is not that of their values.",
                "한 자리 수와 두 자리 수가 섞여 있어서 문자열 순서와 크기 순서가 다릅니다.",
            ),
        },
        Trap {
            input: r#""3 2 1""#,
            about: pick(
                "Each number is the least so far, and the first is also the greatest.",
                "수가 나올 때마다 최솟값이 바뀌고, 첫 수는 최댓값이기도 합니다.",
            ),
        },
        Trap {
            input: r#""-5 0 -12 7""#,
            about: pick(
                "Negative numbers, zero and a positive number are mixed.",
                "음수, 0, 양수가 섞여 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let largest = rng.one_of(&[2, 9, 20, 20, 150, 150, 100_000, i32::MAX]);
    let (low, high) = rng.one_of(&[
        (-largest, largest),
        (-largest, largest),
        (0, largest),
        (-largest, 0),
    ]);
    written((0..n).map(|_| rng.i32(low..=high)))
}

/// Even the least is huge.
fn all_huge(n: usize, rng: &mut Rng) -> Input {
    written((0..n).map(|_| i32::MAX - rng.i32(0..=9)))
}

/// Even the greatest is far below zero.
fn all_far_below_zero(n: usize, rng: &mut Rng) -> Input {
    written((0..n).map(|_| i32::MIN + rng.i32(0..=9)))
}

fn written(numbers: impl Iterator<Item = i32>) -> String {
    let pieces: Vec<_> = numbers.map(|number| number.to_string()).collect();
    pieces.join(" ")
}

/// The statement gives no bound, but the site accepts files that start the least at 9,999
/// and the greatest at -9,999. These are the inputs on which such a start shows.
fn is_all_beyond_four_digits(s: &str) -> bool {
    let mut numbers = s.split(' ').flat_map(str::parse::<i32>);
    numbers.clone().all(|number| number > 9999) || numbers.all(|number| number < -9999)
}

classic! {
    number: 12939;
    title: "최댓값과 최솟값";
    level: 2;
    solution(s: String) -> String;
    approaches: [digit_by_digit, sort_the_numbers, split_and_compare];
    exam_exponent: Some(1);
    size: s.split(' ').count(), in 2..=1000;
    size_name: pick("integers in s", "s의 정수 개수");
    shapes: [all_huge, all_far_below_zero];
    untested_by_site: is_all_beyond_four_digits(s);
}
