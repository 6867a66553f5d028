//! # 42577 · 전화번호 목록 · level 2 · efficiency tests
//!
//! `phone_book` holds different phone numbers. Return `false` if one of them is the
//! start of another, and `true` if none is.
//!
//! `phone_book`은 서로 다른 전화번호의 목록입니다. 다른 번호의 앞부분과 똑같은 번호가
//! 하나라도 있으면 `false`, 없으면 `true`가 답입니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Compare every number with every other.
///
/// O(n²) time, O(1) space.
fn every_pair(phone_book: &[String]) -> bool {
    let starts_another = |short: &String| {
        phone_book
            .iter()
            .any(|long| long != short && long.starts_with(short))
    };
    !phone_book.iter().any(starts_another)
}

/// Look each number's beginnings up in a set of all the numbers.
///
/// A number has a million others to be compared with, but at most 19 beginnings.
///
/// O(n) time, O(n) space.
fn set_of_numbers(phone_book: &[String]) -> bool {
    let numbers: HashSet<&str> = phone_book.iter().map(String::as_str).collect();
    let starts_with_another =
        |number: &String| (1..number.len()).any(|end| numbers.contains(&number[..end]));
    !phone_book.iter().any(starts_with_another)
}

/// Sort the numbers as text, and compare each with the next.
///
/// In a dictionary, all the words that start with `car` come straight after it. So
/// if any number starts with this one, the very next does.
///
/// O(n log n) time, O(n) space.
fn sorted_neighbours(phone_book: &[String]) -> bool {
    let mut numbers: Vec<&str> = phone_book.iter().map(String::as_str).collect();
    numbers.sort_unstable();
    !numbers.windows(2).any(|pair| pair[1].starts_with(pair[0]))
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["12", "312"]"#,
        english: "One number is inside the other, but not at its start.",
        korean: "한 번호가 다른 번호에 들어 있지만 맨 앞은 아닙니다.",
    },
    Trap {
        input: r#"["123", "5", "12"]"#,
        english: "The short number comes after the long one, and is not the shortest of all.",
        korean: "접두어인 번호가 긴 번호보다 뒤에 나오고, 가장 짧은 번호도 아닙니다.",
    },
    Trap {
        input: r#"["1", "2", "10"]"#,
        english: "Sorted by value or by length, the two that matter are not neighbours.",
        korean: "수의 크기나 길이로 정렬하면 접두어 관계인 두 번호가 이웃하지 않습니다.",
    },
    Trap {
        input: r#"["1", "23", "24"]"#,
        english: "Two numbers begin alike for as long as the shortest is, yet neither begins the other.",
        korean: "두 번호가 가장 짧은 번호의 길이만큼은 같지만 어느 쪽도 다른 쪽의 접두어는 아닙니다.",
    },
];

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
    solution(phone_book: Vec<String>) -> bool;
    approaches: [every_pair if phone_book.len() <= 2000, set_of_numbers, sorted_neighbours];
    size: phone_book.len(), in 1..=1_000_000;
    shapes: [same_length];
}
