//! # Binary trees as numbers
//!
//! To write a binary tree as a number, add dummy nodes below it until every level is full. Then
//! read the nodes in order (left subtree, root, right subtree), with 1 for a real node and 0
//! for a dummy, as the digits of a binary number. For each of `numbers`, return 1 if some
//! tree gives it, and otherwise 0.
//!
//! ## Hints
//!
//! 1. A number up to 10¹⁵ has at most 50 binary digits, so you can look at each. 42 is `101010`,
//!    but no full tree has six nodes. Which digit is the root?
//!
//! 2. Add zeros in front until there are 1, 3, 7, 15, … digits. Then the middle one is the root,
//!    and the two halves are its subtrees. Check by recursion that there is no 1 below a 0.
//!
//! ## Which to use
//!
//! Write `split-at-the-root`. `parent-of-each-bit` needs neither a string nor recursion, but
//! its arithmetic is harder to get right.

pub mod cases;

/// Check that the parent of each 1 is a 1 too, finding it from the bit's place.
///
/// Count the places from 1 at the right. Leaves are at odd places, their parents at odd
/// multiples of 2, and so on. So a place is an odd multiple of some power of two, and its
/// parent is that far to one side: the side on which an odd multiple of twice as much lies.
///
/// O(n b) time, O(n) space, where n is the count of numbers and b their length in bits.
fn parent_of_each_bit(numbers: &[u64]) -> Vec<usize> {
    let is_tree = |number: u64| {
        let is_real = |place: u32| number >> (place - 1) & 1 == 1;
        let length = number.ilog2() + 1;
        let root = 1 << length.ilog2();
        (1..=length)
            .filter(|&place| place != root && is_real(place))
            .all(|place| {
                let reach = 1 << place.trailing_zeros();
                let parent = if place / reach % 4 == 1 {
                    place + reach
                } else {
                    place - reach
                };
                is_real(parent)
            })
    };
    numbers
        .iter()
        .map(|&number| usize::from(is_tree(number)))
        .collect()
}

/// Pad the digits to a full tree, and check the two halves on either side of the root.
///
/// Only the shortest padding can work: with one more level, the root would be one of
/// the added zeros.
///
/// O(n b) time, O(n + b) space, where n is the count of numbers and b their length in bits.
fn split_at_the_root(numbers: &[u64]) -> Vec<usize> {
    let answer = |number: &u64| {
        let digits = format!("{number:b}");
        let nodes = (digits.len() + 1).next_power_of_two() - 1;
        usize::from(is_subtree(format!("{digits:0>nodes$}").as_bytes()))
    };
    numbers.iter().map(answer).collect()
}

fn is_subtree(digits: &[u8]) -> bool {
    let root = digits.len() / 2;
    if digits[root] == b'0' {
        // Below a dummy there are only dummies.
        return !digits.contains(&b'1');
    }
    digits.len() == 1 || (is_subtree(&digits[..root]) && is_subtree(&digits[root + 1..]))
}
