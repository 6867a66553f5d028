//! # Stock prices
//!
//! `prices` holds a share's price in each second. For each second, return how many
//! seconds pass until the price is first lower than it was then, or until the last
//! second if it never is.
//!
//! ## Hints
//!
//! 1. With 100,000 prices that never fall, looking ahead from each second takes five
//!    billion steps. When a new price comes, which earlier seconds get their answer?
//!
//! 2. Among the seconds that have seen no fall yet, a later one never has a lower price.
//!    Keep their indices on a stack, and pop while the top's price is above the new one.
//!
//! ## Which to use
//!
//! Write `rising-stack`, which is linear on any prices. `look-ahead` is quick only if
//! prices soon fall, and is quadratic if they keep rising.

pub mod cases;

/// From each second, look ahead for a lower price.
///
/// O(n²) time, O(n) space, where n is the number of prices.
fn look_ahead(prices: &[usize]) -> Vec<usize> {
    let last = prices.len() - 1;
    let held_for = |second: usize| {
        let fall = (second..=last).find(|&later| prices[later] < prices[second]);
        fall.unwrap_or(last) - second
    };
    (0..=last).map(held_for).collect()
}

/// Keep the seconds whose price has not fallen yet on a stack.
///
/// Their prices never go down from bottom to top, since a lower price pops all higher
/// ones before it is pushed. So the seconds for which a new price is a fall are all at
/// the top. Each second is pushed once and popped at most once.
///
/// O(n) time, O(n) space, where n is the number of prices.
fn rising_stack(prices: &[usize]) -> Vec<usize> {
    // Each holds to the end, unless a fall is found.
    let mut held_for: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(second) = waiting.pop_if(|&mut second| prices[second] > price) {
            held_for[second] = now - second;
        }
        waiting.push(now);
    }
    held_for
}
