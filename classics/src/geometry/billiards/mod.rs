//! # Billiards
//!
//! A table reaches from (0, 0) to (`m`, `n`). For each of `balls` on its own, a cue ball is
//! shot from (`startX`, `startY`), and must bounce off at least one wall before it first
//! meets that ball. Balls are points. A bounce leaves at the angle at which it came, and a
//! corner sends the ball straight back. Return the square of the shortest way for each.
//!
//! ## Hints
//!
//! 1. There are only 1,000 balls, but endlessly many angles to shoot at. If a wall were a
//!    mirror, what would a way that bounces off it look like from the start?
//!
//! 2. It would be a straight line to the ball's mirror image. So measure to the image in
//!    each of the four walls, but leave out a wall if the ball itself is in the way.
//!
//! ## Which to use
//!
//! Write `four-mirrors`. `unfold-the-table` also tries corners and several bounces, and is
//! there to check that they are never shorter.

pub mod cases;

/// Lay mirrored copies of the table round it, and aim at the ball in each copy.
///
/// A way with any number of bounces is a straight line through the copies. This tries all
/// with up to two bounces across and two along.
///
/// O(b) time, O(b) space, where b is the number of balls.
fn unfold_the_table(
    width: i64,
    height: i64,
    start_x: i64,
    start_y: i64,
    balls: &[[i64; 2]],
) -> Vec<i64> {
    // Every other copy is flipped.
    let in_copy = |copy: i64, side: i64, place: i64| {
        copy * side + if copy % 2 == 0 { place } else { side - place }
    };
    let shortest = |&[x, y]: &[i64; 2]| {
        let to_ball = (x - start_x, y - start_y);
        let mut best = i64::MAX;
        for column in -2..=2 {
            for row in -2..=2 {
                let aim = (
                    in_copy(column, width, x) - start_x,
                    in_copy(row, height, y) - start_y,
                );
                // A shot in the direction of the real ball hits it before any wall.
                let is_parallel = aim.0 * to_ball.1 == aim.1 * to_ball.0;
                let is_forwards = aim.0 * to_ball.0 + aim.1 * to_ball.1 > 0;
                if !(is_parallel && is_forwards) {
                    best = best.min(aim.0 * aim.0 + aim.1 * aim.1);
                }
            }
        }
        best
    };
    balls.iter().map(shortest).collect()
}

/// Mirror the ball in each wall, and take the nearest image that it does not hide.
///
/// The way over a wall is as long as the straight line to the image. The ball is in the
/// way only of a shot at right angles to the wall, so at most one wall is lost. More
/// bounces never help: the image for a corner, say, is farther than those for its two walls.
///
/// O(b) time, O(b) space, where b is the number of balls.
fn four_mirrors(
    width: i64,
    height: i64,
    start_x: i64,
    start_y: i64,
    balls: &[[i64; 2]],
) -> Vec<i64> {
    let shortest = |&[x, y]: &[i64; 2]| {
        // Each image, and whether the ball is in the way.
        let images = [
            (-x, y, y == start_y && x < start_x),
            (2 * width - x, y, y == start_y && x > start_x),
            (x, -y, x == start_x && y < start_y),
            (x, 2 * height - y, x == start_x && y > start_y),
        ];
        images
            .into_iter()
            .filter(|&(_, _, is_hidden)| !is_hidden)
            .map(|(x, y, _)| (x - start_x).pow(2) + (y - start_y).pow(2))
            .min()
            .expect("three walls are left")
    };
    balls.iter().map(shortest).collect()
}
