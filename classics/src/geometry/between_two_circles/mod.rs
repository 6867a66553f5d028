//! # Between two circles
//!
//! Two circles round the origin have the radii `r1` and `r2`, and `r1` is the smaller.
//! Return how many points with whole coordinates lie between them or on either.
//!
//! ## Hints
//!
//! 1. A radius of 1,000,000 encloses trillions of points, so they cannot be visited, but a
//!    million steps are fine. If you fix x, what do the points that count look like?
//!
//! 2. Above the axis they are one unbroken run of y, whose ends are square roots: rounded
//!    up for the inner circle, and down for the outer. Count the quarter with x > 0 and
//!    y ≥ 0, so that no point of an axis comes twice, and multiply by four.
//!
//! ## Which to use
//!
//! Write `column-by-column`. `falling-heights` is as quick and needs no square root, so
//! there is no rounding to think about. `every-point` is only a check.

pub mod cases;

/// Test every point of the square round the outer circle.
///
/// O(r²) time, O(1) space, where r is the outer radius.
fn every_point(r1: usize, r2: usize) -> u64 {
    let ring = r1 * r1..=r2 * r2;
    let mut points = 0;
    // The square's corner is (0, 0) here, and so the centre is (r2, r2).
    for x in 0..=2 * r2 {
        for y in 0..=2 * r2 {
            let squared_distance = x.abs_diff(r2).pow(2) + y.abs_diff(r2).pow(2);
            points += u64::from(ring.contains(&squared_distance));
        }
    }
    points
}

/// Follow each circle's edge downwards, and take the inner disc from the outer.
///
/// A disc gets no taller as x grows, so one height that only falls serves every column.
/// Squared distances are whole, so being strictly inside r1 is being within r1² - 1.
///
/// O(r) time, O(1) space, where r is the outer radius.
fn falling_heights(r1: usize, r2: usize) -> u64 {
    let (inner, outer) = (r1 as u64, r2 as u64);
    // The points with x > 0 and y ≥ 0 whose squared distance is at most `reach`.
    let quarter = |reach: u64| {
        let (mut points, mut height) = (0, outer);
        for x in 1..=outer {
            while height > 0 && x * x + (height - 1).pow(2) > reach {
                height -= 1;
            }
            points += height;
        }
        points
    };
    4 * (quarter(outer * outer) - quarter(inner * inner - 1))
}

/// Find the lowest and the highest point of each column with square roots.
///
/// The quarter with x > 0 and y ≥ 0, turned round the origin, covers every point but the
/// origin exactly once, and the origin is never in the ring.
///
/// O(r) time, O(1) space, where r is the outer radius.
fn column_by_column(r1: usize, r2: usize) -> u64 {
    let (inner, outer) = (r1 as u64, r2 as u64);
    let mut quarter = 0;
    for x in 1..=outer {
        let highest = (outer * outer - x * x).isqrt();
        let lowest = if x < inner {
            // This rounds the root up, which keeps a point that is on the inner circle.
            (inner * inner - x * x - 1).isqrt() + 1
        } else {
            0
        };
        quarter += highest + 1 - lowest;
    }
    4 * quarter
}
