//! # The kth line-up
//!
//! List all the ways in which the people 1 to `n` can stand in a line, in dictionary order.
//! Return the `k`th, counting from 1.
//!
//! ## Hints
//!
//! 1. Twenty people can line up in over 2 × 10¹⁸ ways, so you cannot list them. How many of
//!    the line-ups have person 1 at the front?
//!
//! 2. (n - 1)! do, and as many have each other person there. Divide `k - 1` by that: the
//!    quotient picks the first person, and the remainder is the same question for the rest.
//!
//! ## Which to use
//!
//! Write `skip-blocks`. `step-by-step` is only a check, for a small `k`.

pub mod cases;

/// Start from the first line-up, and step to the next one `k - 1` times.
///
/// The next one raises the last person who has a larger number behind, by as little as
/// it can, and puts those behind in rising order.
///
/// O(kn) time, O(n) space, where n and k are the parameters.
fn step_by_step(n: usize, k: u64) -> Vec<usize> {
    let mut line: Vec<usize> = (1..=n).collect();
    for _ in 1..k {
        let rise = line
            .windows(2)
            .rposition(|pair| pair[0] < pair[1])
            .expect("k ≤ n!");
        let larger = line
            .iter()
            .rposition(|&person| person > line[rise])
            .expect("a rise");
        line.swap(rise, larger);
        line[rise + 1..].reverse();
    }
    line
}

/// Fill each place by skipping whole blocks of line-ups that start with the same person.
///
/// Every person who is still waiting heads a block of the same size: the number of ways
/// to line up the others. The blocks come in the order of those people's numbers.
///
/// O(n²) time, O(n) space, where n is the number of people.
fn skip_blocks(n: usize, k: u64) -> Vec<usize> {
    let mut waiting: Vec<usize> = (1..=n).collect();
    let mut block: u64 = (1..=n as u64).product();
    let mut to_skip = k - 1;
    let mut line = Vec::new();
    while !waiting.is_empty() {
        block /= waiting.len() as u64;
        let blocks = usize::try_from(to_skip / block).expect("fewer than n");
        line.push(waiting.remove(blocks));
        to_skip %= block;
    }
    line
}
