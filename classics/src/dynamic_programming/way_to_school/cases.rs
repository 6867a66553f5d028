//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_per_square, every_way};
use crate::prelude::*;

fn rules(check: &mut Rules, m: usize, n: usize, puddles: &[[usize; 2]]) {
    check.value("m", m, 1..=100);
    check.value("n", n, 1..=100);
    check.promise(
        pick(
            "m and n are not both 1",
            "m과 n이 둘 다 1인 경우는 없습니다",
        ),
        || [m, n] != [1, 1],
    );
    check.length("puddles", puddles.len(), 0..=10);
    check.column("puddles", puddles, 0, up_to("m", 1..=m));
    check.column("puddles", puddles, 1, up_to("n", 1..=n));
    check.promise(
        pick("home and school are dry", "집과 학교는 잠기지 않습니다"),
        || !puddles.contains(&[1, 1]) && !puddles.contains(&[m, n]),
    );
}

const EXAMPLES: &[Example] = &[("4, 3, [[2, 2]]", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 2, [[3, 1]]",
            about: pick(
                "A puddle is given as column and then row, the other way round from an array's indices.",
                "웅덩이의 좌표는 (열, 행) 순서여서 배열의 인덱스와 반대입니다.",
            ),
        },
        Trap {
            input: "3, 3, [[2, 1]]",
            about: pick(
                "A puddle in the first row cuts off all the squares to its right.",
                "첫 행에 웅덩이가 있으면 그 오른쪽 칸에는 갈 수 없습니다.",
            ),
        },
        Trap {
            input: "2, 2, [[1, 2], [2, 1]]",
            about: pick(
                "Every way is blocked, so the answer is 0.",
                "모든 길이 막혀 있으므로 답은 0입니다.",
            ),
        },
        Trap {
            input: "40, 40, []",
            about: pick(
                "Before its remainder is taken, the count does not fit in a `long`.",
                "나머지를 구하기 전의 경로 수가 `long` 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(size: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=size).max(rng.usize(1..=size));
    let (m, n) = rng.either_order(size, other);
    let count = rng.usize(0..=other.min(10).min(m * n - 2));
    // Squares are numbered row by row. Any but the first and the last may come, even twice.
    let squares = rng.list(count, 1..=m * n - 2);
    let puddles = squares
        .iter()
        .map(|square| [square % m + 1, square / m + 1]);
    (m, n, puddles.collect())
}

/// The most ways that there can be.
fn dry(size: usize, _: &mut Rng) -> Input {
    (size, size, Vec::new())
}

/// Every count of ways on is 0, which a table of results may take for *not yet known*.
fn school_cut_off(size: usize, _: &mut Rng) -> Input {
    (size, size, vec![[size - 1, size], [size, size - 1]])
}

/// The same, for a search that starts from the school.
fn home_cut_off(size: usize, _: &mut Rng) -> Input {
    (size, size, vec![[1, 2], [2, 1]])
}

classic! {
    number: 42898;
    title: "등굣길";
    level: 3;
    has_efficiency_tests: true;
    solution(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> usize;
    approaches: [every_way if m + n <= 20, count_per_square];
    exam_exponent: Some(2);
    size: m.max(n), in 2..=100;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [dry, school_cut_off, home_cut_off];
}
