//! # Jump and teleport
//!
//! Start at 0. Jumping forward costs 1 for each square, and teleporting to twice the
//! present position is free. Return the least that it costs to get to `n`.
//!
//! ## Hints
//!
//! 1. `n` can be 1,000,000,000, too many positions to visit one by one. What can the last
//!    move have been if you end on 13? And if you end on 12?
//!
//! 2. Only a jump can end on an odd position, and an even one is best reached by teleport.
//!    Go greedily backwards from `n`: halve if it is even, and pay 1 if it is odd.
//!
//! ## Which to use
//!
//! Write `halve-backwards`. `ones-in-binary` is the same sum in one line, for whoever sees
//! the binary digits in it. `every-position` needs a table of a billion costs for the
//! largest `n`, but its first few entries show the pattern.

pub mod cases;

/// Work out the cost of every position up to `n`, from the two ways to reach it.
///
/// O(n) time, O(n) space, where n is the position to get to.
fn every_position(n: usize) -> usize {
    let mut cost = vec![0; n + 1];
    for position in 1..=n {
        cost[position] = cost[position - 1] + 1;
        if position % 2 == 0 {
            cost[position] = cost[position].min(cost[position / 2]);
        }
    }
    cost[n]
}

/// Count the ones of `n` in binary.
///
/// A teleport appends a 0 to the position in binary, and a jump of one square adds at
/// most one 1. So each 1 of `n` costs a jump, and a jump right after the teleport that
/// makes its place is enough. The library counts the ones of a machine word in a few
/// steps.
///
/// O(1) time, O(1) space.
fn ones_in_binary(n: usize) -> usize {
    n.count_ones() as usize
}

/// Go backwards from `n`, halving whenever the position is even.
///
/// An odd position can only be reached by a jump. Two squares jumped after a teleport
/// could be one jumped before it, so an even position is best reached by teleport.
/// This counts the ones of `n` in binary.
///
/// O(log n) time, O(1) space, where n is the position to get to.
fn halve_backwards(n: usize) -> usize {
    let (mut position, mut cost) = (n, 0);
    while position > 0 {
        cost += position % 2;
        position /= 2;
    }
    cost
}
