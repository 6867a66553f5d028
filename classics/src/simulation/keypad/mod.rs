//! # Keypad
//!
//! A phone's keys are in the rows `123`, `456`, `789` and `*0#`. The left thumb starts on
//! `*` and the right on `#`, and each stays on the key that it last pressed. The left one
//! presses 1, 4 and 7, and the right one 3, 6 and 9. A key of the middle column goes to the
//! thumb that is fewer steps up, down, left or right from it, and on a tie to the one that
//! `hand` names (`left` or `right`). Return an `L` or an `R` for each of `numbers`, as a string.
//!
//! ## Hints
//!
//! 1. There are at most 1,000 presses, so follow them one by one. What must you know about
//!    two keys to tell how many steps apart they are?
//!
//! 2. Give each key a row and a column. The steps are the difference of the rows plus that
//!    of the columns, and all that you need to remember is where each thumb is.
//!
//! ## Which to use
//!
//! Write `rows-and-columns`. `search-from-the-key` counts the steps by taking them, which
//! is needed only where something can be in the way.

pub mod cases;

/// Spread out from the key a step at a time, until a thumb that may press it is reached.
///
/// O(n) time, O(n) space, where n is the number of presses.
fn search_from_the_key(numbers: &[usize], hand: &str) -> String {
    const NEIGHBOURS: [&str; 17] = [
        "12", "23", "45", "56", "78", "89", "*0", "0#", "14", "47", "7*", "25", "58", "80", "36",
        "69", "9#",
    ];
    let (mut left, mut right) = ('*', '#');
    let mut thumbs = String::new();
    for &number in numbers {
        let key = char::from(b"0123456789"[number]);
        let mut reached = vec![key];
        let is_left = loop {
            let can_left = !"369".contains(key) && reached.contains(&left);
            let can_right = !"147".contains(key) && reached.contains(&right);
            if can_left || can_right {
                break can_left && (!can_right || hand == "left");
            }
            reached = NEIGHBOURS
                .iter()
                .filter(|pair| pair.contains(&reached[..]))
                .flat_map(|pair| pair.chars())
                .collect();
        };
        if is_left {
            left = key;
            thumbs.push('L');
        } else {
            right = key;
            thumbs.push('R');
        }
    }
    thumbs
}

/// Keep each thumb as a row and a column, and compare the distances to the key.
///
/// A step changes the row or the column by one, so the fewest steps between two keys are
/// the two differences added up: the Manhattan distance.
///
/// O(n) time, O(n) space, where n is the number of presses.
fn rows_and_columns(numbers: &[usize], hand: &str) -> String {
    let (mut left, mut right) = ((3, 0), (3, 2));
    let mut thumbs = String::new();
    for &number in numbers {
        let key = match number {
            0 => (3, 1),
            _ => ((number - 1) / 3, (number - 1) % 3),
        };
        let steps_from = |(row, column)| key.0.abs_diff(row) + key.1.abs_diff(column);
        let is_left = match key.1 {
            0 => true,
            2 => false,
            _ if steps_from(left) == steps_from(right) => hand == "left",
            _ => steps_from(left) < steps_from(right),
        };
        if is_left {
            left = key;
            thumbs.push('L');
        } else {
            right = key;
            thumbs.push('R');
        }
    }
    thumbs
}
