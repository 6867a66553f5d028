//! The rules of the input, and the inputs that solutions are tried on.

use super::{each_set_once, every_order, walk_the_tree};
use crate::prelude::*;

fn rules(check: &mut Rules, info: &[usize], edges: &[[usize; 2]]) {
    let nodes = info.len();
    check.length("info", nodes, 2..=17);
    check.each("info[i]", info, 0..=1);
    check.promise("info[0] = 0", || info[0] == 0);
    check.promise("edges.length = info.length - 1", || {
        edges.len() == nodes - 1
    });
    check.each(
        "edges[i][j]",
        edges.iter().flatten(),
        up_to("info.length - 1", 0..=nodes.saturating_sub(1)),
    );
    check.promise(
        pick(
            "edges is a binary tree whose root is 0, with each row as [parent, child]",
            "edges는 0번이 루트인 이진 트리이고, 각 행은 [부모, 자식]입니다",
        ),
        || {
            let times_as = |end, node| {
                edges
                    .iter()
                    .filter(|edge: &&[usize; 2]| edge[end] == node)
                    .count()
            };
            let counted_from_1: Vec<_> = edges.iter().map(|&[a, b]| [a + 1, b + 1]).collect();
            is_connected(nodes, &counted_from_1)
                && (0..nodes).all(|node| times_as(0, node) <= 2)
                && (1..nodes).all(|node| times_as(1, node) == 1)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[0,0,1,1,1,0,1,0,1,0,1,1], [[0,1], [1,2], [1,4], [0,8], [8,7], [9,10], [9,11], [4,3], [6,5], [4,6], [8,9]]",
        "5",
    ),
    (
        "[0,1,0,1,1,0,1,0,0,1,0], [[0,1], [0,2], [1,3], [1,4], [2,5], [2,6], [3,7], [4,8], [6,9], [9,10]]",
        "5",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[0,1,0,0], [[0,1], [0,2], [1,3]]",
            about: pick(
                "The wolf can be passed only after a sheep has been fetched from the other branch.",
                "다른 가지의 양을 먼저 데려와야 늑대를 지나갈 수 있습니다.",
            ),
        },
        Trap {
            input: "[0,1,0], [[0,1], [1,2]]",
            about: pick(
                "The only way on makes the wolves as many as the sheep, so the root's sheep is all.",
                "하나뿐인 길로 가면 늑대와 양의 수가 같아지므로 루트의 양만 모을 수 있습니다.",
            ),
        },
        Trap {
            input: "[0,0,0,1,1,0,1,1,0,0], [[0,1], [1,2], [2,3], [3,4], [4,5], [2,6], [6,7], [7,8], [8,9]]",
            about: pick(
                "Both branches begin with two wolves, and only one order of them gathers every sheep.",
                "양쪽 가지가 모두 늑대 두 마리로 시작하고, 어느 쪽을 먼저 가느냐에 따라 모으는 양의 수가 다릅니다.",
            ),
        },
        Trap {
            input: "[0,0,1,0], [[2,1], [3,2], [0,3]]",
            about: pick(
                "Parents have higher numbers than their children, and the edges are listed from the bottom up.",
                "부모의 번호가 자식보다 크고, 간선이 아래쪽부터 주어집니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // A smaller tree has no room for two flocks that compete.
    if n >= 9 && rng.bool() {
        guarded_flocks(n, rng)
    } else {
        scattered_animals(n, rng)
    }
}

fn scattered_animals(n: usize, rng: &mut Rng) -> Input {
    let mut nodes = rng.shuffled(1..n);
    if rng.one_in(3) {
        nodes.sort_unstable();
    }
    let mut info = vec![0; n];
    let mut edges = Vec::new();
    // A parent is listed once for each child that it can still take.
    let mut parents = vec![0, 0];
    let reach = rng.one_of(&[4, n]);
    // Mostly, a wolf comes just when there is a sheep to spare, so the order matters.
    let by_chance = rng.one_of(&[1, 4, n]);
    let mut spare_sheep = 0;
    for node in nodes {
        let index = rng.usize(parents.len().saturating_sub(reach)..parents.len());
        edges.push([parents.remove(index), node]);
        parents.extend([node, node]);
        let is_wolf = if rng.one_in(by_chance) {
            rng.bool()
        } else {
            spare_sheep > 0 && !rng.one_in(3)
        };
        info[node] = usize::from(is_wolf);
        spare_sheep += if is_wolf { -1 } else { 1 };
    }
    if rng.bool() {
        rng.shuffle(&mut edges);
    }
    (info, edges)
}

/// A few sheep are free, and each further flock lies behind a row of wolves. Some flocks
/// bring fewer sheep than wolves, so it matters which are fetched, and in what order.
fn guarded_flocks(n: usize, rng: &mut Rng) -> Input {
    let free_sheep = rng.one_of(&[3, 3, 4]);
    let mut animals = vec![0; free_sheep];
    while animals.len() < n {
        animals.extend(vec![1; rng.one_of(&[1, 2, 2, free_sheep - 1])]);
        animals.extend(vec![0; rng.one_of(&[1, 1, 2, 3])]);
    }
    let mut nodes = vec![0];
    nodes.extend(rng.shuffled(1..n));
    let mut info = vec![0; n];
    let mut edges = Vec::new();
    // A row of wolves branches off from an earlier node that has only one child.
    let mut forks = Vec::new();
    for place in 1..n {
        let mut parent = nodes[place - 1];
        if animals[place - 1..=place] == [0, 1] {
            let choices = forks.len().min(free_sheep);
            parent = forks.remove(rng.usize(..choices));
        } else {
            forks.push(parent);
        }
        info[nodes[place]] = animals[place];
        edges.push([parent, nodes[place]]);
    }
    (info, rng.shuffled(edges))
}

/// A bushy tree without wolves has the most orders, and the largest answer.
fn all_sheep(n: usize, _: &mut Rng) -> Input {
    let edges = (1..n).map(|child| [(child - 1) / 2, child]);
    (vec![0; n], edges.collect())
}

/// The deepest tree, with as many wolves before the last sheep as can be passed.
fn one_chain(n: usize, _: &mut Rng) -> Input {
    let info = (0..n).map(|node| usize::from(n.div_ceil(2) <= node && node < n - 1));
    let edges = (1..n).map(|child| [child - 1, child]);
    (info.collect(), edges.collect())
}

classic! {
    number: 92343;
    title: "양과 늑대";
    level: 3;
    solution(info: Vec<usize>, edges: Vec<[usize; 2]>) -> usize;
    approaches: [walk_the_tree, every_order if info.len() <= 12, each_set_once];
    exam_exponent: None;
    size: info.len(), in 2..=17;
    shapes: [guarded_flocks, one_chain, all_sheep];
    timed_up_to: 13;
    draws: |_| 200;
}
