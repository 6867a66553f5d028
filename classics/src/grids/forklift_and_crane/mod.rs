//! # Forklift and crane
//!
//! `storage` is a rectangle of containers, each with a letter for its kind. Carry out
//! `requests` in order. A doubled letter, such as `BB`, is for the crane, which takes every
//! container of that kind. A single letter is for the forklift, which takes those of that kind
//! that are exposed when the request is made: one of their four sides faces the outside,
//! directly or through a chain of empty squares. Return the number of containers left.
//!
//! ## Hints
//!
//! 1. With 2,500 squares and 100 requests, you can go over the whole storage for each. Can the
//!    forklift reach every container that has an empty square beside it?
//!
//! 2. Not if the crane left a hollow that is closed all round. Put a ring of empty squares
//!    round the storage, and for each forklift request search the empty squares from a corner
//!    of the ring. Take the containers that the search runs into, but do not go on through them.
//!
//! ## Which to use
//!
//! Write `flood-from-outside`, which searches once for a request. `way-out-for-each`
//! searches once for every container of the kind, and is only a check.

pub mod cases;

use std::collections::{HashMap, HashSet, VecDeque};

/// For each container that is asked for, look for a way out over empty squares.
///
/// O(q n⁴) time, O(n²) space, where q is the number of requests and n the longer side.
fn way_out_for_each(storage: &[String], requests: &[String]) -> usize {
    // Squares count from 1, so that row 0 and column 0 are outside.
    let mut containers = HashMap::new();
    for (y, row) in (1..).zip(storage) {
        containers.extend((1..).zip(row.chars()).map(|(x, kind)| ((y, x), kind)));
    }
    let is_outside = |(y, x)| y == 0 || x == 0 || y > storage.len() || x > storage[0].len();
    for request in requests {
        let before = containers.clone();
        let has_way_out = |start: (usize, usize)| {
            let (mut seen, mut to_visit) = (HashSet::new(), vec![start]);
            while let Some((y, x)) = to_visit.pop() {
                for next in [(y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)] {
                    if is_outside(next) {
                        return true;
                    }
                    if !before.contains_key(&next) && seen.insert(next) {
                        to_visit.push(next);
                    }
                }
            }
            false
        };
        containers.retain(|&square, kind| {
            let is_taken =
                request.starts_with(*kind) && (request.len() == 2 || has_way_out(square));
            !is_taken
        });
    }
    containers.len()
}

/// Search the empty squares from outside, and take the containers that the search meets.
///
/// A ring of empty squares joins all of the outside, so one search finds everything that
/// is exposed. A hollow that the crane left is not reached until something opens it.
///
/// O(q n²) time, O(n²) space, where q is the number of requests and n the longer side.
fn flood_from_outside(storage: &[String], requests: &[String]) -> usize {
    let mut floor = vec![vec![EMPTY; storage[0].len() + 2]; storage.len() + 2];
    for (y, row) in storage.iter().enumerate() {
        floor[y + 1][1..=row.len()].copy_from_slice(row.as_bytes());
    }
    for request in requests {
        let kind = request.as_bytes()[0];
        if request.len() == 1 {
            forklift(&mut floor, kind);
        } else {
            for square in floor.iter_mut().flatten().filter(|square| **square == kind) {
                *square = EMPTY;
            }
        }
    }
    floor
        .iter()
        .flatten()
        .filter(|&&square| square != EMPTY)
        .count()
}

const EMPTY: u8 = b'.';

fn forklift(floor: &mut [Vec<u8>], kind: u8) {
    let (height, width) = (floor.len(), floor[0].len());
    let mut is_seen = vec![vec![false; width]; height];
    is_seen[0][0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((y, x)) = queue.pop_front() {
        // A step back from 0 wraps round to a huge index, which is off the floor too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < height && x < width && !is_seen[y][x] {
                is_seen[y][x] = true;
                if floor[y][x] == EMPTY {
                    queue.push_back((y, x));
                } else if floor[y][x] == kind {
                    // It is seen and not queued, so this search never passes through it.
                    floor[y][x] = EMPTY;
                }
            }
        }
    }
}
