//! # Table editor
//!
//! A table has the rows 0 to `n` - 1, and row `k` is selected. Carry out `cmd` in order:
//!
//! - `U X` and `D X` move the selection up or down by X of the rows that are left.
//! - `C` deletes the selected row and selects the one below, or the one above if there is none.
//! - `Z` puts the most recently deleted row back in its place. The same row stays selected.
//!
//! Return a letter for each original row: `O` if it is there at the end, and `X` if not.
//!
//! ## Hints
//!
//! 1. With a million rows and 200,000 commands, a deletion cannot shift all the rows below.
//!    But all the X together are at most a million, so moves can go row by row. What does a
//!    row have to know for one such step?
//!
//! 2. Only its nearest remaining neighbours, so keep a doubly linked list in two arrays, and
//!    the deleted rows on a stack. A deleted row still knows where it belongs.
//!
//! ## Which to use
//!
//! Write `linked-rows`. `sorted-set` is shorter where the library has such a set, as Java
//! and C++ do, but pays a logarithm. `shift-the-rows` is too slow for the efficiency tests.

pub mod cases;

use std::collections::BTreeSet;

/// Keep the remaining rows in an array, and really remove and insert them.
///
/// O(nc) time, O(n) space, where n is the number of rows and c that of commands.
fn shift_the_rows(n: usize, k: usize, cmd: &[String]) -> String {
    let mut table: Vec<usize> = (0..n).collect();
    let mut place = k;
    let mut deleted = Vec::new();
    for command in cmd {
        match read(command) {
            Command::Up(rows) => place -= rows,
            Command::Down(rows) => place += rows,
            Command::Delete => {
                deleted.push((place, table.remove(place)));
                place = place.min(table.len() - 1);
            }
            Command::Restore => {
                let (former_place, row) = deleted.pop().expect("a deleted row");
                table.insert(former_place, row);
                place += usize::from(former_place <= place);
            }
        }
    }
    let mut marks = vec!['X'; n];
    for row in table {
        marks[row] = 'O';
    }
    marks.into_iter().collect()
}

/// Keep the numbers of the remaining rows in a sorted set, which finds a row's neighbours.
///
/// A restored row falls into its place by its number.
///
/// O((n + c + s) log n) time, O(n) space, where n counts the rows, c the commands and s the steps moved.
fn sorted_set(n: usize, k: usize, cmd: &[String]) -> String {
    let mut table: BTreeSet<usize> = (0..n).collect();
    let mut selected = k;
    let mut deleted = Vec::new();
    for command in cmd {
        let next = match read(command) {
            Command::Up(rows) => table.range(..=selected).nth_back(rows),
            Command::Down(rows) => table.range(selected..).nth(rows),
            Command::Delete => {
                table.remove(&selected);
                deleted.push(selected);
                table.range(selected..).next().or(table.last())
            }
            Command::Restore => {
                table.extend(deleted.pop());
                continue;
            }
        };
        selected = *next.expect("a row to select");
    }
    (0..n)
        .map(|row| if table.contains(&row) { 'O' } else { 'X' })
        .collect()
}

/// Link each row to its neighbours, and keep the deleted rows on a stack.
///
/// A deletion makes the two neighbours point past the row, and leaves the row's own links
/// alone. When its turn to be restored comes, every later deletion has been undone, so
/// those two are neighbours again.
///
/// O(n + c + s) time, O(n) space, where n counts the rows, c the commands and s the steps moved.
fn linked_rows(n: usize, k: usize, cmd: &[String]) -> String {
    // Rows are 1 to n here. With dummies at 0 and n + 1, each has two neighbours.
    let mut above: Vec<usize> = (0..=n + 1).map(|row| row.saturating_sub(1)).collect();
    let mut below: Vec<usize> = (1..=n + 2).collect();
    let mut selected = k + 1;
    let mut deleted = Vec::new();
    for command in cmd {
        match read(command) {
            Command::Up(rows) => selected = (0..rows).fold(selected, |row, _| above[row]),
            Command::Down(rows) => selected = (0..rows).fold(selected, |row, _| below[row]),
            Command::Delete => {
                deleted.push(selected);
                let (upper, lower) = (above[selected], below[selected]);
                below[upper] = lower;
                above[lower] = upper;
                selected = if lower <= n { lower } else { upper };
            }
            Command::Restore => {
                let row = deleted.pop().expect("a deleted row");
                let (upper, lower) = (above[row], below[row]);
                below[upper] = row;
                above[lower] = row;
            }
        }
    }
    let mut marks = vec!['O'; n];
    for row in deleted {
        marks[row - 1] = 'X';
    }
    marks.into_iter().collect()
}

enum Command {
    Up(usize),
    Down(usize),
    Delete,
    Restore,
}

fn read(command: &str) -> Command {
    let rows = || command[2..].parse().expect("a number of rows");
    match &command[..1] {
        "U" => Command::Up(rows()),
        "D" => Command::Down(rows()),
        "C" => Command::Delete,
        _ => Command::Restore,
    }
}
