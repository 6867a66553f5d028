//! # LRU cache
//!
//! The `cities` are looked up in order, ignoring case. One that is in the cache takes time 1.
//! Any other takes 5, and is put in. The cache holds `cacheSize` cities, and drops the one that
//! has gone unused the longest. Return the total time.
//!
//! ## Hints
//!
//! 1. There are up to 100,000 lookups, but the cache holds at most 30 cities. With room for
//!    two, which city goes when `c` comes after `a`, `b`, `a`? What must you remember to
//!    know that?
//!
//! 2. Keep the cache as a queue in order of last use. On a hit, take the city out; hit or
//!    miss, add it at the back; and drop the front if there are too many.
//!
//! ## Which to use
//!
//! Write `queue-by-last-use`, since 30 names are quickly searched. `map-of-last-uses` makes
//! a hit cheaper, and suits input that mostly hits. `look-back` is too slow, and is there
//! to check them.

pub mod cases;

use std::collections::{HashMap, HashSet, VecDeque};

/// Look back from each city, and count the different ones since it last came.
///
/// It is still in the cache if they are fewer than the cache holds.
///
/// O(n²) time, O(n) space, where n is the length of `cities`.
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

/// Keep a map from each cached city to the turn in which it was last used.
///
/// A hit only changes that number. When the map is too full, the city with the smallest
/// number goes, and finding it takes a look at all of them.
///
/// O(n c) time, O(c) space, where n is the length of `cities` and c is `cacheSize`.
fn map_of_last_uses(cache_size: usize, cities: &[String]) -> usize {
    let mut last_use = HashMap::new();
    let mut time = 0;
    for (now, city) in cities.iter().enumerate() {
        let is_hit = last_use.insert(city.to_lowercase(), now).is_some();
        time += if is_hit { 1 } else { 5 };
        if last_use.len() > cache_size {
            let oldest = *last_use.values().min().expect("a city");
            last_use.retain(|_, &mut then| then != oldest);
        }
    }
    time
}

/// Keep the cache as a queue, from the longest unused to the latest.
///
/// Hit or miss, the city ends up at the back. Adding it first and dropping the front only
/// afterwards makes a cache of size 0 no special case. Searching 30 names needs no map.
///
/// O(n c) time, O(c) space, where n is the length of `cities` and c is `cacheSize`.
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
