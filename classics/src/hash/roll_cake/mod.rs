//! # Roll cake
//!
//! `topping` lists the kinds of topping along a cake. A cut between two toppings is
//! fair if both pieces have equally many different kinds. Return the number of fair
//! cuts.
//!
//! ## Hints
//!
//! 1. With a million toppings, counting both pieces afresh for every cut is too slow. How
//!    do the pieces of one cut differ from those of the next?
//!
//! 2. Just one topping passes from the right piece to the left. Keep a set of the left
//!    piece's kinds and a hash map of the right piece's counts, and drop a kind when its
//!    count reaches 0.
//!
//! ## Which to use
//!
//! Write `move-the-knife`. Kinds go up to only 10,000, so arrays can stand in for its set
//! and map, and are faster. `every-cut` is too slow.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// Make every cut, and count the kinds on both pieces afresh.
///
/// O(n²) time, O(n) space, where n is the number of toppings.
fn every_cut(topping: &[usize]) -> usize {
    let kinds = |piece: &[usize]| piece.iter().collect::<HashSet<_>>().len();
    (1..topping.len())
        .filter(|&cut| kinds(&topping[..cut]) == kinds(&topping[cut..]))
        .count()
}

/// Move the knife from left to right, handing over one topping at a time.
///
/// Two neighbouring cuts differ by one topping. The left piece only gains, so a set
/// will do. The right piece loses, and must know when the last of a kind has gone,
/// so it needs counts.
///
/// O(n) time, O(n) space, where n is the number of toppings.
fn move_the_knife(topping: &[usize]) -> usize {
    let mut left = HashSet::new();
    let mut right: HashMap<usize, usize> = HashMap::new();
    for &kind in topping {
        *right.entry(kind).or_default() += 1;
    }
    let mut fair_cuts = 0;
    for &kind in topping {
        left.insert(kind);
        match right[&kind] {
            1 => right.remove(&kind),
            count => right.insert(kind, count - 1),
        };
        if left.len() == right.len() {
            fair_cuts += 1;
        }
    }
    fair_cuts
}
