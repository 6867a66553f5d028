//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_degrees, measure_each_graph};
use crate::prelude::*;

const HIGHEST: usize = 1_000_000;

fn rules(check: &mut Rules, edges: &[[usize; 2]]) {
    check.length("edges", edges.len(), 1..=1_000_000);
    check.each("edges[i][j]", edges.as_flattened(), 1..=HIGHEST);
    check.promise(
        pick(
            "edges is two or more doughnuts, bars and eights, and a new vertex with one edge to each",
            "edges는 도넛, 막대, 8자 모양 그래프 두 개 이상과, 각 그래프로 간선이 하나씩 나가는 정점 하나로 이루어집니다",
        ),
        || is_as_described(edges),
    );
}

fn is_as_described(edges: &[[usize; 2]]) -> bool {
    let Some(new) = new_vertex(edges) else {
        return false;
    };
    let (entrances, others): (Vec<[usize; 2]>, Vec<_>) =
        edges.iter().partition(|edge| edge[0] == new);
    // No other vertex has more than two edges each way. A free slot holds 0.
    let end = edges.as_flattened().iter().max().expect("an edge") + 1;
    let (mut after, mut before) = (vec![[0; 2]; end], vec![[0; 2]; end]);
    for &[from, to] in &others {
        if after[from][1] != 0 || before[to][1] != 0 {
            return false;
        }
        after[from] = [to, after[from][0]];
        before[to] = [from, before[to][0]];
    }

    let mut is_seen = vec![false; end];
    let (mut to_visit, mut forks) = (Vec::new(), Vec::new());
    for [_, entrance] in entrances {
        if is_seen[entrance] {
            return false;
        }
        to_visit.push(entrance);
        forks.clear();
        while let Some(vertex) = to_visit.pop() {
            if vertex != 0 && !std::mem::replace(&mut is_seen[vertex], true) {
                to_visit.extend(after[vertex].into_iter().chain(before[vertex]));
                if after[vertex][1] != 0 || before[vertex][1] != 0 {
                    forks.push(vertex);
                }
            }
        }
        // A graph with no fork is a path or a cycle.
        if forks.len() > 1 || !forks.iter().all(|&fork| has_equal_loops(fork, &after)) {
            return false;
        }
    }
    others.iter().all(|&[from, _]| is_seen[from])
}

/// The first vertex with two edges out and none in.
fn new_vertex(edges: &[[usize; 2]]) -> Option<usize> {
    let end = edges.as_flattened().iter().max()? + 1;
    let (mut is_target, mut is_source) = (vec![false; end], vec![false; end]);
    for &[_, to] in edges {
        is_target[to] = true;
    }
    let mut sources = edges.iter().map(|&[from, _]| from);
    sources.find(|&from| !is_target[from] && std::mem::replace(&mut is_source[from], true))
}

/// Whether both ways out of a graph's only fork lead back to it, past as many other vertices.
fn has_equal_loops(fork: usize, after: &[[usize; 2]]) -> bool {
    let [one, other] = after[fork].map(|mut vertex| {
        let mut passed = 0;
        while vertex != fork && vertex != 0 {
            vertex = after[vertex][0];
            passed += 1;
        }
        (vertex == fork && passed > 0).then_some(passed)
    });
    one.is_some() && one == other
}

