//! # Most gifts
//!
//! Each of `gifts` is `"A B"`, and says that A gave B a gift; both are in `friends`. A
//! friend's gift index is the number given minus the number received. Next month, of every
//! two friends, the one who gave the other more gets one gift. If they gave equally many,
//! or none, the one with the higher index gets it, and if those are equal too, neither
//! does. Return the most gifts that any one friend gets next month.
//!
//! ## Hints
//!
//! 1. Fifty friends make only 1,225 pairs, but there can be 10,000 records. Which numbers
//!    settle a pair, and must you read the records again for each?
//!
//! 2. Number the friends with a hash map. In one pass, fill a table of who gave whom how
//!    many, and a list of gift indices. Then each pair takes two comparisons.
//!
//! ## Which to use
//!
//! Write `table-of-gifts`. `count-each-time` follows the rules word for word, but reads
//! all the records for every pair.

pub mod cases;

use std::{cmp::Ordering, collections::HashMap};

/// For every two friends, count what the rules ask about in the records.
///
/// O(f² · n) time, O(n) space, where f is the number of friends and n that of gifts.
fn count_each_time(friends: &[String], gifts: &[String]) -> usize {
    let records: Vec<(&str, &str)> = gifts
        .iter()
        .filter_map(|gift| gift.split_once(' '))
        .collect();
    let between = |from: &str, to: &str| records.iter().filter(|&&gift| gift == (from, to)).count();
    let given = |name: &str| records.iter().filter(|gift| gift.0 == name).count();
    let received = |name: &str| records.iter().filter(|gift| gift.1 == name).count();
    let gets_one = |me: &str, other: &str| match between(me, other).cmp(&between(other, me)) {
        Ordering::Greater => true,
        Ordering::Less => false,
        // The two indices, with what is subtracted moved across so that nothing is negative.
        Ordering::Equal => given(me) + received(other) > given(other) + received(me),
    };
    let next_month = |me: &String| friends.iter().filter(|other| gets_one(me, other)).count();
    friends.iter().map(next_month).max().unwrap_or(0)
}

/// Count the gifts into a table once, and settle every pair from it.
///
/// Tuples compare by their first items, and by the second only on a tie, which is just
/// the rule. A friend ties with themselves on both, so that pair needs no exception.
///
/// O(f² + n) time, O(f²) space, where f is the number of friends and n that of gifts.
fn table_of_gifts(friends: &[String], gifts: &[String]) -> usize {
    let count = friends.len();
    let number: HashMap<&str, usize> = friends.iter().map(String::as_str).zip(0..).collect();
    let mut gave = vec![vec![0; count]; count];
    let mut gift_index = vec![0; count];
    for (giver, receiver) in gifts.iter().filter_map(|gift| gift.split_once(' ')) {
        let (giver, receiver) = (number[giver], number[receiver]);
        gave[giver][receiver] += 1;
        gift_index[giver] += 1;
        gift_index[receiver] -= 1;
    }
    let claim = |me: usize, other: usize| (gave[me][other], gift_index[me]);
    let next_month = |me| {
        (0..count)
            .filter(|&other| claim(me, other) > claim(other, me))
            .count()
    };
    (0..count).map(next_month).max().unwrap_or(0)
}
