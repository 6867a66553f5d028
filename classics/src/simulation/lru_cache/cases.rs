//! The rules of the input, and the inputs that solutions are tried on.

use super::{look_back, map_of_last_uses, queue_by_last_use};
use crate::prelude::*;

fn rules(check: &mut Rules, cache_size: usize, cities: &[String]) {
    check.value("cacheSize", cache_size, 0..=30);
    check.length("cities", cities.len(), 0..=100_000);
    check.letters("cities[i]", cities, &[UPPER, LOWER].concat());
    check.lengths("cities[i]", cities.iter().map(String::len), 1..=20);
}

const EXAMPLES: &[Example] = &[
    (
        r#"3, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "Jeju", "Pangyo", "Seoul", "NewYork", "LA"]"#,
        "50",
    ),
    (
        r#"3, ["Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul"]"#,
        "21",
    ),
    (
        r#"2, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"]"#,
        "60",
    ),
    (
        r#"5, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"]"#,
        "52",
    ),
    (r#"2, ["Jeju", "Pangyo", "NewYork", "newyork"]"#, "16"),
    (r#"0, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA"]"#, "25"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"2, ["a", "b", "a", "c", "a"]"#,
            about: pick(
                "A hit makes its city the latest, so the first to come in is not the first to go.",
                "캐시에서 찾은 도시는 가장 최근에 쓴 것이 되므로, 먼저 들어왔다고 먼저 버려지지 않습니다.",
            ),
        },
        Trap {
            input: r#"0, ["a", "a"]"#,
            about: pick(
                "A cache of size 0 does not even hold the city that just came.",
                "캐시 크기가 0이면 방금 조회한 도시도 남지 않습니다.",
            ),
        },
        Trap {
            input: r#"3, ["a", "b", "B", "b", "a"]"#,
            about: pick(
                "Hits come while the cache still has room, and must not take up more of it.",
                "캐시가 다 차기 전에 같은 도시가 또 나와도 자리를 더 차지하면 안 됩니다.",
            ),
        },
        Trap {
            input: r#"3, ["constructor"]"#,
            about: pick(
                "The city is named `constructor`, a key that every JavaScript object already has.",
                "도시 이름이 `constructor`인데, JavaScript의 객체에는 이 키가 처음부터 들어 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let cache_size = rng.usize(..=(1 + n / 3).min(30));
    // A few more cities than fit, so that there are both hits and misses.
    let known = cache_size + rng.usize(1..=2 + cache_size);
    // The list may be empty, but no size below 1 is ever asked for.
    let count = if n == 1 { rng.usize(..=1) } else { n };
    let city = |_| {
        let name = name_of(rng.usize(..known));
        rng.any_case(&name)
    };
    (cache_size, (0..count).map(city).collect())
}

/// The largest cache, the longest names, and never a hit.
fn all_different(n: usize, _: &mut Rng) -> Input {
    // From this number on, all names have five letters.
    let city = |number| "Z".repeat(15) + &name_of(475_254 + number);
    (30, (0..n).map(city).collect())
}

classic! {
    number: 17680;
    title: "[1차] 캐시";
    level: 2;
    solution(cacheSize: usize, cities: Vec<String>) -> usize;
    approaches: [look_back if cities.len() <= 2000, map_of_last_uses, queue_by_last_use];
    exam_exponent: Some(1);
    size: cities.len(), in 1..=100_000;
    shapes: [all_different];
    untested_by_site: cities.iter().any(|city| city == "constructor");
}
