//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{kruskal, prim, prim_with_heap};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, costs: &[[usize; 3]]) {
    check.value("n", n, 1..=100);
    for end in 0..2 {
        check.column("costs", costs, end, up_to("n - 1", 0..=n.saturating_sub(1)));
    }
    check.promise(
        pick(
            "a bridge joins two different islands",
            "다리는 서로 다른 두 섬을 잇습니다",
        ),
        || costs.iter().all(|[a, b, _]| a != b),
    );
    check.promise(
        pick(
            "no two islands have two bridges",
            "같은 두 섬을 잇는 다리는 하나뿐입니다",
        ),
        || {
            let pairs = costs.iter().map(|&[a, b, _]| [a.min(b), a.max(b)]);
            pairs.collect::<HashSet<_>>().len() == costs.len()
        },
    );
    check.promise(
        pick(
            "all the islands can be connected",
            "모든 섬을 연결할 수 있습니다",
        ),
        || {
            let counted: Vec<_> = costs.iter().map(|&[a, b, _]| [a, b, 1]).collect();
            prim(n, &counted) == n - 1
        },
    );
    check.column("costs", costs, 2, 0..=2_147_483_647);
    check.assume(
        pick(
            "no bridge is free, and the answer fits in 32 bits",
            "비용이 0인 다리는 없고, 답은 int 범위 안입니다",
        ),
        || costs.iter().all(|bridge| bridge[2] > 0) && i32::try_from(prim(n, costs)).is_ok(),
    );
}

const EXAMPLES: &[Example] = &[(
    "4, [[0, 1, 1], [0, 2, 2], [1, 2, 5], [1, 3, 1], [2, 3, 8]]",
    "4",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, [[0, 1, 1], [2, 3, 1], [1, 2, 5]]",
            about: pick(
                "After two bridges every island has one, but they are still two groups.",
                "다리 두 개를 놓으면 모든 섬에 다리가 닿지만 아직 두 그룹으로 나뉘어 있습니다.",
            ),
        },
        Trap {
            input: "4, [[0, 1, 1], [2, 3, 2], [1, 3, 3], [0, 2, 4], [1, 2, 5]]",
            about: pick(
                "The third bridge joins two groups of two islands, and the dearer ones would only close cycles.",
                "셋째 다리가 섬 두 개짜리 그룹 둘을 잇고, 그보다 비싼 다리는 놓아도 사이클만 생깁니다.",
            ),
        },
        Trap {
            input: "3, [[1, 0, 10], [2, 0, 9], [2, 1, 2]]",
            about: pick(
                "The higher-numbered island may come first, and a bridge works both ways.",
                "번호가 큰 섬이 앞에 올 수도 있고, 다리는 양쪽으로 건널 수 있습니다.",
            ),
        },
        Trap {
            input: "3, [[0, 1, 2000000000], [1, 2, 1]]",
            about: pick(
                "The statement puts no bound on a cost, and a bridge that is needed costs 2,000,000,000.",
                "비용에는 상한이 없고, 꼭 놓아야 하는 다리 하나의 비용이 20억입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let rarity = rng.one_of(&[1, 2, n, n]);
    with_bridges(n, rarity, rng)
}

/// Any two islands can be bridged.
fn complete(n: usize, rng: &mut Rng) -> Input {
    with_bridges(n, 1, rng)
}

/// A tree, and one in `rarity` of the other pairs.
fn with_bridges(n: usize, rarity: usize, rng: &mut Rng) -> Input {
    let tree = rng.tree(0..=n - 1);
    let dearest = rng.ceiling(n, 1_000_000);
    let mut costs = Vec::new();
    for a in 0..n {
        for b in 0..a {
            if tree.contains(&[a, b]) || tree.contains(&[b, a]) || rng.one_in(rarity) {
                let (from, to) = rng.either_order(a, b);
                costs.push([from, to, rng.usize(1..=dearest)]);
            }
        }
    }
    (n, rng.shuffled(costs))
}

classic! {
    number: 42861;
    title: "섬 연결하기";
    level: 3;
    solution(n: usize, costs: Vec<[usize; 3]>) -> usize;
    approaches: [prim, prim_with_heap, kruskal];
    exam_exponent: Some(2);
    size: n, in 1..=100;
    shapes: [complete];
    draws: |n| if n <= 12 { 200 } else { 5 };
    untested_by_site: n == 1;
}
