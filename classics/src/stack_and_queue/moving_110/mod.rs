//! # Moving 110
//!
//! `s` holds strings of 0s and 1s. A move cuts three consecutive digits `110` out of a string and puts
//! them back anywhere in it. For each string, return the first in dictionary order that any
//! number of moves can make.
//!
//! ## Hints
//!
//! 1. There can be a million digits, so you cannot search the string afresh after each move. Cutting
//!    out one `110` can make another. What can a string look like when none is left?
//!
//! 2. Two 1s in a row can then come only after the last 0. Cut out every `110` in one pass with a
//!    stack, and put them all back just after the last 0, or in front if there is none.
//!
//! ## Which to use
//!
//! Write `cut-with-a-stack`. `every-move` can take only short strings, and is there to check
//! that the place is right.

pub mod cases;

use std::collections::BTreeSet;

/// Make every string that moves can reach, and take the first.
///
/// O(n³ · 2ⁿ) time, O(n · 2ⁿ) space, where n is the total length of the strings.
fn every_move(s: &[String]) -> Vec<String> {
    let first_reachable = |start: &String| {
        let mut reached = BTreeSet::from([start.clone()]);
        let mut to_try = vec![start.clone()];
        while let Some(digits) = to_try.pop() {
            for (cut, _) in digits.match_indices("110") {
                let rest = [&digits[..cut], &digits[cut + 3..]].concat();
                for place in 0..=rest.len() {
                    let moved = [&rest[..place], "110", &rest[place..]].concat();
                    if reached.insert(moved.clone()) {
                        to_try.push(moved);
                    }
                }
            }
        }
        reached.pop_first().expect("the string itself")
    };
    s.iter().map(first_reachable).collect()
}

/// Cut out every `110` with a stack, and put them all back after the last 0.
///
/// Up to its last 0, the rest is made of `0` and `10`, which both come before `110` in dictionary
/// order. After that it has only 1s, and `110` comes before `111`.
///
/// O(n) time, O(n) space, where n is the total length of the strings.
fn cut_with_a_stack(s: &[String]) -> Vec<String> {
    let rearranged = |digits: &String| {
        let mut rest = String::with_capacity(digits.len());
        for digit in digits.chars() {
            rest.push(digit);
            if rest.ends_with("110") {
                rest.truncate(rest.len() - 3);
            }
        }
        let cuts = (digits.len() - rest.len()) / 3;
        let place = rest.rfind('0').map_or(0, |last_zero| last_zero + 1);
        rest.insert_str(place, &"110".repeat(cuts));
        rest
    };
    s.iter().map(rearranged).collect()
}