const EXAMPLES: &[Example] = &[
    ("[[2, 3], [4, 3], [1, 1], [2, 1]]", "[2, 1, 1, 0]"),
    (
        "[[4, 11], [1, 12], [8, 3], [12, 7], [4, 2], [7, 11], [4, 8], [9, 6], [10, 11], [6, 10], [3, 5], [11, 1], [5, 3], [11, 9], [3, 8]]",
        "[4, 0, 1, 2]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[5, 1], [5, 3]]",
            about: pick(
                "No vertex has the number 2 or 4, and each bar is a single vertex.",
                "2번과 4번 정점은 없고, 막대는 둘 다 정점 하나짜리입니다.",
            ),
        },
        Trap {
            input: "[[1, 2], [2, 3], [4, 2], [4, 5], [5, 5]]",
            about: pick(
                "The new vertex leads into the middle of a bar, so no edge enters that bar's start either.",
                "생성한 정점이 막대의 중간에 연결되어, 막대의 시작 정점에도 들어오는 간선이 없습니다.",
            ),
        },
        Trap {
            input: "[[1, 2], [2, 1], [1, 3], [3, 1], [5, 1], [5, 4]]",
            about: pick(
                "The new vertex leads to the middle of an eight, which then has three edges in.",
                "생성한 정점이 8자의 가운데에 연결되어, 그 정점으로 들어오는 간선이 세 개입니다.",
            ),
        },
        Trap {
            input: "[[2, 1], [2, 1000000], [1, 1]]",
            about: pick(
                "The end of a bar has the highest number allowed.",
                "막대의 끝 정점 번호가 최댓값인 1,000,000입니다.",
            ),
        },
    ]
}

/// Gathers graphs, with their vertices numbered in order after the new vertex, which is 0.
#[derive(Default)]
struct Graphs {
    edges: Vec<[usize; 2]>,
    last: usize,
}

impl Graphs {
    /// Adds a path, and an edge from the new vertex to it. Gives its two ends.
    fn bar(&mut self, vertices: usize, rng: &mut Rng) -> [usize; 2] {
        let first = self.last + 1;
        self.last += vertices;
        self.edges
            .extend((first..self.last).map(|from| [from, from + 1]));
        self.edges.push([0, rng.usize(first..=self.last)]);
        [first, self.last]
    }

    fn doughnut(&mut self, vertices: usize, rng: &mut Rng) {
        let [first, last] = self.bar(vertices, rng);
        self.edges.push([last, first]);
    }

    fn eight(&mut self, size: usize, rng: &mut Rng) {
        let [first, last] = self.bar(2 * size + 1, rng);
        self.edges
            .extend([[first + size, first], [last, first + size]]);
    }
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let mut longest = rng.one_of(&[5, 9, n]).min(n - 1);
    let mut graphs = Graphs::default();
    // A large input is too costly to have several shapes, so it has both extremes: one long
    // graph of each kind, and then very many short ones.
    if n >= 1000 {
        graphs.eight(n / 8, rng);
        graphs.doughnut(n / 4, rng);
        graphs.bar(n / 4, rng);
        longest = 5;
    }
    while graphs.edges.len() < n {
        let room = longest.min(n - graphs.edges.len());
        match rng.usize(..3) {
            0 if room >= 5 => graphs.eight(rng.usize(1..=(room - 3) / 2), rng),
            0 | 1 if room >= 2 => graphs.doughnut(rng.usize(1..room), rng),
            _ => _ = graphs.bar(rng.usize(1..=room), rng),
        }
    }
    let vertices = graphs.last + 1;
    let highest = if rng.one_in(20) {
        HIGHEST
    } else {
        rng.one_of(&[vertices, vertices, 2 * vertices]).min(HIGHEST)
    };
    let mut numbers = rng.distinct(vertices, 1..=highest);
    // Chance would hardly ever give the new vertex the very highest number.
    if highest == HIGHEST && !numbers.contains(&HIGHEST) {
        numbers[0] = HIGHEST;
    }
    rng.shuffled(
        graphs
            .edges
            .iter()
            .map(|edge| edge.map(|vertex| numbers[vertex])),
    )
}

classic! {
    number: 258_711;
    title: "도넛과 막대 그래프";
    level: 2;
    solution(edges: Vec<[usize; 2]>) -> [usize; 4];
    approaches: [measure_each_graph if edges.len() <= 10_000, count_degrees];
    exam_exponent: Some(1);
    size: edges.len(), in 2..=1_000_000;
    shapes: [];
    timed_up_to: 200;
    // Many files go over all the million numbers in every call.
    draws: |n| if n <= 12 { 10 } else { 3 };
}
