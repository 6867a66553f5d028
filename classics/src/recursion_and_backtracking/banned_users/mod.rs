//! # Banned users
//!
//! `user_id` lists different users. Each pattern of `banned_id` is the id of one of them,
//! with some characters hidden by a `*` each, and no user stands for two patterns. Return
//! how many sets of users the patterns could stand for. Sets that have the same users are
//! one, whichever pattern each user was given.
//!
//! ## Hints
//!
//! 1. With at most eight users, there are at most 40,320 ways to hand out the patterns. When
//!    do two of those ways ban the very same people?
//!
//! 2. When users only trade patterns. Give each pattern in turn a free user that fits, by
//!    backtracking, and collect the finished choices in a set, in a form that has no order.
//!
//! ## Which to use
//!
//! Write `backtracking`. `grow-the-sets` is as short and drops repeats at every step, so it
//! would still do for twenty users. `every-order` is handy in Python, which has `permutations`.

pub mod cases;

use std::collections::HashSet;

/// Put the users in every order, and lay the patterns against the first of them.
///
/// A list that fits is sorted, so that the same users always make the same list.
///
/// O(n! · n log n) time, O(2ⁿ · n) space, where n is the number of users.
fn every_order(user_id: &[String], banned_id: &[String]) -> usize {
    let mut lists = HashSet::new();
    let mut users: Vec<&str> = user_id.iter().map(String::as_str).collect();
    permute(&mut users, 0, &mut |order| {
        let is_match = order.iter().zip(banned_id).all(|(user, pattern)| {
            let is_right_at = |at| ["*", &user[at..=at]].contains(&&pattern[at..=at]);
            user.len() == pattern.len() && (0..user.len()).all(is_right_at)
        });
        if is_match {
            let mut list = order[..banned_id.len()].to_vec();
            list.sort_unstable();
            lists.insert(list);
        }
    });
    lists.len()
}

/// Calls `visit` with each order that leaves the first `fixed` users where they are.
fn permute<'a>(users: &mut [&'a str], fixed: usize, visit: &mut impl FnMut(&[&'a str])) {
    if fixed == users.len() {
        visit(users);
    }
    for next in fixed..users.len() {
        users.swap(fixed, next);
        permute(users, fixed + 1, visit);
        users.swap(fixed, next);
    }
}

/// Keep all the sets that the patterns so far could stand for, and add one pattern at a time.
///
/// The later patterns care only about who is taken, and not by which pattern. So equal sets
/// are merged at once. A set is a number with one bit for each user.
///
/// O(2ⁿ · n) time, O(2ⁿ) space, where n is the number of users.
fn grow_the_sets(user_id: &[String], banned_id: &[String]) -> usize {
    let mut sets = HashSet::from([0_u32]);
    for pattern in banned_id {
        let mut grown = HashSet::new();
        for (user, id) in user_id.iter().enumerate() {
            if fits(id, pattern) {
                let without_user = sets.iter().filter(|&set| set >> user & 1 == 0);
                grown.extend(without_user.map(|set| set | 1 << user));
            }
        }
        sets = grown;
    }
    sets.len()
}

/// Give each pattern in turn a free user that fits, and collect the finished sets.
///
/// A set is a number with one bit for each user. It is the same number in whatever order
/// the users were chosen, so a hash set counts it once.
///
/// O(n! · n) time, O(2ⁿ) space, where n is the number of users.
fn backtracking(user_id: &[String], banned_id: &[String]) -> usize {
    let mut sets = HashSet::new();
    choose(user_id, banned_id, 0, &mut sets);
    sets.len()
}

fn choose(user_id: &[String], patterns: &[String], chosen: u32, sets: &mut HashSet<u32>) {
    let Some((pattern, later_patterns)) = patterns.split_first() else {
        sets.insert(chosen);
        return;
    };
    for (user, id) in user_id.iter().enumerate() {
        if chosen >> user & 1 == 0 && fits(id, pattern) {
            choose(user_id, later_patterns, chosen | 1 << user, sets);
        }
    }
}

fn fits(id: &str, pattern: &str) -> bool {
    let mut pairs = id.bytes().zip(pattern.bytes());
    id.len() == pattern.len() && pairs.all(|(own, shown)| shown == b'*' || shown == own)
}
