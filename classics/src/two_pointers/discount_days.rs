//! # 131127 · 할인 행사 · level 2
//!
//! On day i, one item of the product `discount[i]` is on sale. You want `number[j]`
//! of each product `want[j]`, ten items in all. Return how many runs of ten days offer
//! exactly those.
//!
//! i번째 날에는 `discount[i]` 제품을 하나만 할인받을 수 있습니다. `want[j]` 제품을
//! `number[j]`개씩, 모두 열 개 사려고 합니다. 이것을 모두 할인받을 수 있는 연속한 열흘이 몇 가지인지
//! 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Count each wanted product afresh in every run of ten days.
///
/// O(100 n) time, O(1) space.
fn count_afresh(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let offers_all = |days: &&[String]| {
        let on_sale = |product| days.iter().filter(|&offer| offer == product).count();
        want.iter().map(on_sale).eq(number.iter().copied())
    };
    discount.windows(10).filter(offers_all).count()
}

/// Slide a window of ten days, counting the day that comes and the day that goes.
///
/// Two neighbouring windows share nine days. Keeping the number of wanted items that
/// the window covers makes each step cost the same, however wide the window is.
///
/// O(n) time, O(n) space.
fn sliding_window(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let wanted: HashMap<&String, usize> = want.iter().zip(number.iter().copied()).collect();
    let wanted = |product| wanted.get(product).copied().unwrap_or(0);
    let mut on_sale: HashMap<&String, usize> = HashMap::new();
    let (mut covered, mut good_days) = (0, 0);
    for (day, coming) in discount.iter().enumerate() {
        if day >= 10 {
            let going = &discount[day - 10];
            covered -= usize::from(on_sale[going] <= wanted(going));
            *on_sale.entry(going).or_default() -= 1;
        }
        *on_sale.entry(coming).or_default() += 1;
        covered += usize::from(on_sale[coming] <= wanted(coming));
        if covered == 10 {
            good_days += 1;
        }
    }
    good_days
}

fn rules(check: &mut Rules, want: &[String], number: &[usize], discount: &[String]) {
    check.length("want", want.len(), 1..=10);
    check.each("number[i]", number, 1..=10);
    check.promise(
        "number is as long as want, and adds up to 10",
        "number는 want와 길이가 같고 합이 10입니다",
        || number.len() == want.len() && number.iter().sum::<usize>() == 10,
    );
    check.length("discount", discount.len(), 10..=100_000);
    for (name, products) in [("want[i]", want), ("discount[i]", discount)] {
        check.letters(name, products, LOWER);
        check.lengths(name, products.iter().map(String::len), 1..=12);
    }
    check.assume(
        "want has no repeats",
        "want에는 중복이 없습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["a"], [10], ["a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]"#,
        english: "There are exactly ten days, so the first window is also the last.",
        korean: "날짜가 정확히 열흘이어서 첫 구간이 곧 마지막 구간입니다.",
    },
    Trap {
        input: r#"["a", "b"], [9, 1], ["b", "b", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]"#,
        english: "Every day offers something wanted, but only one window has the right amounts.",
        korean: "날마다 원하는 제품을 할인하지만 수량까지 맞는 구간은 하나뿐입니다.",
    },
    Trap {
        input: r#"["constructor"], [10], ["constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor", "constructor"]"#,
        english: "The product is named `constructor`, a key that every JavaScript object already has.",
        korean: "제품 이름이 `constructor`인데, JavaScript의 객체에는 이 키가 처음부터 들어 있습니다.",
    },
];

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
    solution(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize;
    approaches: [count_afresh, sliding_window];
    size: discount.len(), in 10..=100_000;
    shapes: [many_products, every_run_suits];
    untested_by_site: want.iter().any(|product| product == "constructor");
}
