//! The rules of the input, and the inputs that solutions are tried on.

use super::{first_buried, stack};
use crate::prelude::*;

fn rules(check: &mut Rules, order: &[usize]) {
    check.length("order", order.len(), 1..=1_000_000);
    check.each("order[i]", order, up_to("order.length", 1..=order.len()));
    check.distinct("order", order);
}

const EXAMPLES: &[Example] = &[("[4, 3, 1, 2, 5]", "2"), ("[5, 4, 3, 2, 1]", "5")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 3]",
            about: pick(
                "The side belt is never used, so it has no top to look at.",
                "보조 벨트를 한 번도 쓰지 않으므로 꺼내 볼 상자가 없습니다.",
            ),
        },
        Trap {
            input: "[2, 4, 3, 1]",
            about: pick(
                "The top of the side belt is not the wanted box, but that is still to come on the main belt.",
                "보조 벨트의 맨 위가 원하는 상자가 아니어도, 그 상자가 아직 기존 벨트에 남아 있습니다.",
            ),
        },
        Trap {
            input: "[3, 2, 1, 5, 4]",
            about: pick(
                "Several boxes come off the side belt in a row, and then it fills again.",
                "보조 벨트에서 여러 상자를 연달아 꺼낸 뒤 다시 상자를 맡깁니다.",
            ),
        },
    ]
}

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
    number: 131_704;
    title: "택배상자";
    level: 2;
    solution(order: Vec<usize>) -> usize;
    approaches: [first_buried if order.len() <= 5000, stack];
    exam_exponent: Some(1);
    size: order.len(), in 1..=1_000_000;
    shapes: [reversed];
}
