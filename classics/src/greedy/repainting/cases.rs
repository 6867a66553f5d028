//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_set_of_strokes, leftmost_first};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, m: usize, section: &[usize]) {
    check.value("n", n, 1..=100_000);
    check.value("m", m, up_to("n", 1..=n));
    check.length("section", section.len(), up_to("n", 1..=n));
    check.each("section[i]", section, up_to("n", 1..=n));
    check.distinct("section", section);
    check.promise(
        pick("section is in ascending order", "section은 오름차순입니다"),
        || section.is_sorted(),
    );
}

const EXAMPLES: &[Example] = &[
    ("8, 4, [2, 3, 6]", "2"),
    ("5, 4, [1, 3]", "1"),
    ("4, 1, [1, 2, 3, 4]", "4"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, 2, [2, 3]",
            about: pick(
                "One stroke paints both sections, with one at each end of the roller.",
                "두 구역이 롤러의 양 끝에 정확히 걸려서 한 번에 칠할 수 있습니다.",
            ),
        },
        Trap {
            input: "9, 2, [1, 8]",
            about: pick(
                "The two sections are far apart, and nothing between them needs paint.",
                "두 구역이 멀리 떨어져 있고, 그 사이는 칠하지 않아도 됩니다.",
            ),
        },
        Trap {
            input: "5, 3, [1, 5]",
            about: pick(
                "The last section of the wall needs a stroke of its own, which cannot start there.",
                "벽의 마지막 구역을 따로 칠해야 하는데, 거기서 시작하면 롤러가 벽을 벗어납니다.",
            ),
        },
        Trap {
            input: "7, 3, [1, 3, 5, 7]",
            about: pick(
                "Any two neighbours in the list fit under the roller, but no three do.",
                "이웃한 두 구역은 언제나 한 번에 칠할 수 있지만 세 구역은 그럴 수 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let widest = rng.one_of(&[3, n.isqrt() + 1, n]).min(n);
    let most = rng.one_of(&[n.div_ceil(3), n, n]);
    let count = rng.usize(1..=most);
    (n, rng.usize(1..=widest), rng.ascending(count, 1..=n))
}

/// Each section takes a stroke, which is the largest answer.
fn narrow_roller(n: usize, _: &mut Rng) -> Input {
    (n, 1, (1..=n).collect())
}

/// Each stroke paints a great many of the listed sections.
fn wide_roller(n: usize, _: &mut Rng) -> Input {
    (n, n.div_ceil(2), (1..=n).collect())
}

classic! {
    number: 161_989;
    title: "덧칠하기";
    level: 1;
    solution(n: usize, m: usize, section: Vec<usize>) -> usize;
    approaches: [every_set_of_strokes if n <= 12, leftmost_first];
    exam_exponent: Some(1);
    size: n, in 1..=100_000;
    shapes: [narrow_roller, wide_roller];
}
