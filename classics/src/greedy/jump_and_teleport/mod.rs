//! # Jump and teleport
//!
//! Start at 0. Jumping forward costs 1 for each square, and teleporting to twice the
//! present position is free. Return the least that it costs to get to `n`.

pub mod cases;

/// Work out the cost of every position up to `n`, from the two ways to reach it.
///
/// O(n) time, O(n) space.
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

/// Go backwards from `n`, halving whenever the position is even.
///
/// An odd position can only be reached by a jump. Two squares jumped after a teleport
/// could be one jumped before it, so an even position is best reached by teleport.
/// This counts the ones of `n` in binary.
///
/// O(log n) time, O(1) space.
fn halve_backwards(n: usize) -> usize {
    let (mut position, mut cost) = (n, 0);
    while position > 0 {
        cost += position % 2;
        position /= 2;
    }
    cost
}
