//! # New roads
//!
//! Start at (0, 0), and take a step up, down, right or left for each letter of `dirs`. A step
//! that would take a coordinate beyond ±5 is ignored. Return how many different roads between
//! neighbouring points are walked, in either direction.
//!
//! ## Hints
//!
//! 1. There are at most 500 steps, so you can walk them all. How many roads do `"URDL"` and
//!    `"UD"` use? What must you note down to recognise a road that you have walked?
//!
//! 2. Note roads and not points. A road is its two ends, and with the smaller end first it
//!    looks the same from both directions. Put them into a set, and return its size.
//!
//! ## Which to use
//!
//! Write `set-of-roads`, which works on a board of any size. On a small board
//! `mark-both-ends` and `draw-at-double-size` need only arrays, and the second also helps
//! where lines that run side by side must be kept apart.

pub mod cases;

use std::collections::HashSet;

/// Draw the walk on a grid of twice the size, where each road has a square of its own.
///
/// A road's square is its midpoint, which is the same from both directions.
///
/// O(n) time, O(1) space, where n is the number of steps.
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

/// For each point, mark in which of the four directions its road has been walked.
///
/// A step marks the road at the point that it leaves, and in the opposite direction at
/// the point that it reaches. So the road is known from either end.
///
/// O(n) time, O(1) space, where n is the number of steps.
fn mark_both_ends(dirs: &str) -> usize {
    let mut is_walked = [[[false; 4]; 11]; 11];
    let (mut x, mut y) = (5, 5);
    let mut roads = 0;
    for direction in dirs.chars() {
        let (to_x, to_y, way, way_back) = match direction {
            'U' if y < 10 => (x, y + 1, 0, 1),
            'D' if y > 0 => (x, y - 1, 1, 0),
            'R' if x < 10 => (x + 1, y, 2, 3),
            'L' if x > 0 => (x - 1, y, 3, 2),
            _ => continue,
        };
        if !is_walked[y][x][way] {
            is_walked[y][x][way] = true;
            is_walked[to_y][to_x][way_back] = true;
            roads += 1;
        }
        (x, y) = (to_x, to_y);
    }
    roads
}

/// Put each road into a set, as its two ends with the smaller first.
///
/// Marking points would not do, since a new road can join two points that are both known.
/// Sorting the ends makes a road the same in both directions.
///
/// O(n) time, O(1) space, where n is the number of steps. The board has only 220 roads.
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
