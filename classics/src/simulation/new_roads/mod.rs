//! # New roads
//!
//! Start at (0, 0), and take a step up, down, right or left for each letter of `dirs`. A step
//! that would take a coordinate beyond ±5 is ignored. Return how many different roads between
//! neighbouring points are walked, in either direction.

pub mod cases;

use std::collections::HashSet;

/// Draw the walk on a grid of twice the size, where each road has a square of its own.
///
/// O(n) time, O(1) space.
fn draw_at_double_size(dirs: &str) -> usize {
    // Points have two even coordinates, and a road lies halfway between two points.
    let mut is_walked = [[false; 21]; 21];
    let (mut x, mut y) = (10_usize, 10_usize);
    for direction in dirs.chars() {
        let (from_x, from_y) = (x, y);
        match direction {
            'U' if y < 20 => y += 2,
            'D' if y > 0 => y -= 2,
            'R' if x < 20 => x += 2,
            'L' if x > 0 => x -= 2,
            _ => continue,
        }
        is_walked[y.midpoint(from_y)][x.midpoint(from_x)] = true;
    }
    is_walked.iter().flatten().filter(|&&walked| walked).count()
}

/// Put each road into a set, as its two ends with the smaller first.
///
/// Marking points would not do, since a new road can join two points that are both known.
/// Sorting the ends makes a road the same in both directions.
///
/// O(n) time, O(1) space.
fn set_of_roads(dirs: &str) -> usize {
    let mut roads = HashSet::new();
    let mut here = (0_i32, 0_i32);
    for direction in dirs.chars() {
        let (x, y) = here;
        let next = match direction {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() <= 5 && next.1.abs() <= 5 {
            roads.insert([here.min(next), here.max(next)]);
            here = next;
        }
    }
    roads.len()
}
