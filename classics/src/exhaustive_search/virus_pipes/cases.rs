//! The rules of the input, and the inputs that solutions are tried on.

use super::{backtracking, every_plan};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, infection: usize, edges: &[[usize; 3]], k: usize) {
    check.value("n", n, 2..=100);
    check.value("infection", infection, up_to("n", 1..=n));
    check.promise("edges.length = n - 1", || edges.len() == n - 1);
    check.promise("1 ≤ edges[i][0] < edges[i][1] ≤ n", || {
        edges.iter().all(|&[x, y, _]| 1 <= x && x < y && y <= n)
    });
    check.column("edges", edges, 2, 1..=3);
    check.promise(
        pick("the pipes form a tree", "파이프는 하나의 트리를 이룹니다"),
        || {
            let ends: Vec<_> = edges.iter().map(|&[x, y, _]| [x, y]).collect();
            is_connected(n, &ends)
        },
    );
    check.value("k", k, 1..=10);
}

const EXAMPLES: &[Example] = &[
    (
        "10, 1, [[1, 2, 1], [1, 3, 1], [1, 4, 3], [1, 5, 2], [5, 6, 1], [5, 7, 1], [2, 8, 3], [2, 9, 2], [9, 10, 1]], 2",
        "6",
    ),
    (
        "7, 6, [[1, 2, 3], [1, 4, 3], [4, 5, 1], [5, 6, 1], [3, 6, 2], [3, 7, 2]], 3",
        "7",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 3, [[1, 2, 1], [2, 3, 1]], 1",
            about: pick(
                "In one move the virus passes two pipes, towards lower numbers.",
                "한 번 열었을 때 바이러스가 번호가 작아지는 쪽으로 파이프 두 개를 지나갑니다.",
            ),
        },
        Trap {
            input: "4, 1, [[1, 2, 1], [2, 3, 2], [3, 4, 1]], 3",
            about: pick(
                "One type has to be opened a second time.",
                "같은 종류의 파이프를 나중에 다시 열어야 합니다.",
            ),
        },
        Trap {
            input: "7, 1, [[1, 2, 1], [1, 3, 1], [1, 4, 2], [4, 5, 3], [4, 6, 3], [4, 7, 3]], 2",
            about: pick(
                "The best first move is not the one that infects the most at once.",
                "당장 가장 많이 감염시키는 종류를 먼저 열면 최선이 아닙니다.",
            ),
        },
        Trap {
            input: "2, 1, [[1, 2, 3]], 4",
            about: pick(
                "Everything is infected with moves to spare.",
                "행동 횟수를 다 쓰기 전에 모든 배양체가 감염됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.shuffled(1..=3);
    let in_use = rng.one_of(&[1, 2, 2, 3, 3, 3, 3, 3]);
    let edges = (rng.tree(1..=n).into_iter())
        .map(|[x, y]| [x.min(y), x.max(y), rng.one_of(&kinds[..in_use])])
        .collect();
    // With many moves, a small tree is always infected whole.
    let most_moves = if n > 12 || rng.one_in(30) {
        10
    } else {
        1 + n / 3
    };
    (n, rng.usize(1..=n), edges, rng.usize(1..=most_moves))
}

/// A chain in which each pipe differs from the last, so that every move counts.
fn changing_chain(n: usize, rng: &mut Rng) -> Input {
    let mut kind = 1;
    let edges = (1..n).map(|x| {
        kind = (kind + rng.usize(..2)) % 3 + 1;
        [x, x + 1, kind]
    });
    (n, n.div_ceil(2), edges.collect(), n.min(10))
}

/// Three types meet at every fork, so that few moves are idle and most cultures are reached.
fn forks(n: usize, _: &mut Rng) -> Input {
    let mut kinds = vec![1; n + 1];
    let edges = (2..=n).map(|y| {
        kinds[y] = (kinds[y / 2] + y % 2) % 3 + 1;
        [y / 2, y, kinds[y]]
    });
    (n, n, edges.collect(), n.min(10))
}

classic! {
    number: 468_373;
    title: "바이러스 파이프";
    level: 2;
    solution(n: usize, infection: usize, edges: Vec<[usize; 3]>, k: usize) -> usize;
    approaches: [every_plan if k <= 5, backtracking];
    exam_exponent: Some(1);
    size: n, in 2..=100;
    shapes: [changing_chain, forks];
    timed_up_to: 20;
    draws: |n| if n <= 12 { 100 } else { 10 };
}
