//! # Parcels
//!
//! Boxes 1, 2, 3 and so on arrive on a belt, and must go onto a truck in the given
//! `order`. A box may wait on a side belt, from which only the latest can be taken
//! back. Loading stops when the next box is out of reach. Return how many are loaded.
//!
//! ## Hints
//!
//! 1. There can be a million boxes, so you cannot search the belts for each. Just after box
//!    4 has been loaded first, where are boxes 1, 2 and 3, and which boxes can be loaded
//!    next?
//!
//! 2. The side belt is a stack. While the wanted box has not arrived, push the boxes that
//!    do. If it is not on top then, it is out of reach for good.
//!
//! ## Which to use
//!
//! Write `stack`. `first-buried` reaches the answer without moving any box, which makes it
//! a good check, but it is too slow for a million.

pub mod cases;

/// Find the first box that lies under another.
///
/// Loading a box brings all lower numbers off the main belt. So a box is buried if a
/// higher one has been loaded, and one between the two has not.
///
/// O(n²) time, O(n) space, where n is the number of boxes.
fn first_buried(order: &[usize]) -> usize {
    let mut is_loaded = vec![false; order.len() + 1];
    let mut highest = 0;
    for (loaded, &wanted) in order.iter().enumerate() {
        if (wanted + 1..highest).any(|between| !is_loaded[between]) {
            return loaded;
        }
        is_loaded[wanted] = true;
        highest = highest.max(wanted);
    }
    order.len()
}

/// Let the side belt be a stack, and send every box over it.
///
/// A box that goes straight to the truck may as well be pushed and popped at once.
/// That leaves one case: push until the wanted box has arrived, and see whether it
/// is on top. Each box is pushed once, so the inner loop is linear in all.
///
/// O(n) time, O(n) space, where n is the number of boxes.
fn stack(order: &[usize]) -> usize {
    let mut side_belt = Vec::new();
    let mut arriving = 1;
    for (loaded, &wanted) in order.iter().enumerate() {
        while arriving <= wanted {
            side_belt.push(arriving);
            arriving += 1;
        }
        if side_belt.pop() != Some(wanted) {
            return loaded;
        }
    }
    order.len()
}
