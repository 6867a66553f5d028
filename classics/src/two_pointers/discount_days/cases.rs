//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_afresh, sliding_window};
use crate::prelude::*;

fn rules(check: &mut Rules, want: &[String], number: &[usize], discount: &[String]) {
    check.length("want", want.len(), 1..=10);
    check.each("number[i]", number, 1..=10);
    check.promise(
        pick(
            "number is as long as want, and adds up to 10",
            "number는 want와 길이가 같고 합이 10입니다",
        ),
        || number.len() == want.len() && number.iter().sum::<usize>() == 10,
    );
    check.length("discount", discount.len(), 10..=100_000);
    for (name, products) in [("want[i]", want), ("discount[i]", discount)] {
        check.letters(name, products, LOWER);
        check.lengths(name, products.iter().map(String::len), 1..=12);
    }
    check.assume(
        pick("want has no repeats", "want에는 중복이 없습니다"),
        || (1..want.len()).all(|index| !want[..index].contains(&want[index])),
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["banana", "apple", "rice", "pork", "pot"], [3, 2, 2, 2, 1], ["chicken", "apple", "apple", "banana", "rice", "apple", "pork", "banana", "pork", "rice", "pot", "banana", "apple", "banana"]"#,
        "3",
    ),
    (
        r#"["apple"], [10], ["banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana"]"#,
        "0",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a"], [10], ["a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]"#,
            about: pick(
                "There are exactly ten days, so the first window is also the last.",
                "날짜가 정확히 열흘이어서 첫 구간이 곧 마지막 구간입니다.",
            ),
        },
        Trap {
            input: r#"["a", "b"], [9, 1], ["b", "b", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]"#,
            about: pick(
                "Every day offers something wanted, but only one window has the right amounts.",
                "날마다 원하는 제품을 할인하지만 수량까지 맞는 구간은 하나뿐입니다.",
            ),
        },
        Trap {
            input: r#"["constructor"], [10], ["constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor"]"#,
            about: pick(
                "The product is named `constructor`, a key that every JavaScript object already has.",
                "제품 이름이 `constructor`인데, JavaScript의 객체에는 이 키가 처음부터 들어 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.one_of(&[1, 2, 2, 3, 5, 10]);
    // The last name is not wanted. Some of these names begin or end with others.
    let names: Vec<_> = rng
        .distinct(kinds + 1, 0..=30)
        .into_iter()
        .map(name_of)
        .collect();
    let mut basket: Vec<usize> = (0..kinds)
        .chain(rng.list(10 - kinds, 0..=kinds - 1))
        .collect();
    let count = |kind| basket.iter().filter(|&&item| item == kind).count();
    let number = (0..kinds).map(count).collect();
    // The basket over and over suits every day, so some days are changed.
    rng.shuffle(&mut basket);
    let changes_one_in = rng.one_of(&[4, 12, 40]);
    let offer = |day: usize| {
        let is_changed = rng.one_in(changes_one_in);
        names[if is_changed {
            rng.usize(..=kinds)
        } else {
            basket[day % 10]
        }]
        .clone()
    };
    let discount = (0..n).map(offer).collect();
    (names[..kinds].to_vec(), number, discount)
}

/// Nearly every product is new, so counts that have fallen to 0 pile up.
fn many_products(n: usize, _: &mut Rng) -> Input {
    let want = (0..10).map(name_of).collect();
    (want, vec![1; 10], (0..n).rev().map(name_of).collect())
}

/// Every run of ten days suits, and the longest names differ only in their last letter.
fn every_run_suits(n: usize, _: &mut Rng) -> Input {
    let product = |day: usize| "z".repeat(11) + &name_of(day % 10);
    let want = (0..10).map(product).collect();
    (want, vec![1; 10], (0..n).map(product).collect())
}

classic! {
    number: 131_127;
    title: "할인 행사";
    level: 2;
    solution(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize;
    approaches: [count_afresh, sliding_window];
    exam_exponent: Some(1);
    size: discount.len(), in 10..=100_000;
    shapes: [many_products, every_run_suits];
    untested_by_site: want.iter().any(|product| product == "constructor");
}
