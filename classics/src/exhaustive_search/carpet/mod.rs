//! # Carpet
//!
//! A rectangular carpet has a border one square wide, of `brown` squares, around
//! `yellow` squares. It is at least as wide as it is high. Return its width and its
//! height.
//!
//! ## Hints
//!
//! 1. At most 5,000 squares are brown, and 2,000,000 yellow. If you knew the height, could
//!    you tell the width, and how many squares are yellow?
//!
//! 2. Width times height is `brown + yellow`, and `(width - 2) * (height - 2)` is `yellow`.
//!    Try every height from 3 upwards that divides the area, until the second holds too.
//!
//! ## Which to use
//!
//! Write `try-each-height`, which tries at most about 1,250 heights and needs no algebra.
//! `quadratic-formula` is for numbers too large to loop over.

pub mod cases;

/// Solve the quadratic equation whose roots are the two sides.
///
/// The border gives their sum, as `2 · (width + height) - 4` counts each corner
/// once. All the squares give their product. And (w - h)² = (w + h)² - 4wh.
///
/// O(1) time, O(1) space.
fn quadratic_formula(brown: usize, yellow: usize) -> [usize; 2] {
    let (sum, product) = (brown / 2 + 2, brown + yellow);
    let difference = (sum * sum - 4 * product).isqrt();
    [sum.midpoint(difference), (sum - difference) / 2]
}

/// Try each height that divides the area, until the inside is right.
///
/// The area alone is not enough, since several rectangles have it. Going up from
/// the lowest height meets the wide carpet before the same one on its side.
///
/// O(√n) time, O(1) space, where n is the area, `brown + yellow`.
fn try_each_height(brown: usize, yellow: usize) -> [usize; 2] {
    let area = brown + yellow;
    let fits = |&height: &usize| {
        area.is_multiple_of(height) && (area / height - 2) * (height - 2) == yellow
    };
    let height = (3..=area.isqrt())
        .find(fits)
        .expect("there is such a carpet");
    [area / height, height]
}
