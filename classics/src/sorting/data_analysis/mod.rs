//! # Data analysis
//!
//! Each row of `data` has four columns, named `code`, `date`, `maximum` and `remain` in
//! that order. Keep the rows whose value in the column named by `ext` is less than
//! `val_ext`. Return them in ascending order of the column named by `sort_by`, which has
//! no repeats.
//!
//! ## Hints
//!
//! 1. With at most 500 rows, speed is no concern. But `ext` and `sort_by` make sixteen
//!    combinations. What do you need to know about a column's name to treat them all alike?
//!
//! 2. Only its index in a row. Look both names up in a list of the four, filter by one
//!    index, and sort with the other as the key. Dates compare as plain numbers.
//!
//! ## Which to use
//!
//! Write `filter-and-sort`. `next-smallest` is quick enough too, but does by hand what the
//! library's sort does.

pub mod cases;

const COLUMNS: [&str; 4] = ["code", "date", "maximum", "remain"];

/// Look through the table again and again for the row that comes next.
///
/// That is the smallest qualifying row above the last one taken. No row is skipped,
/// since the column to sort by has no repeats.
///
/// O(n²) time, O(n) space, where n is the number of rows.
fn next_smallest(data: &[[usize; 4]], ext: &str, val_ext: usize, sort_by: &str) -> Vec<[usize; 4]> {
    let value = |&[code, date, maximum, remain]: &[usize; 4], name: &str| match name {
        "code" => code,
        "date" => date,
        "maximum" => maximum,
        _ => remain,
    };
    let mut taken = Vec::new();
    let mut last = 0;
    while let Some(row) = data
        .iter()
        .filter(|row| value(row, ext) < val_ext && value(row, sort_by) > last)
        .min_by_key(|row| value(row, sort_by))
    {
        last = value(row, sort_by);
        taken.push(*row);
    }
    taken
}

/// Turn both names into indices, then filter by one and sort by the other.
///
/// A date needs no special care: in `yyyymmdd`, the earlier day is the smaller number.
///
/// O(n log n) time, O(n) space, where n is the number of rows.
fn filter_and_sort(
    data: &[[usize; 4]],
    ext: &str,
    val_ext: usize,
    sort_by: &str,
) -> Vec<[usize; 4]> {
    let (tested, key) = (index_of(ext), index_of(sort_by));
    let mut rows = data.to_vec();
    rows.retain(|row| row[tested] < val_ext);
    rows.sort_unstable_by_key(|row| row[key]);
    rows
}

fn index_of(name: &str) -> usize {
    let index = COLUMNS.iter().position(|&column| column == name);
    index.expect("the name of a column")
}
