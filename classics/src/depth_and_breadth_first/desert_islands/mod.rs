//! # Desert islands
//!
//! In the grid `maps`, `X` is sea, and a digit from 1 to 9 is land with food for that many
//! days. Land that touches up, down, left or right is one island. Return each island's
//! total, in rising order, or `[-1]` if there is no island.
//!
//! ## Hints
//!
//! 1. There are at most 10,000 squares. Standing on one square of land, how would you find
//!    all the food of its island, and count none of it twice?
//!
//! 2. Search breadth first from each square of land that has not been seen, and mark squares
//!    as they enter the queue. Each search adds up exactly one island.
//!
//! ## Which to use
//!
//! Write `breadth-first`. A recursive depth-first search is shorter, but can go 10,000 calls
//! deep. `union-find` is as quick, and is the one to extend if land is added over time.

pub mod cases;

use std::collections::VecDeque;

/// Make each square an island, and merge it with the land above it and to its left.
///
/// Each island's food is kept at one of its squares, the root, to which the others lead.
///
/// O(n² log n) time, O(n²) space, where n is the longer side of the map.
fn union_find(maps: &[String]) -> Vec<i64> {
    let width = maps[0].len();
    let squares = maps.concat();
    let mut food: Vec<i64> = squares
        .chars()
        .map(|square| square.to_digit(10).map_or(0, i64::from))
        .collect();
    let is_land = |place: usize| squares.as_bytes()[place] != b'X';
    let mut parents: Vec<usize> = (0..food.len()).collect();
    for place in (0..food.len()).filter(|&place| is_land(place)) {
        let left = (place % width > 0).then(|| place - 1);
        let neighbours = [place.checked_sub(width), left].into_iter().flatten();
        for neighbour in neighbours.filter(|&neighbour| is_land(neighbour)) {
            // The newest square becomes the root, and takes over the food.
            let root = root_of(&mut parents, neighbour);
            parents[root] = place;
            let moved = std::mem::take(&mut food[root]);
            food[place] += moved;
        }
    }
    food.retain(|&days| days > 0);
    food.sort_unstable();
    if food.is_empty() { vec![-1] } else { food }
}

fn root_of(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        // Skipping a step shortens the way for the next time.
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}

/// From each square of land that is left, search its whole island and sink it.
///
/// A square turns into sea as it enters the queue, so its food is counted once, and no
/// later search starts on the same island.
///
/// O(n² log n) time, O(n²) space, where n is the longer side of the map.
fn breadth_first(maps: &[String]) -> Vec<i64> {
    let mut map: Vec<Vec<u8>> = maps.iter().map(|row| row.bytes().collect()).collect();
    let mut islands = Vec::new();
    for y in 0..map.len() {
        for x in 0..map[y].len() {
            if map[y][x] != b'X' {
                islands.push(sink_island(&mut map, y, x));
            }
        }
    }
    islands.sort_unstable();
    if islands.is_empty() {
        vec![-1]
    } else {
        islands
    }
}

/// Returns the island's food.
fn sink_island(map: &mut [Vec<u8>], y: usize, x: usize) -> i64 {
    let mut days = i64::from(map[y][x] - b'0');
    map[y][x] = b'X';
    let mut queue = VecDeque::from([(y, x)]);
    while let Some((y, x)) = queue.pop_front() {
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < map.len() && x < map[y].len() && map[y][x] != b'X' {
                days += i64::from(map[y][x] - b'0');
                map[y][x] = b'X';
                queue.push_back((y, x));
            }
        }
    }
    days
}
