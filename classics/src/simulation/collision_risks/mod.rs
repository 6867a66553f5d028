//! # Collision risks
//!
//! `points[i]` is the `[row, column]` of point i + 1. Each row of `routes` lists the points
//! that one robot visits, in order. At second 0 every robot is at its first point. Each second
//! it moves one square towards its next, changing its row until that is right and only then its
//! column. After the second in which it reaches its last point, it is gone. A risk is a square
//! and a second with two or more robots. Return the number of risks.
//!
//! ## Hints
//!
//! 1. 100 robots make under 20,000 moves each, so you can follow every move. Comparing every
//!    two robots each second takes nearly 100 million steps. Does one robot's way ever depend
//!    on another's?
//!
//! 2. It does not. Write out each robot's trail, as a list of its square at each second. Then,
//!    second by second, count the robots on each square.
//!
//! ## Which to use
//!
//! Write `trails-first`, which keeps moving and counting apart. `one-map` is shorter, but
//! slower, as its map may grow past a million keys. `move-together` needs far less memory, but
//! must track which point each robot is heading for, and when it leaves.

pub mod cases;

use std::{cmp::Ordering, collections::HashMap};

/// Move all the robots a second at a time, and sort their places to find the shared ones.
///
/// O(t · x log x) time, O(x) space, where x is the number of robots and t that of seconds.
fn move_together(points: &[[usize; 2]], routes: &[Vec<usize>]) -> usize {
    // Each robot's place, and the points that it has yet to leave.
    let mut robots: Vec<([usize; 2], &[usize])> = routes
        .iter()
        .map(|route| (points[route[0] - 1], &route[..]))
        .collect();
    let mut risks = 0;
    while !robots.is_empty() {
        robots.sort_unstable_by_key(|&([row, column], _)| (row, column));
        let crowds = robots.chunk_by(|one, other| one.0 == other.0);
        risks += crowds.filter(|crowd| crowd.len() >= 2).count();
        robots.retain_mut(|(place, ahead)| {
            if *place == points[ahead[0] - 1] {
                *ahead = &ahead[1..];
            }
            let Some(next) = ahead.first() else {
                return false;
            };
            let goal = points[next - 1];
            let axis = usize::from(place[0] == goal[0]);
            if place[axis] < goal[axis] {
                place[axis] += 1;
            } else {
                place[axis] -= 1;
            }
            true
        });
    }
    risks
}

/// Follow one robot after another, and count its visits in a map keyed by second and square.
///
/// With the second in the key, the robots need not move in step.
///
/// O(t · x) time, O(t · x) space, where x is the number of robots and t that of seconds.
fn one_map(points: &[[usize; 2]], routes: &[Vec<usize>]) -> usize {
    let mut robots_at: HashMap<usize, u8> = HashMap::new();
    for route in routes {
        for (second, square) in trail_of(points, route).into_iter().enumerate() {
            *robots_at.entry(second * SIDE * SIDE + square).or_default() += 1;
        }
    }
    robots_at.values().filter(|&&robots| robots >= 2).count()
}

/// Write out each robot's trail, and then count the robots on each square at each second.
///
/// Robots never wait or give way, so a trail can be worked out alone, and its index is the
/// second. A square is a risk when its count reaches 2, and no more of one at 3.
///
/// O(t · x) time, O(t · x) space, where x is the number of robots and t that of seconds.
fn trails_first(points: &[[usize; 2]], routes: &[Vec<usize>]) -> usize {
    let trails: Vec<_> = routes.iter().map(|route| trail_of(points, route)).collect();
    let seconds = trails.iter().map(Vec::len).fold(0, usize::max);
    let mut robots_on = vec![0; SIDE * SIDE];
    let mut risks = 0;
    for second in 0..seconds {
        // A robot whose trail has ended is gone.
        let squares = trails.iter().filter_map(|trail| trail.get(second));
        for &square in squares.clone() {
            robots_on[square] += 1;
            risks += usize::from(robots_on[square] == 2);
        }
        // Clearing only these is far less work than clearing the whole floor.
        for &square in squares {
            robots_on[square] = 0;
        }
    }
    risks
}

/// Above any row or column, so that `row * SIDE + column` is a different number for each square.
const SIDE: usize = 101;

fn trail_of(points: &[[usize; 2]], route: &[usize]) -> Vec<usize> {
    let [mut row, mut column] = points[route[0] - 1];
    let mut trail = vec![row * SIDE + column];
    for point in &route[1..] {
        let [goal_row, goal_column] = points[point - 1];
        loop {
            match (row.cmp(&goal_row), column.cmp(&goal_column)) {
                (Ordering::Less, _) => row += 1,
                (Ordering::Greater, _) => row -= 1,
                (Ordering::Equal, Ordering::Less) => column += 1,
                (Ordering::Equal, Ordering::Greater) => column -= 1,
                (Ordering::Equal, Ordering::Equal) => break,
            }
            trail.push(row * SIDE + column);
        }
    }
    trail
}
