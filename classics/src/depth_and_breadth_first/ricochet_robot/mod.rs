//! # Ricochet robot
//!
//! On `board`, `R` is the robot, `G` the goal, `D` an obstacle and `.` an empty square. In one
//! move the robot slides up, down, left or right until an obstacle or the edge stops it.
//! Return the fewest moves after which it stands on the goal, or -1. Sliding over the goal
//! does not count.
//!
//! ## Hints
//!
//! 1. There are at most 10,000 squares, but far more sequences of moves. If the robot stops on
//!    a square for the second time, can it do anything that it could not do before?
//!
//! 2. It cannot, so search breadth first, with the four squares where a slide ends as a square's
//!    neighbours. Mark only the squares where the robot stops, and not those that it passes.
//!
//! ## Which to use
//!
//! Write `breadth-first`. `improve-until-stable` goes over the whole board again and again,
//! and is only a check.

pub mod cases;

use std::collections::VecDeque;

/// Keep the fewest known moves to each square, and improve them until nothing changes.
///
/// A row or a column is cut by its obstacles into lanes. From anywhere in a lane, one
/// move leads to either of its ends.
///
/// O(n⁴) time, O(n²) space, where n is the longer side of the board.
fn improve_until_stable(board: &[String]) -> Option<usize> {
    let (height, width) = (board.len(), board[0].len());
    let squares = board.concat();
    let rows = (0..height).map(|y| (0..width).map(|x| y * width + x).collect());
    let columns = (0..width).map(|x| (0..height).map(|y| y * width + x).collect());
    let tracks: Vec<Vec<usize>> = rows.chain(columns).collect();
    let lanes: Vec<&[usize]> = tracks
        .iter()
        .flat_map(|track| track.split(|&place| squares.as_bytes()[place] == b'D'))
        .collect();

    let mut fewest = vec![None; squares.len()];
    fewest[squares.find('R')?] = Some(0);
    loop {
        let before = fewest.clone();
        for lane in &lanes {
            if let Some(moves) = lane.iter().filter_map(|&place| fewest[place]).min() {
                for end in [lane[0], lane[lane.len() - 1]] {
                    if fewest[end].is_none_or(|known| moves + 1 < known) {
                        fewest[end] = Some(moves + 1);
                    }
                }
            }
        }
        if fewest == before {
            return fewest[squares.find('G')?];
        }
    }
}

/// Search breadth first over the squares where the robot can stop.
///
/// Every slide costs one move, however long it is, so squares leave the queue in order
/// of their moves. One that was only passed is not marked: a later slide may end on it.
///
/// O(n³) time, O(n²) space, where n is the longer side of the board.
fn breadth_first(board: &[String]) -> Option<usize> {
    let (y, x) = (0..board.len()).find_map(|y| Some((y, board[y].find('R')?)))?;
    let mut has_stopped = vec![vec![false; board[0].len()]; board.len()];
    has_stopped[y][x] = true;
    let mut queue = VecDeque::from([(y, x, 0)]);
    while let Some((y, x, moves)) = queue.pop_front() {
        if board[y].as_bytes()[x] == b'G' {
            return Some(moves);
        }
        for direction in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let (y, x) = slide(board, (y, x), direction);
            if !has_stopped[y][x] {
                has_stopped[y][x] = true;
                queue.push_back((y, x, moves + 1));
            }
        }
    }
    None
}

fn slide(
    board: &[String],
    mut square: (usize, usize),
    (down, right): (isize, isize),
) -> (usize, usize) {
    loop {
        // A step back from 0 wraps round to a huge index, which is off the board too.
        let (y, x) = (
            square.0.wrapping_add_signed(down),
            square.1.wrapping_add_signed(right),
        );
        if y >= board.len() || x >= board[y].len() || board[y].as_bytes()[x] == b'D' {
            return square;
        }
        square = (y, x);
    }
}
