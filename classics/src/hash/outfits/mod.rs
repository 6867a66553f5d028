//! # Outfits
//!
//! Each row of `clothes` is a garment's name and its kind. An outfit has at most
//! one garment of each kind, and at least one in all. Return how many different
//! outfits there are.
//!
//! ## Hints
//!
//! 1. Thirty garments make about a billion sets, too many to list. With two hats and one
//!    pair of glasses, does the hat that you wear change your choice of glasses?
//!
//! 2. Count wearing none of a kind as one more choice, and the kinds' choices simply
//!    multiply. Count each kind in a hash map, and leave out the one outfit of nothing at
//!    all.
//!
//! ## Which to use
//!
//! Write `product-of-counts`. `every-set` can take only about twenty garments, and is there
//! to check the formula.

pub mod cases;

use std::collections::HashMap;

/// Try every set of garments, and count those in which no kind is repeated.
///
/// O(2ⁿ · n²) time, O(n) space, where n is the number of garments.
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
/// results wears nothing at all, and is not counted.
///
/// O(n) time, O(n) space, where n is the number of garments.
fn product_of_counts(clothes: &[[String; 2]]) -> usize {
    let mut garments: HashMap<&String, usize> = HashMap::new();
    for [_, kind] in clothes {
        *garments.entry(kind).or_default() += 1;
    }
    garments.values().map(|count| count + 1).product::<usize>() - 1
}
