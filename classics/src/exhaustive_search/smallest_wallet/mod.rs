//! # Smallest wallet
//!
//! Each row of `sizes` is a card's width and height. A card may be turned on its
//! side. Return the least area of a rectangular wallet into which each card fits.
//!
//! ## Hints
//!
//! 1. With 10,000 cards, you cannot try every way of turning them. Turn a few cards this
//!    way and that: do the wallet's longer side and its shorter side both change?
//!
//! 2. One side must be as long as the longest side of any card. Lay every card's long side
//!    along it, and only the short sides decide the other. One pass finds both.
//!
//! ## Which to use
//!
//! Write `long-side-across`. `every-turning` can take only about twenty cards, and is there
//! to check it.

pub mod cases;

/// Try both ways round for every card.
///
/// Each bit of `turned` says whether one card is on its side.
///
/// O(2ⁿ · n) time, O(1) space, where n is the number of cards.
fn every_turning(sizes: &[[usize; 2]]) -> usize {
    let mut least = usize::MAX;
    for turned in 0..1_usize << sizes.len() {
        let (mut width, mut height) = (0, 0);
        for (card, sides) in sizes.iter().enumerate() {
            let across = turned >> card & 1;
            width = width.max(sides[across]);
            height = height.max(sides[1 - across]);
        }
        least = least.min(width * height);
    }
    least
}

/// Lay every card with its long side across.
///
/// One side of the wallet must be as long as the longest side of any card. Every
/// other long side fits along it for free, which leaves only short sides to decide
/// the wallet's other side.
///
/// O(n) time, O(1) space, where n is the number of cards.
fn long_side_across(sizes: &[[usize; 2]]) -> usize {
    let (mut long, mut short) = (0, 0);
    for &[width, height] in sizes {
        long = long.max(width.max(height));
        short = short.max(width.min(height));
    }
    long * short
}
