//! # LRU cache
//!
//! The `cities` are looked up in order, ignoring case. One that is in the cache takes time 1.
//! Any other takes 5, and is put in. The cache holds `cacheSize` cities, and drops the one that
//! has gone unused the longest. Return the total time.

pub mod cases;

use std::collections::{HashSet, VecDeque};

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
