//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{dijkstra, search_the_intensity, through_shelters};
use crate::prelude::*;

const LONGEST: usize = 10_000_000;

fn rules(check: &mut Rules, n: usize, paths: &[[usize; 3]], gates: &[usize], summits: &[usize]) {
    check.value("n", n, 2..=50_000);
    check.length("paths", paths.len(), 1..=200_000);
    for end in 0..2 {
        check.column("paths", paths, end, up_to("n", 1..=n));
    }
    check.column("paths", paths, 2, 1..=LONGEST);
    check.promise("paths[i][0] < paths[i][1]", || {
        paths.iter().all(|[i, j, _]| i < j)
    });
    let mut ends: Vec<_> = paths.iter().map(|&[i, j, _]| [i, j]).collect();
    ends.sort_unstable();
    check.promise(
        pick(
            "no two points have two paths",
            "같은 두 지점을 잇는 등산로는 하나뿐입니다",
        ),
        || ends.windows(2).all(|two| two[0] != two[1]),
    );
    check.promise(
        pick(
            "all the points are connected",
            "모든 지점이 이어져 있습니다",
        ),
        || is_connected(n, &ends),
    );
    check.length("gates", gates.len(), up_to("n", 1..=n));
    check.each("gates[i]", gates, up_to("n", 1..=n));
    check.length("summits", summits.len(), up_to("n", 1..=n));
    check.each("summits[i]", summits, up_to("n", 1..=n));
    let gate_set: HashSet<_> = gates.iter().collect();
    let summit_set: HashSet<_> = summits.iter().collect();
    check.promise(
        pick(
            "no point is both a gate and a summit",
            "출입구이면서 산봉우리인 지점은 없습니다",
        ),
        || gate_set.is_disjoint(&summit_set),
    );
    check.assume(
        pick(
            "gates and summits have no repeats",
            "gates와 summits에는 중복이 없습니다",
        ),
        || gate_set.len() == gates.len() && summit_set.len() == summits.len(),
    );
}

