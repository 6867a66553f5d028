//! # Hailstone areas
//!
//! Start from `k`. Halve an even number, turn an odd one into three times itself plus 1,
//! and stop at 1. Plot these numbers as heights at x = 0, 1, 2 and so on, and join the
//! points with straight lines. Each `[a, b]` of `ranges` reaches from x = `a` to the last x
//! plus `b`, which is 0 or negative. Return for each the area between the lines and the
//! x axis, or -1 if it starts after it ends.
//!
//! ## Hints
//!
//! 1. The sequence has at most 262 numbers, and all of up to 10,000 ranges ask about the
//!    same graph. What shape lies under the line between two neighbouring points, and how
//!    often must you measure it?
//!
//! 2. It is a trapezoid of width 1, whose area is the mean of the two heights. Store the
//!    area from 0 to each x, as a prefix sum. A range is then the difference of two of them.
//!
//! ## Which to use
//!
//! Write `areas-so-far`. At these limits `strip-by-strip` is quick enough too, but it takes
//! up to 261 additions for a range, where the other takes one subtraction.

pub mod cases;

use std::iter::successors;

/// For each range, add up the strips of width 1 that lie in it.
///
/// A strip is a rectangle as high as its lower side, with a triangle on top.
///
/// O(r s) time, O(r + s) space, where r is the number of ranges and s that of the steps to 1.
fn strip_by_strip(k: usize, ranges: &[[i64; 2]]) -> Vec<f64> {
    let next = |&height: &u32| match height {
        1 => None,
        _ if height % 2 == 0 => Some(height / 2),
        _ => Some(3 * height + 1),
    };
    let heights: Vec<u32> = successors(u32::try_from(k).ok(), next).collect();
    let last_x = i64::try_from(heights.len() - 1).expect("a short sequence");
    let area = |&[a, b]: &[i64; 2]| {
        if a > last_x + b {
            return -1.0;
        }
        let mut area = 0.0;
        for (x, sides) in (0..).zip(heights.windows(2)) {
            if (a..last_x + b).contains(&x) {
                area += f64::from(sides[0].min(sides[1]));
                area += f64::from(sides[0].abs_diff(sides[1])) / 2.0;
            }
        }
        area
    };
    ranges.iter().map(area).collect()
}

/// Store the area from 0 to each x, and answer a range by one subtraction.
///
/// Every area is a multiple of a half and far below 2⁵², so an `f64` holds it exactly and
/// the subtraction loses nothing.
///
/// O(r + s) time, O(r + s) space, where r is the number of ranges and s that of the steps to 1.
fn areas_so_far(k: usize, ranges: &[[i64; 2]]) -> Vec<f64> {
    let area_up_to = area_up_to_each_x(k);
    let last_x = area_up_to.len() - 1;
    let distance = |offset: i64| usize::try_from(offset.abs()).expect("less than 200");
    let area = |range: &[i64; 2]| {
        let [start, before_the_end] = range.map(distance);
        if start + before_the_end > last_x {
            -1.0
        } else {
            area_up_to[last_x - before_the_end] - area_up_to[start]
        }
    };
    ranges.iter().map(area).collect()
}

fn area_up_to_each_x(k: usize) -> Vec<f64> {
    // The highest that any start reaches is 27,114,424.
    let mut height = u32::try_from(k).expect("at most 10,000");
    let mut area = 0.0;
    let mut areas = vec![area];
    while height > 1 {
        let next = if height % 2 == 0 {
            height / 2
        } else {
            3 * height + 1
        };
        area += f64::from(height + next) / 2.0;
        areas.push(area);
        height = next;
    }
    areas
}
