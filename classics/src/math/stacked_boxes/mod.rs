//! # Stacked boxes
//!
//! Boxes 1 to `n` are stacked in order, `w` to a layer. The bottom layer is filled from
//! left to right, the next from right to left, and so on by turns. To get at box `num`,
//! every box straight above it has to come off. Return how many come off, with `num` itself.
//!
//! ## Hints
//!
//! 1. With at most 100 boxes, you could even stack them all. Which is the only layer that
//!    may have no box above `num`?
//!
//! 2. Only the top one can have gaps. Dividing a box's number less one by `w` gives its layer
//!    and its turn within that layer. Find the turn at which the top layer reaches the
//!    column of `num`, and compare it with the turn of box `n`.
//!
//! ## Which to use
//!
//! All three are quick enough. `count-the-layers` needs no loop, and would do for any number
//! of boxes. If its remainders do not come out right in an exam, write `stack-them-all`.

pub mod cases;

/// Put every box on its pile, and look at the pile that holds `num`.
///
/// O(n + w) time, O(n + w) space, where n and w are the parameters.
fn stack_them_all(n: usize, w: usize, num: usize) -> usize {
    let mut piles = vec![Vec::new(); w];
    let there_and_back = (0..w).chain((0..w).rev()).cycle();
    for (number, column) in (1..=n).zip(there_and_back) {
        piles[column].push(number);
    }
    piles
        .iter()
        .find_map(|pile| pile.iter().rev().position(|&number| number == num))
        .map(|boxes_above| boxes_above + 1)
        .expect("every box is on a pile")
}

/// Climb from each box to the one above it, until the number passes `n`.
///
/// The numbers run to the end of the layer and come back the same way. So if k boxes
/// follow this one in its layer, the box above it is 2k + 1 further on.
///
/// O(n / w) time, O(1) space, where n and w are the parameters.
fn climb_the_pile(n: usize, w: usize, num: usize) -> usize {
    let (mut number, mut taken) = (num, 0);
    while number <= n {
        taken += 1;
        let following = number.next_multiple_of(w) - number;
        number += 2 * following + 1;
    }
    taken
}

/// Count the full layers from `num` upwards, and see whether the top one reaches its column.
///
/// A box's turn is how many boxes of its layer were put down before it. Layers that are an
/// even distance apart run the same way, and so reach a column at the same turn.
///
/// O(1) time, O(1) space.
fn count_the_layers(n: usize, w: usize, num: usize) -> usize {
    let layers_below_top = (n - 1) / w - (num - 1) / w;
    let turn = (num - 1) % w;
    let turn_on_top = if layers_below_top.is_multiple_of(2) {
        turn
    } else {
        w - 1 - turn
    };
    let last_turn = (n - 1) % w;
    layers_below_top + usize::from(turn_on_top <= last_turn)
}
