//! # 86971 · 전력망을 둘로 나누기 · level 2
//!
//! `wires` joins the towers 1 to `n` into a tree. Cutting one wire splits it into
//! two parts. Return the least possible difference between their numbers of towers.
//!
//! 1번부터 `n`번까지의 송전탑이 `wires`로 이어져 트리를 이룹니다. 전선 하나를 끊어 둘로
//! 나눌 때, 양쪽 송전탑 개수 차이의 최솟값을 구합니다.

use crate::prelude::*;

/// Pluck the leaves one by one, and pass each one's weight on to its neighbour.
///
/// When a tower has one wire left, it carries everything on its side of that wire.
///
/// O(n³) time, O(n) space.
fn pluck_leaves(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut wires = wires.to_vec();
    let mut carries = vec![1; n + 1];
    let mut least = n;
    while let Some(leaf) =
        (1..=n).find(|tower| wires.iter().filter(|wire| wire.contains(tower)).count() == 1)
    {
        let wire = wires.iter().position(|wire| wire.contains(&leaf));
        let [a, b] = wires.swap_remove(wire.expect("a leaf has a wire"));
        let neighbour = if a == leaf { b } else { a };
        carries[neighbour] += carries[leaf];
        least = least.min(n.abs_diff(2 * carries[leaf]));
    }
    least
}

/// Cut each wire in turn, and count the towers on one side.
///
/// A tree has no way round, so a search that starts at one end of the wire and never
/// goes back the way it came stays on its side. If that has c towers, the other has
/// n - c.
///
/// O(n²) time, O(n) space.
fn cut_each_wire(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in wires {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let difference = |&[a, b]: &[usize; 2]| {
        let one_side = towers_from(a, b, &neighbours);
        one_side.abs_diff(n - one_side)
    };
    wires.iter().map(difference).min().expect("a wire")
}

fn towers_from(tower: usize, came_from: usize, neighbours: &[Vec<usize>]) -> usize {
    let onwards = neighbours[tower].iter().filter(|&&next| next != came_from);
    1 + onwards
        .map(|&next| towers_from(next, tower, neighbours))
        .sum::<usize>()
}

fn rules(check: &mut Rules, n: usize, wires: &[[usize; 2]]) {
    check.value("n", n, 2..=100);
    check.each("wires[i][j]", wires.iter().flatten(), up_to("n", 1..=n));
    check.promise(
        "wires[i][0] < wires[i][1]",
        "wires[i][0] < wires[i][1]",
        || wires.iter().all(|[a, b]| a < b),
    );
    check.promise(
        "the n - 1 wires make a tree",
        "전선 n - 1개가 트리를 이룹니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "2, [[1, 2]]",
        english: "After the cut no wire is left, and each part is one tower.",
        korean: "전선을 끊으면 남는 전선이 없고 양쪽에 송전탑이 하나씩 남습니다.",
    },
    Trap {
        input: "6, [[1, 2], [5, 6], [3, 4], [1, 5], [1, 3]]",
        english: "The wires are out of order: the first three share no tower, and only the last two join them.",
        korean: "전선의 순서가 뒤섞여 있어서, 따로 떨어진 앞의 세 전선이 마지막 두 전선으로 이어집니다.",
    },
    Trap {
        input: "4, [[1, 4], [2, 4], [3, 4]]",
        english: "Every cut takes off a single tower, and the hub is never the first of a pair.",
        korean: "어느 전선을 끊어도 송전탑 하나만 떨어져 나가고, 중심 송전탑은 늘 쌍의 뒤쪽에 있습니다.",
    },
];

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
    solution(n: usize, wires: Vec<[usize; 2]>) -> usize;
    approaches: [pluck_leaves, cut_each_wire];
    size: n, in 2..=100;
    shapes: [star];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
