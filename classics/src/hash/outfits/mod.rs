//! # Outfits
//!
//! Each row of `clothes` is a garment's name and its kind. An outfit has at most
//! one garment of each kind, and at least one in all. Return how many different
//! outfits there are.

pub mod cases;

use std::collections::HashMap;

/// Try every set of garments, and count those in which no kind is repeated.
///
/// O(2ⁿ · n²) time, O(n) space.
fn every_set(clothes: &[[String; 2]]) -> usize {
    let is_outfit = |worn: &usize| {
        let garments = (0..clothes.len()).filter(|garment| worn >> garment & 1 == 1);
        let kinds: Vec<_> = garments.map(|garment| &clothes[garment][1]).collect();
        (0..kinds.len()).all(|place| !kinds[..place].contains(&kinds[place]))
    };
    (1..1 << clothes.len()).filter(is_outfit).count()
}

/// Multiply the choices for each kind.
///
/// A kind with c garments gives c + 1 choices, since wearing none is one too. The
/// kinds do not affect each other, so their choices multiply. Exactly one of the
/// results wears nothing at all, and is taken off.
///
/// O(n) time, O(n) space.
fn product_of_counts(clothes: &[[String; 2]]) -> usize {
    let mut garments: HashMap<&String, usize> = HashMap::new();
    for [_, kind] in clothes {
        *garments.entry(kind).or_default() += 1;
    }
    garments.values().map(|count| count + 1).product::<usize>() - 1
}
