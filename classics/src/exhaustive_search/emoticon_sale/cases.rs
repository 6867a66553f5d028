//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_sale, four_bills};
use crate::prelude::*;

fn rules(check: &mut Rules, users: &[[usize; 2]], emoticons: &[usize]) {
    check.length("users", users.len(), 1..=100);
    check.column("users", users, 0, 1..=40);
    check.column("users", users, 1, 100..=1_000_000);
    check.length("emoticons", emoticons.len(), 1..=7);
    check.each("emoticons[i]", emoticons, 100..=1_000_000);
    check.promise(
        pick(
            "users[i][1] and emoticons[i] are multiples of 100",
            "users[i][1]과 emoticons[i]는 100의 배수입니다",
        ),
        || {
            users
                .iter()
                .map(|[_, limit]| limit)
                .chain(emoticons)
                .all(|price| price % 100 == 0)
        },
    );
}

const EXAMPLES: &[Example] = &[
    ("[[40, 10000], [25, 10000]], [7000, 9000]", "[1, 5400]"),
    (
        "[[40, 2900], [23, 10000], [11, 5200], [5, 5900], [40, 3100], [27, 9200], [32, 6900]], [1300, 1500, 1600, 4900]",
        "[4, 13860]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[40, 600]], [1000]",
            about: pick(
                "The cut is exactly the user's rate, and the bill exactly their limit.",
                "할인율이 사용자의 기준 비율과 같고, 구매 비용도 기준 가격과 정확히 같습니다.",
            ),
        },
        Trap {
            input: "[[30, 1000]], [700]",
            about: pick(
                "Nobody can be made to subscribe. The best price is 70% of 700, which is not exact in floating point.",
                "가입자를 만들 수 없고, 가장 좋은 가격인 700원의 70%는 실수로 계산하면 오차가 생깁니다.",
            ),
        },
        Trap {
            input: "[[1, 900], [40, 1000]], [1000]",
            about: pick(
                "The only sale that wins a subscriber sells nothing.",
                "가입자가 생기는 유일한 할인율에서는 판매액이 0입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Bills in whole thousands or hundreds often meet a limit exactly.
    let (step, most) = rng.one_of(&[(100, 10), (100, 100), (1000, 3), (1000, 10), (100, 10_000)]);
    let emoticons: Vec<_> = (0..n).map(|_| step * rng.usize(1..=most)).collect();
    let highest = (emoticons.iter().sum::<usize>() / 100 + 1).min(10_000);
    let most_users = if n <= 3 {
        rng.one_of(&[2, 4, 8, 8, 100])
    } else {
        8
    };
    let users = (0..rng.usize(1..=most_users)).map(|_| {
        let rate = if rng.bool() {
            rng.usize(1..=40)
        } else {
            10 * rng.usize(1..=4)
        };
        [rate, 100 * rng.usize(1..=highest)]
    });
    (users.collect(), emoticons)
}

/// A hundred users who stay just under the highest limit, for the largest sales.
fn largest_sales(n: usize, _: &mut Rng) -> Input {
    (
        vec![[1, 1_000_000]; 100],
        vec![(11_111 / n).min(10_000) * 100; n],
    )
}

/// The only subscriber costs sales of about 60,000,000: that user needs every cut to be 10%,
/// and the other 99 buy only at 40%.
fn costly_subscriber(n: usize, rng: &mut Rng) -> Input {
    let price = 1000 / n * 1000;
    let mut users = vec![[40, 1_000_000]; 100];
    users[rng.usize(..100)] = [10, n * price / 10 * 9];
    (users, vec![price; n])
}

/// A hundred different users, and the highest prices.
fn dearest(n: usize, rng: &mut Rng) -> Input {
    let users = (0..100).map(|_| [rng.usize(1..=40), 100 * rng.usize(1..=10_000)]);
    (users.collect(), vec![1_000_000; n])
}

classic! {
    number: 150_368;
    title: "이모티콘 할인행사";
    level: 2;
    solution(users: Vec<[usize; 2]>, emoticons: Vec<usize>) -> [usize; 2];
    approaches: [every_sale if users.len() <= 8 || emoticons.len() <= 5, four_bills];
    exam_exponent: None;
    size: emoticons.len(), in 1..=7;
    shapes: [largest_sales, costly_subscriber, dearest];
    timed_up_to: 5;
    draws: |n| match n { ..=3 => 200, 4 => 60, 5 => 20, _ => 3 };
}
