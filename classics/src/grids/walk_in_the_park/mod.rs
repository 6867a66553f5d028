//! # A walk in the park
//!
//! In the grid `park`, a robot dog starts at `S`, `X` is an obstacle and `O` is open. Each
//! of `routes`, such as `E 2`, is a direction (`N` is up, `S` down, `W` left and `E` right)
//! and a number of squares. The dog takes them in order, but skips the whole of any route
//! that would meet an obstacle or leave the park. Return its last row and column, from 0.
//!
//! ## Hints
//!
//! 1. At most 50 routes of 9 squares leave time to look at every square. Where is the dog
//!    after a route of three squares, of which only the second is blocked?
//!
//! 2. It has not moved at all. So walk each route square by square with a copy of the
//!    position, and keep the copy only if every square was free. A table of the four
//!    directions lets one loop serve them all.
//!
//! ## Which to use
//!
//! Write `trial-walk`. `whole-stretch` never takes a step, and is there to check it.

pub mod cases;

/// Work out where a route ends, and see whether any obstacle lies between here and there.
///
/// O(n² r) time, O(n²) space, where n is the longer side of the park and r is the number
/// of routes.
fn whole_stretch(park: &[String], routes: &[String]) -> [usize; 2] {
    let (height, width) = (park.len(), park[0].len());
    let squares_with = |mark: u8| -> Vec<[usize; 2]> {
        let squares = (0..height).flat_map(|y| (0..width).map(move |x| [y, x]));
        squares
            .filter(|&[y, x]| park[y].as_bytes()[x] == mark)
            .collect()
    };
    let is_between = |place: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&place);
    let obstacles = squares_with(b'X');
    let [mut y, mut x] = squares_with(b'S')[0];
    for route in routes {
        let distance: usize = route[2..].parse().expect("a digit");
        let (end_y, end_x) = match &route[..1] {
            "N" if distance <= y => (y - distance, x),
            "S" if y + distance < height => (y + distance, x),
            "W" if distance <= x => (y, x - distance),
            "E" if x + distance < width => (y, x + distance),
            _ => continue,
        };
        let is_in_the_way =
            |&[row, column]: &[usize; 2]| is_between(row, y, end_y) && is_between(column, x, end_x);
        if !obstacles.iter().any(is_in_the_way) {
            (y, x) = (end_y, end_x);
        }
    }
    [y, x]
}

/// Walk each route with a copy of the position, and move the dog only if it gets through.
///
/// A route that fails half way then leaves nothing to undo.
///
/// O(n² + r) time, O(1) space, where n is the longer side of the park and r is the number
/// of routes.
fn trial_walk(park: &[String], routes: &[String]) -> [usize; 2] {
    let start = (0..park.len()).find_map(|y| Some([y, park[y].find('S')?]));
    let mut dog = start.expect("a start");
    for route in routes {
        dog = end_of(route, dog, park).unwrap_or(dog);
    }
    dog
}

/// `None` if the route cannot be walked.
fn end_of(route: &str, [mut y, mut x]: [usize; 2], park: &[String]) -> Option<[usize; 2]> {
    let (down, right) = match &route[..1] {
        "N" => (-1, 0),
        "S" => (1, 0),
        "W" => (0, -1),
        _ => (0, 1),
    };
    let distance: usize = route[2..].parse().expect("a digit");
    for _ in 0..distance {
        // Each `?` gives up at one of the four edges of the park.
        (y, x) = (y.checked_add_signed(down)?, x.checked_add_signed(right)?);
        if *park.get(y)?.as_bytes().get(x)? == b'X' {
            return None;
        }
    }
    Some([y, x])
}
