//! # Defence game
//!
//! You have `n` soldiers, and `enemy[i]` enemies attack in round i + 1. Holding a round
//! costs a soldier for each enemy, or else one of your `k` shields. The game ends at the
//! first round that you cannot pay for. Return the most rounds that you can hold.
//!
//! ## Hints
//!
//! 1. With a million rounds, you cannot try both choices in each. If you knew the round at
//!    which you would stop, where would you have used the shields?
//!
//! 2. On the `k` largest rounds up to there. Keep those in a min-heap, and pay soldiers for
//!    whichever round drops out of it.
//!
//! ## Which to use
//!
//! Write `min-heap`. `search-the-answer` needs only a sort, which helps in JavaScript, where
//! there is no heap, but it does more work. `every-choice` is only a check.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Hold the first round with soldiers or with a shield, and keep the better.
///
/// O(2ʳ) time, O(r) space, where r is the number of rounds.
fn every_choice(n: usize, k: usize, enemy: &[usize]) -> usize {
    let Some((&first, later)) = enemy.split_first() else {
        return 0;
    };
    let with_soldiers = n.checked_sub(first).map(|n| 1 + every_choice(n, k, later));
    let with_shield = k.checked_sub(1).map(|k| 1 + every_choice(n, k, later));
    with_soldiers.max(with_shield).unwrap_or(0)
}

/// Binary search for the number of rounds, testing each guess with a sort.
///
/// Whoever can hold some rounds can hold fewer, so the test changes its mind only once.
///
/// O(r log² r) time, O(r) space, where r is the number of rounds.
fn search_the_answer(n: usize, k: usize, enemy: &[usize]) -> usize {
    let can_hold = |rounds: usize| {
        let mut attacks = enemy[..rounds].to_vec();
        attacks.sort_unstable();
        attacks.iter().rev().skip(k).sum::<usize>() <= n
    };
    let (mut held, mut too_many) = (0, enemy.len() + 1);
    while held + 1 < too_many {
        let middle = held.midpoint(too_many);
        if can_hold(middle) {
            held = middle;
        } else {
            too_many = middle;
        }
    }
    held
}

/// Keep the shields on the largest rounds so far, and pay for each that drops out.
///
/// The soldiers spent are then the fewest that can hold the rounds so far. So when they
/// run out, no plan holds that round.
///
/// O(r log k) time, O(k) space, where r is the number of rounds and k that of the shields.
fn min_heap(n: usize, k: usize, enemy: &[usize]) -> usize {
    let mut shielded = BinaryHeap::new();
    let mut spent = 0;
    for (held, &attack) in enemy.iter().enumerate() {
        shielded.push(Reverse(attack));
        if shielded.len() > k
            && let Some(Reverse(smallest)) = shielded.pop()
        {
            spent += smallest;
        }
        if spent > n {
            return held;
        }
    }
    enemy.len()
}
