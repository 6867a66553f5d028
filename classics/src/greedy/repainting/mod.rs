//! # Repainting
//!
//! A wall has the sections 1 to `n`, and `section` lists those that need paint, from left
//! to right. One stroke of the roller paints `m` neighbouring sections, all on the wall.
//! Any section may be painted, and more than once. Return the fewest strokes that paint
//! all of those listed.
//!
//! ## Hints
//!
//! 1. With up to 100,000 sections, you cannot try the combinations of strokes. Is there a
//!    section for which one place of the roller is plainly the best?
//!
//! 2. Nothing to the left of the first bare section needs paint, so start a stroke exactly
//!    there. Go through `section` once, and remember only how far the paint reaches.
//!
//! ## Which to use
//!
//! Write `leftmost-first`. `every-set-of-strokes` can take a wall of only about twenty
//! sections, and is there to check that the greedy choice is right.

pub mod cases;

/// Try every set of places for the roller, and keep the smallest that paints enough.
///
/// O(2ⁿ n²) time, O(1) space, where n is the length of the wall.
fn every_set_of_strokes(n: usize, m: usize, section: &[usize]) -> usize {
    let places = n - m + 1;
    // The lowest bit of a set stands for the stroke that starts at section 1.
    let starts = |set: usize| (1..=places).filter(move |start| (set >> (start - 1)) & 1 == 1);
    let paints = |set, bare| starts(set).any(|start| (start..start + m).contains(bare));
    (0..1 << places)
        .filter(|&set| section.iter().all(|bare| paints(set, bare)))
        .map(|set| starts(set).count())
        .min()
        .expect("all the strokes together paint the whole wall")
}

/// Start each stroke at the leftmost section that is still bare.
///
/// Some stroke must paint that section, and of those, the one that starts there reaches
/// furthest right. If it would stick out of the wall, it can be pushed back in and
/// still paint the same sections, so the length of the wall does not matter.
///
/// O(s) time, O(1) space, where s is the length of `section`.
fn leftmost_first(_n: usize, m: usize, section: &[usize]) -> usize {
    let mut painted_up_to = 0;
    let mut strokes = 0;
    for &bare in section {
        if bare > painted_up_to {
            painted_up_to = bare + m - 1;
            strokes += 1;
        }
    }
    strokes
}
