//! # Stickers
//!
//! Stickers are joined in a ring, and `sticker` holds the number on each. Peeling one off
//! tears its neighbours, which then cannot be taken. Return the largest sum that can be
//! peeled off. The ring may be a single sticker.
//!
//! ## Hints
//!
//! 1. There can be 100,000 stickers, so you can afford only a few passes. If they formed a
//!    straight strip, what would you need to know to decide on the last one? Which pair
//!    does the ring add?
//!
//! 2. The first and the last cannot both be taken, so solve a strip without one and a strip
//!    without the other. Along a strip, keep the best sum with the latest sticker peeled
//!    and the best with it skipped (dynamic programming).
//!
//! ## Which to use
//!
//! Write `two-strips`, and remember the ring of one. `every-choice` can take only about
//! twenty stickers, and is there to check it.

pub mod cases;

/// Try every choice of stickers in which no two are neighbours.
///
/// O(2ⁿ · n) time, O(1) space, where n is the number of stickers.
fn every_choice(sticker: &[usize]) -> usize {
    let count = sticker.len();
    let mut best = 0;
    for choice in 0..1_usize << count {
        let is_peeled = |place: usize| choice >> place & 1 == 1;
        let peeled = || (0..count).filter(|&place| is_peeled(place));
        // A lone sticker is not its own neighbour.
        if count == 1 || peeled().all(|place| !is_peeled((place + 1) % count)) {
            best = best.max(peeled().map(|place| sticker[place]).sum());
        }
    }
    best
}

/// Open the ring into a strip without the first sticker, and one without the last.
///
/// Any choice leaves one of those two, and so lies within one of the strips. Along a
/// strip, a sticker can be peeled only if the one before it was skipped.
///
/// O(n) time, O(1) space, where n is the number of stickers.
fn two_strips(sticker: &[usize]) -> usize {
    match sticker {
        // It is both the first and the last, so both strips would be empty.
        [only] => *only,
        _ => best_of_strip(&sticker[1..]).max(best_of_strip(&sticker[..sticker.len() - 1])),
    }
}

fn best_of_strip(strip: &[usize]) -> usize {
    // The best sums so far, with the latest sticker peeled and with it skipped.
    let (mut peeled, mut skipped) = (0, 0);
    for number in strip {
        (peeled, skipped) = (skipped + number, skipped.max(peeled));
    }
    peeled.max(skipped)
}
