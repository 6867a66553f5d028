//! The rules of the input, and the inputs that solutions are tried on.

use super::{breadth_first, depth_first, merge_labels, union_find};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, computers: &[Vec<usize>]) {
    check.value("n", n, 1..=200);
    check.promise(
        pick("computers has n rows of n", "computers는 n × n 크기입니다"),
        || computers.len() == n && computers.iter().all(|row| row.len() == n),
    );
    check.each("computers[i][j]", computers.iter().flatten(), 0..=1);
    check.promise("computers[i][i] = 1", || {
        (0..n).all(|i| computers[i][i] == 1)
    });
    check.assume("computers[i][j] = computers[j][i]", || {
        (0..n).all(|i| (0..i).all(|j| computers[i][j] == computers[j][i]))
    });
}

const EXAMPLES: &[Example] = &[
    ("3, [[1, 1, 0], [1, 1, 0], [0, 0, 1]]", "2"),
    ("3, [[1, 1, 0], [1, 1, 1], [0, 1, 1]]", "1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, [[1, 0, 1], [0, 1, 1], [1, 1, 1]]",
            about: pick(
                "The only way from computer 0 to computer 1 is through a higher number, computer 2.",
                "0번 컴퓨터에서 1번으로 가려면 번호가 더 큰 2번을 거쳐야 합니다.",
            ),
        },
        Trap {
            input: "3, [[1, 1, 1], [1, 1, 1], [1, 1, 1]]",
            about: pick(
                "The links make a cycle, so not every link joins two networks.",
                "연결에 사이클이 있으므로 연결 하나마다 네트워크가 하나씩 줄지는 않습니다.",
            ),
        },
        Trap {
            input: "5, [[1,0,0,0,1], [0,1,1,1,0], [0,1,1,0,0], [0,1,0,1,1], [1,0,0,1,1]]",
            about: pick(
                "Two groups are joined last, after which a computer's parent in a union-find need not be its root.",
                "두 그룹이 마지막에 합쳐지므로, 유니온 파인드에서 부모가 곧 루트라고 할 수 없습니다.",
            ),
        },
    ]
}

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
    number: 43162;
    title: "네트워크";
    level: 3;
    solution(n: usize, computers: Vec<Vec<usize>>) -> usize;
    approaches: [merge_labels, union_find, breadth_first, depth_first];
    exam_exponent: Some(2);
    size: n, in 1..=200;
    shapes: [chain, all_linked, none_linked];
    timed_up_to: 100;
}
