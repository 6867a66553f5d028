//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_pair, set_of_numbers, sorted_neighbours};
use crate::prelude::*;

fn rules(check: &mut Rules, phone_book: &[String]) {
    check.length("phone_book", phone_book.len(), 1..=1_000_000);
    check.letters("phone_book[i]", phone_book, DIGITS);
    check.lengths("phone_book[i]", phone_book.iter().map(String::len), 1..=20);
    check.distinct("phone_book", phone_book);
}

const EXAMPLES: &[Example] = &[
    (r#"["119", "97674223", "1195524421"]"#, "false"),
    (r#"["123", "456", "789"]"#, "true"),
    (r#"["12", "123", "1235", "567", "88"]"#, "false"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["12", "312"]"#,
            about: pick(
                "One number is inside the other, but not at its start.",
                "한 번호가 다른 번호에 들어 있지만 맨 앞은 아닙니다.",
            ),
        },
        Trap {
            input: r#"["123", "5", "12"]"#,
            about: pick(
                "The short number comes after the long one, and is not the shortest of all.",
                "접두어인 번호가 긴 번호보다 뒤에 나오고, 가장 짧은 번호도 아닙니다.",
            ),
        },
        Trap {
            input: r#"["1", "2", "10"]"#,
            about: pick(
                "Sorted by value or by length, the two that matter are not neighbours.",
                "수의 크기나 길이로 정렬하면 접두어 관계인 두 번호가 이웃하지 않습니다.",
            ),
        },
        Trap {
            input: r#"["1", "23", "24"]"#,
            about: pick(
                "Two numbers begin alike for as long as the shortest is, yet neither begins the other.",
                "두 번호가 가장 짧은 번호의 길이만큼은 같지만 어느 쪽도 다른 쪽의 접두어는 아닙니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Start with numbers of which none begins another, and perhaps spoil one.
    let alphabet = rng.one_of(&["12", "012", DIGITS]);
    let tails = rng.one_of(&[1, 1, 3, 12]);
    let mut book = same_length(n, rng);
    // A start that they share, which may leave room for just one more digit.
    let room = 19 - book[0].len();
    let stem_length = rng.one_of(&[0, 0, 1, room - tails]);
    let stem = rng.word(stem_length, alphabet);
    for number in &mut book {
        let tail = rng.usize(0..=tails);
        *number = format!("{stem}{number}{}", rng.word(tail, alphabet));
    }
    if n > 1 && rng.bool() {
        let tail = rng.usize(1..=tails);
        book[0] = book[1].clone() + &rng.word(tail.min(20 - book[1].len()), alphabet);
    }
    rng.shuffled(book)
}

/// None begins another, so no search can stop early.
fn same_length(n: usize, rng: &mut Rng) -> Input {
    let width = n.to_string().len();
    let highest = (0..width).fold(0, |nines, _| nines * 10 + 9);
    let numbers = rng.distinct(n, 0..=highest);
    numbers
        .iter()
        .map(|number| format!("{number:0width$}"))
        .collect()
}

classic! {
    number: 42577;
    title: "전화번호 목록";
    level: 2;
    has_efficiency_tests: true;
    solution(phone_book: Vec<String>) -> bool;
    approaches: [every_pair if phone_book.len() <= 2000, set_of_numbers, sorted_neighbours];
    exam_exponent: Some(1);
    size: phone_book.len(), in 1..=1_000_000;
    shapes: [same_length];
}
