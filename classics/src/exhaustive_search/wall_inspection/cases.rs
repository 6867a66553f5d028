//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_cut_and_order, inspected_sets};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, weak: &[usize], dist: &[usize]) {
    check.value("n", n, 1..=200);
    check.length("weak", weak.len(), 1..=15);
    check.each("weak[i]", weak, up_to("n - 1", 0..=n.saturating_sub(1)));
    check.promise("weak[i] < weak[i + 1]", || weak.is_sorted_by(|a, b| a < b));
    check.length("dist", dist.len(), 1..=8);
    check.each("dist[i]", dist, 1..=100);
}

const EXAMPLES: &[Example] = &[
    ("12, [1, 5, 6, 10], [1, 2, 3, 4]", "2"),
    ("12, [1, 3, 4, 9, 10], [3, 5, 7]", "1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "10, [0, 9], [1]",
            about: pick(
                "The walk crosses position 0, and is exactly as long as the friend can go.",
                "0 지점을 넘어가야 하고, 그 거리가 친구가 갈 수 있는 거리와 정확히 같습니다.",
            ),
        },
        Trap {
            input: "10, [0, 5], [1]",
            about: pick(
                "All the friends together are not enough.",
                "친구를 모두 보내도 전부 점검할 수 없습니다.",
            ),
        },
        Trap {
            input: "30, [0, 3, 10, 11, 20, 22], [1, 2, 3]",
            about: pick(
                "Everyone is needed, and clockwise they do not go from the longest walker to the shortest.",
                "친구가 모두 필요하고, 시계 방향으로 놓이는 순서가 이동 거리가 긴 순서와 다릅니다.",
            ),
        },
        Trap {
            input: "1, [0], [100]",
            about: pick(
                "There is one weak point, and the friend can walk round the wall many times.",
                "취약 지점이 하나이고, 친구가 외벽을 여러 바퀴 돌 수 있습니다.",
            ),
        },
    ]
}

fn random(friends: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[12, 30, 30, 60, 200]);
    let n = rng.usize(1..=longest);
    let points = rng.usize(1..=n.min(15).min(3 * friends + 3));
    // Together the friends can walk about the whole wall or less, so that several are needed.
    let farthest = rng.one_of(&[n / (2 * friends), n / friends, n / friends, 2 * n / friends]);
    (
        n,
        rng.ascending(points, 0..=n - 1),
        rng.list(friends, 1..=farthest.clamp(1, 100)),
    )
}

/// Nobody reaches a second point, so every order is tried to its end and fails.
fn too_far_apart(friends: usize, rng: &mut Rng) -> Input {
    (
        200,
        (0..15).map(|point| 13 * point).collect(),
        rng.distinct(friends, 1..=12),
    )
}

/// The points come in pairs, each just as far apart as one friend can walk.
fn everyone_needed(friends: usize, rng: &mut Rng) -> Input {
    let gaps = rng.shuffled(1..=friends);
    let pairs = gaps
        .iter()
        .enumerate()
        .flat_map(|(pair, gap)| [25 * pair, 25 * pair + gap]);
    (200, pairs.take(15).collect(), rng.shuffled(1..=friends))
}

classic! {
    number: 60062;
    title: "외벽 점검";
    level: 3;
    solution(n: usize, weak: Vec<usize>, dist: Vec<usize>) -> Option<usize>;
    approaches: [inspected_sets, every_cut_and_order];
    exam_exponent: None;
    size: dist.len(), in 1..=8;
    shapes: [too_far_apart, everyone_needed];
    timed_up_to: 5;
    draws: |friends| match friends { ..=4 => 250, 5 => 50, _ => 3 };
    untested_by_site: dist.iter().any(|&walk| walk >= n);
}
