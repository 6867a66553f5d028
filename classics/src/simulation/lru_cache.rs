//! # 17680 · `[1차] 캐시` · level 2
//!
//! The `cities` are looked up in order, ignoring case. One that is in the cache takes time 1.
//! Any other takes 5, and is put in. The cache holds `cacheSize` cities, and drops the one that
//! has gone unused the longest. Return the total time.
//!
//! `cities`를 대소문자 구분 없이 차례로 조회합니다. 캐시에 있으면 시간이 1 걸리고, 없으면 5가 걸린 뒤
//! 캐시에 들어갑니다. 캐시에는 `cacheSize`개까지 들어가며, 넘치면 가장 오래 쓰지 않은 도시를
//! 버립니다. 총 실행 시간을 구합니다.

use std::collections::{HashSet, VecDeque};

use crate::prelude::*;

/// Look back from each city, and count the different ones since it last came.
///
/// It is still in the cache if they are fewer than the cache holds.
///
/// O(n²) time, O(n) space.
fn look_back(cache_size: usize, cities: &[String]) -> usize {
    let names: Vec<String> = cities.iter().map(|city| city.to_uppercase()).collect();
    let is_hit = |now: usize| {
        let last_use = names[..now].iter().rposition(|name| *name == names[now]);
        last_use.is_some_and(|then| {
            names[then + 1..now].iter().collect::<HashSet<_>>().len() < cache_size
        })
    };
    (0..names.len())
        .map(|now| if is_hit(now) { 1 } else { 5 })
        .sum()
}

/// Keep the cache as a queue, from the longest unused to the latest.
///
/// Hit or miss, the city ends up at the back. Adding it first and dropping the front only
/// afterwards makes a cache of size 0 no special case. Searching 30 names needs no map.
///
/// O(n · cacheSize) time, O(cacheSize) space.
fn queue_by_last_use(cache_size: usize, cities: &[String]) -> usize {
    let mut cache = VecDeque::new();
    let mut time = 0;
    for city in cities {
        let name = city.to_lowercase();
        if let Some(place) = cache.iter().position(|cached| *cached == name) {
            cache.remove(place);
            time += 1;
        } else {
            time += 5;
        }
        cache.push_back(name);
        if cache.len() > cache_size {
            cache.pop_front();
        }
    }
    time
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"2, ["a", "b", "a", "c", "a"]"#,
        english: "A hit makes its city the latest, so the first to come in is not the first to go.",
        korean: "캐시에서 찾은 도시는 가장 최근에 쓴 것이 되므로, 먼저 들어왔다고 먼저 버려지지 않습니다.",
    },
    Trap {
        input: r#"0, ["a", "a"]"#,
        english: "A cache of size 0 does not even hold the city that just came.",
        korean: "캐시 크기가 0이면 방금 조회한 도시도 남지 않습니다.",
    },
    Trap {
        input: r#"3, ["a", "b", "B", "b", "a"]"#,
        english: "Hits come while the cache still has room, and must not take up more of it.",
        korean: "캐시가 다 차기 전에 같은 도시가 또 나와도 자리를 더 차지하면 안 됩니다.",
    },
    Trap {
        input: r#"3, ["constructor"]"#,
        english: "The city is named `constructor`, a key that every JavaScript object already has.",
        korean: "도시 이름이 `constructor`인데, JavaScript의 객체에는 이 키가 처음부터 들어 있습니다.",
    },
];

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
    solution(cacheSize: usize, cities: Vec<String>) -> usize;
    approaches: [look_back if cities.len() <= 2000, queue_by_last_use];
    size: cities.len(), in 1..=100_000;
    shapes: [all_different];
    untested_by_site: cities.iter().any(|city| city == "constructor");
}
