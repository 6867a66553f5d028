//! # Keeping distance
//!
//! `places` holds five rooms of 5 × 5 squares: `P` is a person, `O` an empty table and `X` a
//! partition. Two people are too close if at most two steps up, down, left or right lead
//! from one to the other without crossing a partition. Return for each room 1 if no two
//! people are too close, and otherwise 0.
//!
//! ## Hints
//!
//! 1. A room has only 25 squares, so any method is quick enough, and the work is to miss no
//!    case. If two people are too close and not side by side, what lies between them?
//!
//! 2. An empty table that touches both. So for each square that is no partition, count the
//!    people on it and on its four neighbours. Two or more break the rule.
//!
//! ## Which to use
//!
//! Write `count-the-neighbours`, which has no cases to tell apart. `search-two-steps` is the
//! one to extend to a greater distance. `every-pair` follows the statement.

pub mod cases;

use std::collections::VecDeque;

/// Measure the distance of every two people, and look for partitions between the close ones.
///
/// O(s⁴) time, O(s²) space, where s is the side of a room.
fn every_pair(places: &[Vec<String>]) -> Vec<usize> {
    let is_safe = |room: &[String]| {
        let at = |y: usize, x: usize| room[y].as_bytes()[x];
        let squares = (0..5).flat_map(|y| (0..5).map(move |x| (y, x)));
        let people: Vec<(usize, usize)> = squares.filter(|&(y, x)| at(y, x) == b'P').collect();
        people.iter().all(|&(y1, x1)| {
            people
                .iter()
                .all(|&(y2, x2)| match (y1.abs_diff(y2), x1.abs_diff(x2)) {
                    (0, 1) | (1, 0) => false,
                    (0, 2) | (2, 0) => at(y1.midpoint(y2), x1.midpoint(x2)) == b'X',
                    (1, 1) => at(y1, x2) == b'X' && at(y2, x1) == b'X',
                    _ => true,
                })
        })
    };
    places
        .iter()
        .map(|room| usize::from(is_safe(room)))
        .collect()
}

/// Search breadth first from each person, for two steps and never through a partition.
///
/// O(s²) time, O(1) space, where s is the side of a room.
fn search_two_steps(places: &[Vec<String>]) -> Vec<usize> {
    let is_safe = |room: &[String]| {
        (0..5).all(|y| {
            room[y]
                .match_indices('P')
                .all(|(x, _)| !meets_another(room, (y, x)))
        })
    };
    places
        .iter()
        .map(|room| usize::from(is_safe(room)))
        .collect()
}

fn meets_another(room: &[String], seat: (usize, usize)) -> bool {
    let mut queue = VecDeque::from([(seat, 0)]);
    while let Some(((y, x), steps)) = queue.pop_front() {
        // A step back from 0 wraps round to a huge index, which is outside the room too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            // Within two steps, the only way to go in a circle is back to the seat.
            if y < 5 && x < 5 && (y, x) != seat {
                match room[y].as_bytes()[x] {
                    b'P' => return true,
                    b'O' if steps + 1 < 2 => queue.push_back(((y, x), steps + 1)),
                    _ => {}
                }
            }
        }
    }
    false
}

/// Look for an open square that has two people on it or next to it.
///
/// Two people side by side are found from the square of either, and two who are two steps
/// apart from the square between them. Conversely, any two people found so are joined
/// through that square in at most two steps.
///
/// O(s²) time, O(1) space, where s is the side of a room.
fn count_the_neighbours(places: &[Vec<String>]) -> Vec<usize> {
    let is_safe = |room: &[String]| {
        (0..5).all(|y| (0..5).all(|x| room[y].as_bytes()[x] == b'X' || people_near(room, y, x) < 2))
    };
    places
        .iter()
        .map(|room| usize::from(is_safe(room)))
        .collect()
}

fn people_near(room: &[String], y: usize, x: usize) -> usize {
    // A step back from 0 wraps round to a huge index, which is outside the room too.
    [
        (y, x),
        (y + 1, x),
        (y, x + 1),
        (y.wrapping_sub(1), x),
        (y, x.wrapping_sub(1)),
    ]
    .into_iter()
    .filter(|&(y, x)| y < 5 && x < 5 && room[y].as_bytes()[x] == b'P')
    .count()
}
