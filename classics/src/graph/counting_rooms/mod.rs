//! # Counting rooms
//!
//! A pen starts on a point of a grid, and each of `arrows` draws a line to one of
//! the eight points around it: 0 is up, 1 is up and right, and so on clockwise.
//! Return how many closed rooms the drawing has.
//!
//! ## Hints
//!
//! 1. With 100,000 arrows, the drawing is too large for an array. Draw a few by hand: at
//!    just what moment does a new room appear?
//!
//! 2. A room appears when a new line ends on a point that is already drawn, so keep the
//!    points and the lines in sets. Diagonals also cross in the middle of a square: draw
//!    each arrow as two half steps, to make that a point.
//!
//! ## Which to use
//!
//! Write `count-closed-loops`. `flood-the-picture` counts the rooms as one sees them, but
//! can check only small drawings.

pub mod cases;

use std::collections::HashSet;

/// How each arrow changes x and y.
const STEPS: [(i64, i64); 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

/// Draw the lines in pixels, and count the blank areas by flooding each.
///
/// The smallest room is the quarter of a square between its two diagonals. With four
/// pixels to a step, even that has a blank pixel inside.
///
/// O(n²) time, O(n²) space, where n is the number of arrows.
fn flood_the_picture(arrows: &[usize]) -> usize {
    let mut line = vec![(0, 0)];
    for &arrow in arrows {
        for _ in 0..4 {
            let (x, y) = line[line.len() - 1];
            line.push((x + STEPS[arrow].0, y + STEPS[arrow].1));
        }
    }
    let reach = line
        .iter()
        .fold(0, |reach, (x, y)| x.abs().max(y.abs()).max(reach))
        + 1;
    let paper = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));

    let mut painted: HashSet<_> = line.into_iter().collect();
    let mut areas = 0;
    for pixel in paper {
        areas += usize::from(!painted.contains(&pixel));
        let mut wet = vec![pixel];
        while let Some((x, y)) = wet.pop() {
            if x.abs().max(y.abs()) <= reach && painted.insert((x, y)) {
                wet.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
    }
    // One of them is the outside.
    areas - 1
}

/// Count the new lines that end on a point which is already drawn.
///
/// The drawing is all in one piece, so such a line closes a loop and makes one more
/// room. A line to a new point makes none. Two diagonals cross in the middle of a
/// square, where there is no point, so each arrow is drawn as two half steps.
///
/// O(n) time, O(n) space, where n is the number of arrows.
fn count_closed_loops(arrows: &[usize]) -> usize {
    let mut pen = (0, 0);
    let mut points = HashSet::from([pen]);
    let mut lines = HashSet::new();
    let mut rooms = 0;
    for &arrow in arrows {
        for _ in 0..2 {
            let next = (pen.0 + STEPS[arrow].0, pen.1 + STEPS[arrow].1);
            // With its ends in order, a line is the same in both directions.
            let is_new_line = lines.insert((pen.min(next), pen.max(next)));
            let is_new_point = points.insert(next);
            if is_new_line && !is_new_point {
                rooms += 1;
            }
            pen = next;
        }
    }
    rooms
}
