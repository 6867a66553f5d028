//! The rules of the input, and the inputs that solutions are tried on.

use super::{best_per_column, every_way};
use crate::prelude::*;

fn rules(check: &mut Rules, land: &[[usize; 4]]) {
    check.length("land", land.len(), 1..=100_000);
    check.each("land[i][j]", land.iter().flatten(), 1..=100);
}

const EXAMPLES: &[Example] = &[("[[1, 2, 3, 5], [5, 6, 7, 8], [4, 3, 2, 1]]", "16")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1, 2, 3], [1, 1, 1, 9]]",
            about: pick(
                "The best square of the first row shuts out a far better one below it.",
                "첫 행에서 가장 큰 칸을 밟으면 그 아래의 훨씬 큰 칸을 밟을 수 없습니다.",
            ),
        },
        Trap {
            input: "[[5, 5, 1, 1], [9, 1, 1, 1]]",
            about: pick(
                "A row's best score comes twice, and only one of the two columns is shut.",
                "한 행에 최댓값이 두 번 나오고, 그중 한 열만 막힙니다.",
            ),
        },
        Trap {
            input: "[[1, 2, 3, 4]]",
            about: pick("There is only one row.", "행이 하나뿐입니다."),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 100);
    (0..n)
        .map(|_| [(); 4].map(|()| rng.usize(1..=highest)))
        .collect()
}

classic! {
    number: 12913;
    title: "땅따먹기";
    level: 2;
    has_efficiency_tests: true;
    solution(land: Vec<[usize; 4]>) -> usize;
    approaches: [every_way if land.len() <= 9, best_per_column];
    exam_exponent: Some(1);
    size: land.len(), in 1..=100_000;
    shapes: [];
}
