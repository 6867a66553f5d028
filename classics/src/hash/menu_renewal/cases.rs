//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_combinations, shared_by_two};
use crate::prelude::*;

fn rules(check: &mut Rules, orders: &[String], course: &[usize]) {
    check.length("orders", orders.len(), 2..=20);
    check.letters("orders[i]", orders, UPPER);
    check.lengths("orders[i]", orders.iter().map(String::len), 2..=10);
    check.promise(
        pick(
            "no order has a dish twice",
            "한 주문에 같은 메뉴가 두 번 나오지 않습니다",
        ),
        || {
            orders
                .iter()
                .all(|order| order.chars().all(|dish| order.matches(dish).count() == 1))
        },
    );
    check.length("course", course.len(), 1..=10);
    check.each("course[i]", course, 2..=10);
    check.promise("course[i] < course[i + 1]", || {
        course.is_sorted_by(|a, b| a < b)
    });
    check.promise(
        pick(
            "the answer has at least one menu",
            "답에는 코스요리가 하나 이상 있습니다",
        ),
        || most_shared(orders) >= course[0],
    );
}

/// The most dishes that two guests have in common.
fn most_shared(orders: &[String]) -> usize {
    let mut most = 0;
    for (guest, first) in orders.iter().enumerate() {
        for second in &orders[..guest] {
            most = most.max(first.matches(|dish| second.contains(dish)).count());
        }
    }
    most
}

const EXAMPLES: &[Example] = &[
    (
        r#"["ABCFG", "AC", "CDE", "ACDE", "BCFG", "ACDEH"], [2, 3, 4]"#,
        r#"["AC", "ACDE", "BCFG", "CDE"]"#,
    ),
    (
        r#"["ABCDE", "AB", "CD", "ADE", "XYZ", "XYZ", "ACD"], [2, 3, 5]"#,
        r#"["ACD", "AD", "ADE", "CD", "XYZ"]"#,
    ),
    (r#"["XYZ", "XWY", "WXA"], [2, 3, 4]"#, r#"["WX", "XY"]"#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["AB", "BA"], [2]"#,
            about: pick(
                "Two guests name the same dishes in different orders.",
                "두 손님이 같은 메뉴를 서로 다른 순서로 주문했습니다.",
            ),
        },
        Trap {
            input: r#"["AB", "AB", "AB", "CD", "CD"], [2]"#,
            about: pick(
                "Two sets were each ordered by several guests, but one by more.",
                "두 명 이상이 주문한 조합이 둘이고, 주문한 손님 수는 서로 다릅니다.",
            ),
        },
        Trap {
            input: r#"["ABC", "AB"], [2, 3, 10]"#,
            about: pick(
                "Only one guest ordered three dishes, and nobody ordered ten.",
                "메뉴 3개를 주문한 손님은 한 명뿐이고, 10개를 주문한 손님은 없습니다.",
            ),
        },
        Trap {
            input: r#"["ABC", "ABC"], [2, 3]"#,
            about: pick(
                "Three sets tie, and the longer menu belongs between the shorter ones.",
                "세 조합의 주문 수가 같고, 사전 순으로 긴 코스가 짧은 코스들 사이에 옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    loop {
        let kinds = rng.one_of(&[3, 4, 5, 6, 7, 8, 11, 26]);
        let dishes = rng.shuffled('A'..='Z');
        let mut order = |_| {
            let length = rng.usize(2..=kinds.min(10));
            let places = rng.distinct(length, 0..=kinds - 1);
            places.iter().map(|&place| dishes[place]).collect()
        };
        let orders: Vec<String> = (0..n).map(&mut order).collect();
        let largest = rng.one_of(&[4, kinds.min(10), 10]);
        let sizes = rng.usize(1..largest);
        let course = rng.ascending(sizes, 2..=largest);
        if most_shared(&orders) >= course[0] {
            return (orders, course);
        }
    }
}

/// Everyone orders the same ten dishes, so all 1,013 sets of two or more tie.
fn all_alike(n: usize, rng: &mut Rng) -> Input {
    let orders = (0..n).map(|_| String::from_iter(rng.shuffled('Q'..='Z')));
    (orders.collect(), (2..=10).collect())
}

/// Full orders from all 26 dishes, which make the most different sets.
fn all_dishes(n: usize, rng: &mut Rng) -> Input {
    let mut orders: Vec<String> = (1..n)
        .map(|_| rng.shuffled('A'..='Z')[..10].iter().collect())
        .collect();
    orders.push(orders[0].clone());
    (orders, (2..=10).collect())
}

classic! {
    number: 72411;
    title: "메뉴 리뉴얼";
    level: 2;
    solution(orders: Vec<String>, course: Vec<usize>) -> Vec<String>;
    approaches: [shared_by_two, count_combinations];
    exam_exponent: Some(1);
    size: orders.len(), in 2..=20;
    shapes: [all_alike, all_dishes];
    draws: |n| if n <= 5 { 150 } else { 25 };
}
