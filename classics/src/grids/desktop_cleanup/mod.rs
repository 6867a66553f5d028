//! # Desktop cleanup
//!
//! In the grid `wallpaper`, `#` is a file and `.` is empty, and there is at least one file.
//! A drag runs between two corners of squares, and selects the rectangle between them. The
//! grid's top left corner is (0, 0), and a corner is written as (down, across). Return
//! `[top, left, bottom, right]` for the drag that selects every file with the least height
//! plus width.
//!
//! ## Hints
//!
//! 1. The 2,500 squares are quick to read, but they make over a million rectangles. Which
//!    file stops the top edge of the drag from moving down?
//!
//! 2. The highest one, and each other edge is likewise held by one outermost file. Find the
//!    least and greatest row and column with a file. A square ends one line after it starts.
//!
//! ## Which to use
//!
//! Write `outermost-files`. `every-drag` suits only a small desktop, and is there as a check.

pub mod cases;

/// Try every rectangle, and keep the shortest drag among those that hold all the files.
///
/// O(n⁶) time, O(n⁴) space, where n is the longer side of the desktop.
fn every_drag(wallpaper: &[String]) -> [usize; 4] {
    let (height, width) = (wallpaper.len(), wallpaper[0].len());
    let files_in = |[top, left, bottom, right]: [usize; 4]| -> usize {
        let rows = wallpaper[top..bottom].iter();
        rows.map(|row| row[left..right].matches('#').count()).sum()
    };
    let mut drags = Vec::new();
    for top in 0..height {
        for left in 0..width {
            for bottom in top + 1..=height {
                drags.extend((left + 1..=width).map(|right| [top, left, bottom, right]));
            }
        }
    }
    let all_files = files_in([0, 0, height, width]);
    drags
        .into_iter()
        .filter(|&drag| files_in(drag) == all_files)
        .min_by_key(|[top, left, bottom, right]| (bottom - top) + (right - left))
        .expect("the whole desktop holds every file")
}

/// Push each edge of the drag out as far as the outermost file on its side.
///
/// No edge can be further in without losing that file, and none needs to be further out.
/// The square in row y and column x runs from the corner (y, x) to (y + 1, x + 1).
///
/// O(n²) time, O(1) space, where n is the longer side of the desktop.
fn outermost_files(wallpaper: &[String]) -> [usize; 4] {
    // Each edge starts at the opposite side, so that the first file sets all four.
    let (mut top, mut left) = (wallpaper.len(), wallpaper[0].len());
    let (mut bottom, mut right) = (0, 0);
    for (y, row) in wallpaper.iter().enumerate() {
        for (x, _) in row.match_indices('#') {
            top = top.min(y);
            left = left.min(x);
            bottom = bottom.max(y + 1);
            right = right.max(x + 1);
        }
    }
    [top, left, bottom, right]
}
