//! # Maze escape
//!
//! In the maze `maps`, `X` is a wall and every other square is open. Walk from the
//! start `S` to the lever `L` and then to the exit `E`, by steps up, down, left and
//! right. Any square may be passed at any time. Return the fewest steps, or -1.
//!
//! ## Hints
//!
//! 1. With at most 10,000 squares, you can afford to go over the maze several times. Does
//!    the way that you took to the lever change which way is best from there on?
//!
//! 2. It does not, so the answer is the distance from `S` to `L` plus that from `L` to `E`.
//!    Find each with a breadth-first search, which has its own record of the squares seen.
//!
//! ## Which to use
//!
//! Write `two-searches`, as one function that is called twice. `lever-in-the-state` is as
//! quick, and is the one to extend when what you carry changes where you can go, as with
//! keys and doors. `flood-from-the-lever` is only a check.

pub mod cases;

use std::collections::VecDeque;

/// Let water spread from the lever, and note when it wets the start and the exit.
///
/// A way is as long backwards as forwards, so both legs can be measured from there.
///
/// O(n⁴) time, O(n²) space, where n is the longer side of the maze.
fn flood_from_the_lever(maps: &[String]) -> Option<usize> {
    // In one line with a wall after each row, a step is 1 or `width` places.
    let width = maps[0].len() + 1;
    let maze = maps.join("X").into_bytes();
    let mut is_wet: Vec<bool> = maze.iter().map(|&square| square == b'L').collect();
    let mut legs = Vec::new();
    for second in 1.. {
        let is_wet_at = |place: usize| is_wet.get(place) == Some(&true);
        let touches_water = |place: usize| {
            [1, width]
                .iter()
                .any(|&step| is_wet_at(place + step) || is_wet_at(place.wrapping_sub(step)))
        };
        let flooded: Vec<usize> = (0..maze.len())
            .filter(|&place| maze[place] != b'X' && !is_wet[place] && touches_water(place))
            .collect();
        if flooded.is_empty() {
            break;
        }
        for place in flooded {
            is_wet[place] = true;
            if maze[place] != b'O' {
                legs.push(second);
            }
        }
    }
    (legs.len() == 2).then(|| legs[0] + legs[1])
}

/// Search once, over pairs of a square and whether the lever has been pulled.
///
/// A square before the lever and the same square after it are different nodes, so the
/// way may pass it twice. The goal is the exit with the lever pulled.
///
/// O(n²) time, O(n²) space, where n is the longer side of the maze.
fn lever_in_the_state(maps: &[String]) -> Option<usize> {
    let (height, width) = (maps.len(), maps[0].len());
    let (y, x) = (0..height).find_map(|y| Some((y, maps[y].find('S')?)))?;
    let mut is_seen = vec![vec![[false; 2]; width]; height];
    is_seen[y][x][0] = true;
    let mut queue = VecDeque::from([(y, x, false, 0)]);
    while let Some((y, x, was_pulled, steps)) = queue.pop_front() {
        let square = maps[y].as_bytes()[x];
        if square == b'E' && was_pulled {
            return Some(steps);
        }
        let is_pulled = was_pulled || square == b'L';
        let layer = usize::from(is_pulled);
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < height && x < width && maps[y].as_bytes()[x] != b'X' && !is_seen[y][x][layer] {
                is_seen[y][x][layer] = true;
                queue.push_back((y, x, is_pulled, steps + 1));
            }
        }
    }
    None
}

/// Search breadth first to the lever, and then afresh from there to the exit.
///
/// The two legs do not affect each other, so each can be as short as possible. The
/// second may go back over the first, and so must not inherit what was seen.
///
/// O(n²) time, O(n²) space, where n is the longer side of the maze.
fn two_searches(maps: &[String]) -> Option<usize> {
    Some(steps_between(maps, 'S', b'L')? + steps_between(maps, 'L', b'E')?)
}

fn steps_between(maps: &[String], from: char, to: u8) -> Option<usize> {
    // A square that has been seen is walled up in this copy.
    let mut maze: Vec<Vec<u8>> = maps.iter().map(|row| row.bytes().collect()).collect();
    let (y, x) = (0..maps.len()).find_map(|y| Some((y, maps[y].find(from)?)))?;
    let mut queue = VecDeque::from([(y, x, 0)]);
    while let Some((y, x, steps)) = queue.pop_front() {
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < maze.len() && x < maze[y].len() && maze[y][x] != b'X' {
                if maze[y][x] == to {
                    return Some(steps + 1);
                }
                maze[y][x] = b'X';
                queue.push_back((y, x, steps + 1));
            }
        }
    }
    None
}
