//! # 43162 · 네트워크 · level 3
//!
//! There are `n` computers, and `computers[i][j]` is 1 if i and j are linked.
//! Computers that are linked, directly or through others, are one network. Return
//! how many networks there are.
//!
//! 컴퓨터가 `n`대 있고, i번과 j번이 연결되어 있으면 `computers[i][j]`가 1입니다. 직접 또는
//! 다른 컴퓨터를 거쳐 연결된 컴퓨터들은 한 네트워크입니다. 네트워크의 개수를 구합니다.

use crate::prelude::*;

/// Give each computer a label, and for each link repaint one label as the other.
///
/// O(n³) time, O(n) space.
fn merge_labels(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut labels: Vec<usize> = (0..n).collect();
    for (one, links) in computers.iter().enumerate() {
        for other in (0..n).filter(|&other| links[other] == 1) {
            let (old, new) = (labels[other], labels[one]);
            for label in labels.iter_mut().filter(|label| **label == old) {
                *label = new;
            }
        }
    }
    (0..n).filter(|label| labels.contains(label)).count()
}

/// Start a search at each computer that no earlier search has reached.
///
/// One search marks exactly one whole network, so the searches count them.
///
/// O(n²) time, O(n) space.
fn depth_first(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut is_reached = vec![false; n];
    let mut networks = 0;
    for start in 0..n {
        if !is_reached[start] {
            mark(start, computers, &mut is_reached);
            networks += 1;
        }
    }
    networks
}

fn mark(computer: usize, computers: &[Vec<usize>], is_reached: &mut [bool]) {
    is_reached[computer] = true;
    for (other, &link) in computers[computer].iter().enumerate() {
        if link == 1 && !is_reached[other] {
            mark(other, computers, is_reached);
        }
    }
}

fn rules(check: &mut Rules, n: usize, computers: &[Vec<usize>]) {
    check.value("n", n, 1..=200);
    check.promise(
        "computers has n rows of n",
        "computers는 n × n 크기입니다",
        || computers.len() == n && computers.iter().all(|row| row.len() == n),
    );
    check.each("computers[i][j]", computers.iter().flatten(), 0..=1);
    check.promise("computers[i][i] = 1", "computers[i][i] = 1", || {
        (0..n).all(|i| computers[i][i] == 1)
    });
    check.assume(
        "computers[i][j] = computers[j][i]",
        "computers[i][j] = computers[j][i]",
        || (0..n).all(|i| (0..i).all(|j| computers[i][j] == computers[j][i])),
    );
}

const EXAMPLES: &[Example] = &[
    ("3, [[1, 1, 0], [1, 1, 0], [0, 0, 1]]", "2"),
    ("3, [[1, 1, 0], [1, 1, 1], [0, 1, 1]]", "1"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "3, [[1, 0, 1], [0, 1, 1], [1, 1, 1]]",
        english: "The only way from computer 0 to computer 1 is through a higher number, computer 2.",
        korean: "0번 컴퓨터에서 1번으로 가려면 번호가 더 큰 2번을 거쳐야 합니다.",
    },
    Trap {
        input: "3, [[1, 1, 1], [1, 1, 1], [1, 1, 1]]",
        english: "The links make a cycle, so not every link joins two networks.",
        korean: "연결에 사이클이 있으므로 연결 하나마다 네트워크가 하나씩 줄지는 않습니다.",
    },
    Trap {
        input: "5, [[1,0,0,0,1], [0,1,1,1,0], [0,1,1,0,0], [0,1,0,1,1], [1,0,0,1,1]]",
        english: "Two groups are joined last, after which a computer's parent in a union-find need not be its root.",
        korean: "두 무리가 마지막에 합쳐지므로, 유니온 파인드에서 부모가 곧 루트라고 할 수 없습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let count = rng.usize(0..=n + n / 2);
    linked(n, (0..count).map(|_| [rng.usize(..n), rng.usize(..n)]))
}

/// One network, as deep as can be.
fn chain(n: usize, rng: &mut Rng) -> Input {
    let order = rng.shuffled(0..n);
    linked(n, order.windows(2).map(|pair| [pair[0], pair[1]]))
}

fn all_linked(n: usize, _: &mut Rng) -> Input {
    (n, vec![vec![1; n]; n])
}

/// The most networks that there can be.
fn none_linked(n: usize, _: &mut Rng) -> Input {
    linked(n, std::iter::empty())
}

fn linked(n: usize, links: impl Iterator<Item = [usize; 2]>) -> Input {
    let mut computers = vec![vec![0; n]; n];
    for [a, b] in links.chain((0..n).map(|computer| [computer, computer])) {
        computers[a][b] = 1;
        computers[b][a] = 1;
    }
    (n, computers)
}

classic! {
    solution(n: usize, computers: Vec<Vec<usize>>) -> usize;
    approaches: [merge_labels, depth_first];
    size: n, in 1..=200;
    shapes: [chain, all_linked, none_linked];
    timed_up_to: 100;
}
