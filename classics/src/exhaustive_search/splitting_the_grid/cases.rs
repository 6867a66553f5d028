//! The rules of the input, and the inputs that solutions are tried on.

use super::{cut_each_wire, pluck_leaves, subtree_sizes, union_find};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, wires: &[[usize; 2]]) {
    check.value("n", n, 2..=100);
    check.each("wires[i][j]", wires.iter().flatten(), up_to("n", 1..=n));
    check.promise("wires[i][0] < wires[i][1]", || {
        wires.iter().all(|[a, b]| a < b)
    });
    check.promise(
        pick(
            "the n - 1 wires make a tree",
            "전선 n - 1개가 트리를 이룹니다",
        ),
        || wires.len() == n - 1 && is_connected(n, wires),
    );
}

const EXAMPLES: &[Example] = &[
    (
        "9, [[1, 3], [2, 3], [3, 4], [4, 5], [4, 6], [4, 7], [7, 8], [7, 9]]",
        "3",
    ),
    ("4, [[1, 2], [2, 3], [3, 4]]", "0"),
    ("7, [[1, 2], [2, 7], [3, 7], [3, 4], [4, 5], [6, 7]]", "1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, [[1, 2]]",
            about: pick(
                "After the cut no wire is left, and each part is one tower.",
                "전선을 끊으면 남는 전선이 없고 양쪽에 송전탑이 하나씩 남습니다.",
            ),
        },
        Trap {
            input: "6, [[1, 2], [5, 6], [3, 4], [1, 5], [1, 3]]",
            about: pick(
                "The wires are out of order: the first three share no tower, and only the last two join them.",
                "전선의 순서가 뒤섞여 있어서, 따로 떨어진 앞의 세 전선이 마지막 두 전선으로 이어집니다.",
            ),
        },
        Trap {
            input: "4, [[1, 4], [2, 4], [3, 4]]",
            about: pick(
                "Every cut takes off a single tower, and the hub is never the first of a pair.",
                "어느 전선을 끊어도 송전탑 하나만 떨어져 나가고, 중심 송전탑은 늘 쌍의 뒤쪽에 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    (
        n,
        rng.tree(1..=n)
            .into_iter()
            .map(|[a, b]| [a.min(b), a.max(b)])
            .collect(),
    )
}

/// The largest difference that there can be.
fn star(n: usize, _: &mut Rng) -> Input {
    (n, (1..n).map(|tower| [tower, n]).collect())
}

classic! {
    number: 86971;
    title: "전력망을 둘로 나누기";
    level: 2;
    solution(n: usize, wires: Vec<[usize; 2]>) -> usize;
    approaches: [pluck_leaves, union_find, subtree_sizes, cut_each_wire];
    exam_exponent: Some(2);
    size: n, in 2..=100;
    shapes: [star];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
