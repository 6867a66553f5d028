//! # 131704 · 택배상자 · level 2
//!
//! Boxes 1, 2, 3 and so on arrive on a belt, and must go onto a truck in the given
//! `order`. A box may wait on a side belt, from which only the latest can be taken
//! back. Loading stops when the next box is out of reach. Return how many are loaded.
//!
//! 상자가 1번부터 차례로 벨트에 실려 오고, 트럭에는 `order`의 순서대로 실어야 합니다. 상자를 보조
//! 벨트에 맡겨 둘 수 있지만 마지막에 맡긴 것부터만 꺼낼 수 있습니다. 다음 상자를 꺼낼 수 없어
//! 멈출 때까지 싣는 상자의 수를 구합니다.

use crate::prelude::*;

/// Find the first box that lies under another.
///
/// Loading a box brings all lower numbers off the main belt. So a box is buried if a
/// higher one has been loaded, and one between the two has not.
///
/// O(n²) time, O(n) space.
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
/// O(n) time, O(n) space.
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

fn rules(check: &mut Rules, order: &[usize]) {
    check.length("order", order.len(), 1..=1_000_000);
    check.each("order[i]", order, up_to("order.length", 1..=order.len()));
    check.distinct("order", order);
}

const EXAMPLES: &[Example] = &[("[4, 3, 1, 2, 5]", "2"), ("[5, 4, 3, 2, 1]", "5")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 2, 3]",
        english: "The side belt is never used, so it has no top to look at.",
        korean: "보조 벨트를 한 번도 쓰지 않으므로 꺼내 볼 상자가 없습니다.",
    },
    Trap {
        input: "[2, 4, 3, 1]",
        english: "The top of the side belt is not the wanted box, but that is still to come on the main belt.",
        korean: "보조 벨트의 맨 앞이 원하는 상자가 아니어도, 그 상자가 아직 기존 벨트에 남아 있습니다.",
    },
    Trap {
        input: "[3, 2, 1, 5, 4]",
        english: "Several boxes come off the side belt in a row, and then it fills again.",
        korean: "보조 벨트에서 여러 상자를 연달아 꺼낸 뒤 다시 상자를 맡깁니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Boxes are pushed and popped as brackets open and close, so all can be loaded.
    let mut pushed_and_popped = rng.nesting(n);
    pushed_and_popped.sort_unstable();
    let mut order: Vec<usize> = (1..=n).collect();
    order.sort_by_key(|number| pushed_and_popped[number - 1][1]);
    for _ in 0..rng.usize(..3) {
        order.swap(rng.usize(..n), rng.usize(..n));
    }
    order
}

/// Every box waits on the side belt.
fn reversed(n: usize, _: &mut Rng) -> Input {
    (1..=n).rev().collect()
}

classic! {
    solution(order: Vec<usize>) -> usize;
    approaches: [first_buried if order.len() <= 5000, stack];
    size: order.len(), in 1..=1_000_000;
    shapes: [reversed];
}
