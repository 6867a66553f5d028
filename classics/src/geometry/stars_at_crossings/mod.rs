//! # Stars at crossings
//!
//! Each `[A, B, C]` of `line` is the line Ax + By + C = 0. A star is put wherever two lines
//! cross at whole coordinates. Return the smallest rectangle that holds all the stars, as
//! rows of `*` and `.`, with x growing to the right and y upwards.
//!
//! Two lines cross at x = (B₁C₂ - C₁B₂) / D and y = (C₁A₂ - A₁C₂) / D, where
//! D = A₁B₂ - B₁A₂. If D is 0, they are parallel.
//!
//! ## Hints
//!
//! 1. 1,000 lines make about 500,000 pairs, which can all be tried. The picture is small, but
//!    may be very far from the origin. What must you know before you can place the first star?
//!
//! 2. The least and the greatest x and y. So first collect the crossings whose divisions
//!    leave no remainder, in 64-bit integers, and then draw each relative to the top left.
//!
//! ## Which to use
//!
//! Write `every-pair`. `along-each-line` does without the formula, and is only a check.

pub mod cases;

use std::collections::HashSet;

/// Describe all the whole points of a line, and see which of them lie on another.
///
/// If it has any, they are evenly spaced: a first one plus any number of equal steps.
/// Each step changes the other line's Ax + By + C by the same amount, so a division tells
/// whether that ever comes to 0.
///
/// O(n² + a) time, O(a) space, where n is the number of lines and a the picture's area.
fn along_each_line(line: &[[i64; 3]]) -> Vec<String> {
    let mut stars = HashSet::new();
    for &[a, b, c] in line {
        let (divisor, times_a, times_b) = extended_gcd(a, b);
        if c % divisor != 0 {
            continue;
        }
        let first = (-c / divisor * times_a, -c / divisor * times_b);
        let step = (b / divisor, -a / divisor);
        for other in line {
            let value = other[0] * first.0 + other[1] * first.1 + other[2];
            let change = other[0] * step.0 + other[1] * step.1;
            if change != 0 && value % change == 0 {
                let count = -value / change;
                stars.insert((first.0 + count * step.0, first.1 + count * step.1));
            }
        }
    }
    let (mut xs, mut ys): (Vec<i64>, Vec<i64>) = stars.iter().copied().unzip();
    xs.sort_unstable();
    ys.sort_unstable();
    let mark = |point| if stars.contains(&point) { '*' } else { '.' };
    let row = |y| (xs[0]..=xs[xs.len() - 1]).map(|x| mark((x, y))).collect();
    (ys[0]..=ys[ys.len() - 1]).rev().map(row).collect()
}

/// The greatest common divisor, up to its sign, and how many times `a` and `b` add up to it.
fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        return (a, 1, 0);
    }
    let (divisor, times_b, times_rest) = extended_gcd(b, a % b);
    (divisor, times_rest, times_b - a / b * times_rest)
}

/// Put every pair of lines into the formula, and then draw the crossings that are whole.
///
/// A remainder tells exactly whether a crossing is whole. The products, and the
/// coordinates too, can be 10¹⁰ or so, which takes 64 bits.
///
/// O(n² + a) time, O(n² + a) space, where n is the number of lines and a the picture's area.
fn every_pair(line: &[[i64; 3]]) -> Vec<String> {
    let stars = stars_of(line);
    let left = stars.iter().map(|star| star[0]).min().expect("a star");
    let top = stars.iter().map(|star| star[1]).max().expect("a star");
    // Rows count downwards, while y grows upwards.
    let places = stars.iter().map(|&[x, y]| {
        [top - y, x - left].map(|offset| usize::try_from(offset).expect("within the picture"))
    });
    let [height, width] = places
        .clone()
        .fold([0, 0], |[height, width], [row, column]| {
            [usize::max(height, row + 1), usize::max(width, column + 1)]
        });
    let mut picture = vec![vec!['.'; width]; height];
    for [row, column] in places {
        picture[row][column] = '*';
    }
    picture.into_iter().map(String::from_iter).collect()
}

/// A star comes once for each pair of lines through it.
fn stars_of(line: &[[i64; 3]]) -> Vec<[i64; 2]> {
    let mut stars = Vec::new();
    for (index, &one) in line.iter().enumerate() {
        stars.extend(
            line[..index]
                .iter()
                .filter_map(|&other| star_of(one, other)),
        );
    }
    stars
}

fn star_of([a1, b1, c1]: [i64; 3], [a2, b2, c2]: [i64; 3]) -> Option<[i64; 2]> {
    let divisor = a1 * b2 - b1 * a2;
    let (x, y) = (b1 * c2 - c1 * b2, c1 * a2 - a1 * c2);
    (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
}