const EXAMPLES: &[Example] = &[
    (
        "6, [[1, 2, 3], [2, 3, 5], [2, 4, 2], [2, 5, 4], [3, 4, 4], [4, 5, 3], [4, 6, 1], [5, 6, 1]], [1, 3], [5]",
        "[5, 3]",
    ),
    (
        "7, [[1, 4, 4], [1, 6, 1], [1, 7, 3], [2, 5, 2], [3, 7, 4], [5, 6, 6]], [1], [2, 3, 4]",
        "[3, 4]",
    ),
    (
        "7, [[1, 2, 5], [1, 4, 1], [2, 3, 1], [2, 6, 7], [4, 5, 1], [5, 6, 1], [6, 7, 1]], [3, 7], [1, 5]",
        "[5, 1]",
    ),
    (
        "5, [[1, 3, 10], [1, 4, 20], [2, 3, 4], [2, 4, 6], [3, 5, 20], [4, 5, 6]], [1, 2], [5]",
        "[5, 6]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, [[1, 3, 1], [1, 2, 1]], [1], [3, 2]",
            about: pick(
                "Two summits tie, and the lower number comes second in `summits`.",
                "두 산봉우리의 intensity가 같고, 번호가 낮은 쪽이 `summits`의 뒤에 있습니다.",
            ),
        },
        Trap {
            input: "4, [[1, 3, 2], [1, 4, 2], [2, 4, 1]], [1], [2, 3]",
            about: pick(
                "Summit 3 is next to the gate, but summit 2 is no harder by way of a shelter.",
                "3번 산봉우리는 출입구 바로 옆이지만, 쉼터를 거쳐 가는 2번 산봉우리도 intensity가 같습니다.",
            ),
        },
        Trap {
            input: "3, [[1, 3, 2], [2, 3, 1]], [1], [2, 3]",
            about: pick(
                "The only way to summit 2 is over summit 3, so no course leads there.",
                "2번 산봉우리는 3번 산봉우리를 넘어야만 갈 수 있어서 코스가 없습니다.",
            ),
        },
        Trap {
            input: "2, [[1, 2, 10000000]], [2], [1]",
            about: pick(
                "The only path takes the longest time that is allowed.",
                "하나뿐인 등산로의 시간이 최댓값인 10,000,000입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Large inputs are costly, so the many paths are left to `most_paths`.
    let extra = rng.one_of(&[0, n / 2, 3 * n / 2]).min(1000);
    let longest = rng.ceiling(n, LONGEST);
    // Few gates and summits leave long ways between them.
    let most = rng.one_of(&[1, 2, 1 + n / 4, n]);
    let gates = rng.usize(1..=most.min(n - 1));
    let summits = rng.usize(1..=(most + 1).min(n - gates));
    let paths = draw_paths(n, extra, longest, rng);
    renumbered(n, &paths, gates, summits, rng)
}

/// Nearly the most paths: each point is joined to the next four, and the summit is the last.
fn most_paths(n: usize, rng: &mut Rng) -> Input {
    let mut paths = Vec::new();
    for i in 1..n {
        paths.extend((i + 1..=n.min(i + 4)).map(|j| [i, j, rng.usize(1..=LONGEST)]));
    }
    (n, paths, vec![1], vec![n])
}

/// A third of the points are gates and a third summits, with one line of shelters between.
/// That makes a deep search, on a way whose total time passes 32 bits.
fn many_gates_and_summits(n: usize, rng: &mut Rng) -> Input {
    let third = 1.max(n / 3);
    let last_shelter = n - third - 1;
    let mut paths = Vec::new();
    for point in 0..last_shelter {
        paths.push([point, third.max(point + 1), rng.usize(1..=LONGEST / 2)]);
    }
    for summit in last_shelter + 1..n {
        paths.push([last_shelter, summit, rng.usize(LONGEST / 2..=LONGEST)]);
    }
    renumbered(n, &paths, third, third, rng)
}

/// Each point of a line offers an easier way to one junction, from which many paths lead on.
/// Those take the longest time, so this also has the largest answer.
fn busy_junction(n: usize, rng: &mut Rng) -> Input {
    let junction = n / 2;
    let line = (1..junction).map(|point| [point - 1, point, 1]);
    let ways_in = (0..junction).map(|point| [point, junction, n - point]);
    let ways_out = (junction + 1..n).map(|point| [junction, point, LONGEST]);
    let paths: Vec<_> = line.chain(ways_in).chain(ways_out).collect();
    renumbered(n, &paths, 1, 1, rng)
}

/// A tree on the points 0 to n - 1, and up to `extra` other paths.
fn draw_paths(n: usize, extra: usize, longest: usize, rng: &mut Rng) -> Vec<[usize; 3]> {
    let mut pairs = rng.tree(0..=n - 1);
    pairs.extend((0..extra).map(|_| [rng.usize(..n), rng.usize(..n)]));
    let mut seen = HashSet::with_capacity(pairs.len());
    pairs.retain(|&[i, j]| i != j && seen.insert([i.min(j), i.max(j)]));
    pairs
        .iter()
        .map(|&[i, j]| [i, j, rng.usize(1..=longest)])
        .collect()
}

/// Gives random numbers to the points 0 to n - 1, of which the first are the gates and the
/// last the summits.
fn renumbered(
    n: usize,
    paths: &[[usize; 3]],
    gates: usize,
    summits: usize,
    rng: &mut Rng,
) -> Input {
    let numbers = rng.shuffled(1..=n);
    let paths = paths
        .iter()
        .map(|&[i, j, time]| [numbers[i].min(numbers[j]), numbers[i].max(numbers[j]), time]);
    (
        n,
        rng.shuffled(paths),
        numbers[..gates].to_vec(),
        numbers[n - summits..].to_vec(),
    )
}

classic! {
    number: 118_669;
    title: "등산코스 정하기";
    level: 3;
    solution(n: usize, paths: Vec<[usize; 3]>, gates: Vec<usize>, summits: Vec<usize>) -> [usize; 2];
    approaches: [through_shelters if n <= 50, search_the_intensity, dijkstra];
    exam_exponent: Some(1);
    size: n, in 2..=50_000;
    shapes: [most_paths, many_gates_and_summits, busy_junction];
    timed_up_to: 100;
}
