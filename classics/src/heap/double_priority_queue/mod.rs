//! # Double priority queue
//!
//! Carry out `operations` on a queue that starts empty. `I x` inserts the number x,
//! `D 1` deletes one largest number, and `D -1` one smallest. Deleting from an empty
//! queue does nothing. Return the largest and the smallest number at the end, or
//! `[0, 0]` if there is none.
//!
//! ## Hints
//!
//! 1. There can be a million operations, so none may read or move all the numbers. How
//!    would you solve it if `D -1` were the only deletion? Where does that way get stuck
//!    on `D 1`?
//!
//! 2. Put each number into a min-heap and a max-heap. One that is deleted from either
//!    does no harm in the other until it comes to the top, so just mark it, and throw it
//!    away then.
//!
//! ## Which to use
//!
//! Write `two-heaps`, which works in every language. In Java, `sorted-map` is shorter, with
//! a `TreeMap`. `sorted-list` is the simplest, but moves many numbers at each insertion, so
//! it is for a queue that stays small.

pub mod cases;

use std::collections::{BTreeMap, BinaryHeap, VecDeque};

/// Keep the numbers sorted, so that both extremes are at the ends.
///
/// A binary search finds a new number's place, but making room there moves the others.
///
/// O(n²) time, O(n) space, where n is the number of operations.
fn sorted_list(operations: &[String]) -> [i64; 2] {
    let mut numbers: VecDeque<i64> = VecDeque::new();
    for operation in operations {
        if operation == "D 1" {
            numbers.pop_back();
        } else if operation == "D -1" {
            numbers.pop_front();
        } else {
            let number = operation[2..].parse().expect("a number after `I`");
            numbers.insert(numbers.partition_point(|&other| other < number), number);
        }
    }
    [numbers.back(), numbers.front()].map(|end| end.copied().unwrap_or(0))
}

/// Count the copies of each number in a map that keeps its keys in order.
///
/// Such a map is a balanced tree, which reaches both its first and its last key in
/// O(log n). A set would not do, as a number can be in the queue twice.
///
/// O(n log n) time, O(n) space, where n is the number of operations.
fn sorted_map(operations: &[String]) -> [i64; 2] {
    let mut copies: BTreeMap<i64, usize> = BTreeMap::new();
    for operation in operations {
        if let Some(number) = operation.strip_prefix("I ") {
            let number = number.parse().expect("a number after `I`");
            *copies.entry(number).or_default() += 1;
            continue;
        }
        let end = if operation == "D 1" {
            copies.pop_last()
        } else {
            copies.pop_first()
        };
        if let Some((number, count)) = end
            && count > 1
        {
            copies.insert(number, count - 1);
        }
    }
    [copies.keys().next_back(), copies.keys().next()].map(|end| end.copied().unwrap_or(0))
}

/// Put each number into two heaps, and delete it from the second only when it surfaces.
///
/// A heap can give up its top, but finding any other item means reading it all. So
/// a deletion only marks the insertion as gone, and the other heap throws that item
/// away when it comes to the top. The heap for the smallest holds the negatives.
///
/// O(n log n) time, O(n) space, where n is the number of operations.
fn two_heaps(operations: &[String]) -> [i64; 2] {
    let (mut largest, mut smallest) = (BinaryHeap::new(), BinaryHeap::new());
    let mut is_gone = vec![false; operations.len()];
    for (index, operation) in operations.iter().enumerate() {
        if let Some(number) = operation.strip_prefix("I ") {
            let number: i64 = number.parse().expect("a number after `I`");
            largest.push((number, index));
            smallest.push((-number, index));
            continue;
        }
        let heap = if operation == "D 1" {
            &mut largest
        } else {
            &mut smallest
        };
        if let Some((_, insertion)) = top(heap, &is_gone) {
            is_gone[insertion] = true;
        }
    }
    match (top(&mut largest, &is_gone), top(&mut smallest, &is_gone)) {
        (Some((most, _)), Some((negative, _))) => [most, -negative],
        _ => [0, 0],
    }
}

fn top(heap: &mut BinaryHeap<(i64, usize)>, is_gone: &[bool]) -> Option<(i64, usize)> {
    while is_gone[heap.peek()?.1] {
        heap.pop();
    }
    heap.peek().copied()
}
