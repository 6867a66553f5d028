//! # Roll cake
//!
//! `topping` lists the kinds of topping along a cake. A cut between two toppings is
//! fair if both pieces have equally many different kinds. Return the number of fair
//! cuts.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// Make every cut, and count the kinds on both pieces afresh.
///
/// O(n²) time, O(n) space.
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
/// O(n) time, O(n) space.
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
