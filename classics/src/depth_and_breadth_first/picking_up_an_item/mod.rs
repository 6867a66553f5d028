//! # Picking up an item
//!
//! Each row of `rectangle` gives a rectangle's lower left and upper right corners, as
//! `[x1, y1, x2, y2]`. Together they make one piece of land. A character and an item
//! are on its outer edge. Return the shortest distance between them along that edge.
//!
//! ## Hints
//!
//! 1. Coordinates are at most 50, so you can look at every point. If two points of the edge
//!    are 1 apart, can you always walk straight from one to the other? Draw a rectangle
//!    that is 1 wide.
//!
//! 2. Double every coordinate, so that sides which do not touch have a point between them.
//!    Search breadth first over the points that are on some rectangle and strictly inside
//!    none, and halve the distance.
//!
//! ## Which to use
//!
//! Write `doubled-grid`, which is an ordinary search once the coordinates are doubled.
//! `trace-the-outline` needs no doubling, but its turns are easy to get wrong.

pub mod cases;

use std::collections::{HashSet, VecDeque};

/// Walk once round the land, keeping it on the right, and take the shorter way.
///
/// The outer edge is one loop, so there are just two ways between two of its points, and
/// together they are as long as the loop.
///
/// O(n) time, O(n) space, where n is the length of the outer edge.
fn trace_the_outline(
    rectangle: &[[i64; 4]],
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
) -> usize {
    let points = outline(rectangle);
    let place = |point| {
        points
            .iter()
            .position(|&other| other == point)
            .expect("on the edge")
    };
    let one_way = place((from_x, from_y)).abs_diff(place((to_x, to_y)));
    one_way.min(points.len() - one_way)
}

/// The points of the outer edge, clockwise from the bottom of its leftmost side.
fn outline(rectangle: &[[i64; 4]]) -> Vec<(i64, i64)> {
    // Whether the square that lies diagonally from a point is land.
    let is_land = |(x, y): (i64, i64), (right, up): (i64, i64)| {
        let (x, y) = (x.min(x + right), y.min(y + up));
        rectangle
            .iter()
            .any(|&[x1, y1, x2, y2]| (x1..x2).contains(&x) && (y1..y2).contains(&y))
    };
    let &[x, y, ..] = rectangle.iter().min().expect("a rectangle");
    let (mut at, mut dx, mut dy) = ((x, y), 0, 1);
    let mut points = Vec::new();
    while points.first() != Some(&at) {
        points.push(at);
        at = (at.0 + dx, at.1 + dy);
        if is_land(at, (dx - dy, dy + dx)) {
            // Land ahead on the left: turn left.
            (dx, dy) = (-dy, dx);
        } else if !is_land(at, (dx + dy, dy - dx)) {
            // None ahead on the right: turn right.
            (dx, dy) = (dy, -dx);
        }
    }
    points
}

/// Double every coordinate, and search along the points of the edge.
///
/// A point is on the edge if it is on some rectangle and strictly inside none. But
/// two such points can be neighbours with no edge between them, across a gap or a
/// strip that is 1 wide. Doubling puts a point in the middle of each step, which
/// tells the two apart.
///
/// O(n) time, O(n) space, where n is the length of the outer edge.
fn doubled_grid(rectangle: &[[i64; 4]], from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> usize {
    let doubled: Vec<[i64; 4]> = rectangle
        .iter()
        .map(|corners| corners.map(|value| 2 * value))
        .collect();
    let is_on_edge = |x: i64, y: i64| {
        doubled
            .iter()
            .any(|&[x1, y1, x2, y2]| x1 <= x && x <= x2 && y1 <= y && y <= y2)
            && !doubled
                .iter()
                .any(|&[x1, y1, x2, y2]| x1 < x && x < x2 && y1 < y && y < y2)
    };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(2 * from_x, 2 * from_y, 0)]);
    while let Some((x, y, half_steps)) = queue.pop_front() {
        if (x, y) == (2 * to_x, 2 * to_y) {
            return half_steps / 2;
        }
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_on_edge(x, y) && seen.insert((x, y)) {
                queue.push_back((x, y, half_steps + 1));
            }
        }
    }
    unreachable!("both are on the outer edge")
}
