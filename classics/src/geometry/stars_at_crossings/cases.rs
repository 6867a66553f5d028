//! The rules of the input, and the inputs that solutions are tried on.

use super::{along_each_line, every_pair, star_of, stars_of};
use crate::prelude::*;

const MOST: i64 = 100_000;

fn rules(check: &mut Rules, line: &[[i64; 3]]) {
    check.length("line", line.len(), 2..=1000);
    check.each("line[i][j]", line.as_flattened(), -MOST..=MOST);
    check.promise(
        pick(
            "no line has both A and B equal to 0",
            "A와 B가 모두 0인 직선은 없습니다",
        ),
        || line.iter().all(|one| one[..2] != [0, 0]),
    );
    check.promise(
        pick("no two lines coincide", "서로 일치하는 직선은 없습니다"),
        || (0..line.len()).all(|index| is_new(line[index], &line[..index])),
    );
    check.promise(
        pick(
            "there is a star, and the picture is at most 1,000 by 1,000",
            "별은 하나 이상이고, 그림은 가로와 세로 모두 1,000칸 이하입니다",
        ),
        || {
            let stars = stars_of(line);
            let Some(&first) = stars.first() else {
                return false;
            };
            Frame::around(first).with(stars, 1000).is_some()
        },
    );
}

/// Whether a line is no multiple of any of the others.
fn is_new([a1, b1, c1]: [i64; 3], others: &[[i64; 3]]) -> bool {
    others
        .iter()
        .all(|&[a2, b2, c2]| a1 * b2 != a2 * b1 || a1 * c2 != a2 * c1 || b1 * c2 != b2 * c1)
}

/// The least and the greatest coordinates of some stars.
#[derive(Clone, Copy)]
struct Frame {
    low: [i64; 2],
    high: [i64; 2],
}

impl Frame {
    fn around(star: [i64; 2]) -> Self {
        Self {
            low: star,
            high: star,
        }
    }

    /// The frame that also holds `stars`, unless a side would pass `longest`.
    fn with(mut self, stars: impl IntoIterator<Item = [i64; 2]>, longest: i64) -> Option<Self> {
        for star in stars {
            for axis in [0, 1] {
                self.low[axis] = self.low[axis].min(star[axis]);
                self.high[axis] = self.high[axis].max(star[axis]);
                if self.high[axis] - self.low[axis] >= longest {
                    return None;
                }
            }
        }
        Some(self)
    }
}

const EXAMPLES: &[Example] = &[
    (
        "[[2, -1, 4], [-2, -1, 4], [0, -1, 1], [5, -8, -12], [5, 8, 12]]",
        r#"["....*....", ".........", ".........", "*.......*", ".........", ".........", ".........", ".........", "*.......*"]"#,
    ),
    ("[[0, 1, -1], [1, 0, -1], [1, 0, 1]]", r#"["*.*"]"#),
    ("[[1, -1, 0], [2, -1, 0]]", r#"["*"]"#),
    ("[[1, -1, 0], [2, -1, 0], [4, -1, 0]]", r#"["*"]"#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[100000, 0, -100000], [0, 100000, -100000], [1, 0, 0]]",
            about: pick(
                "The stars are near the origin, but products of the coefficients do not fit in an `int`.",
                "별은 원점 근처에 있지만 계수의 곱이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "[[1, 0, 5], [0, 1, 5], [1, 1, 8]]",
            about: pick(
                "All coordinates are negative, and the picture changes if it is flipped either way.",
                "좌표가 모두 음수이고, 그림이 상하로도 좌우로도 대칭이 아닙니다.",
            ),
        },
        Trap {
            input: "[[1, 0, 0], [0, 1, 0], [2, 0, -5], [0, 2, 5]]",
            about: pick(
                "Two crossings are whole in only one of their coordinates.",
                "두 좌표 중 하나만 정수인 교점이 둘 있습니다.",
            ),
        },
        Trap {
            input: "[[1, 0, -100000], [0, 1, 100000]]",
            about: pick(
                "The only star is far from the origin.",
                "하나뿐인 별이 원점에서 멀리 떨어져 있습니다.",
            ),
        },
    ]
}

/// Adds lines near one star, and drops any that would make the picture too large.
fn random(n: usize, rng: &mut Rng) -> Input {
    let mut steepest = rng.one_of(&[1, 2, 2, 3, 10]);
    let farthest = rng.one_of(&[0, 3, 3, 10, MOST / 2 / steepest]);
    let centre = [0; 2].map(|_| rng.i64(-farthest..=farthest));
    let spread = rng.one_of(&[1, 2, 3, 3, 10]);
    let mut frame = Frame::around(centre);
    let mut lines = Vec::new();
    while lines.len() < n {
        let [a, b] = [0; 2].map(|_| rng.i64(-steepest..=steepest));
        // The first two go through the centre, so that there is a star.
        let reach = if lines.len() < 2 { 0 } else { spread };
        let point = centre.map(|middle| middle + rng.i64(-reach..=reach));
        let shift = i64::from(reach > 0 && rng.one_in(4));
        let next = [
            a,
            b,
            (shift - a * point[0] - b * point[1]).clamp(-MOST, MOST),
        ];
        let stars = lines.iter().filter_map(|&other| star_of(next, other));
        if [a, b] != [0, 0]
            && is_new(next, &lines)
            && let Some(grown) = frame.with(stars, 5 * spread)
        {
            frame = grown;
            lines.push(next);
        } else if lines.len() >= 2 {
            // Small coefficients give only so many lines.
            steepest = MOST.min(steepest + 1);
        }
    }
    // A multiple is the same line, with larger products.
    if rng.one_in(8) {
        for line in &mut lines {
            let largest = line.iter().fold(1, |most, term| term.abs().max(most));
            let factor = rng.i64(1..=MOST / largest);
            *line = line.map(|term| term * factor);
        }
    }
    rng.shuffled(lines)
}

/// The most stars and the largest picture: half of the lines are upright, and half level.
fn grid(n: usize, rng: &mut Rng) -> Input {
    let side = (10 * n).min(1000);
    let mut lines = Vec::new();
    for ([a, b], count) in [([1, 0], n / 2), ([0, -1], n.div_ceil(2))] {
        for index in 0..count {
            let offset = index * (side - 1) / (count - 1).max(1);
            lines.push([a, b, MOST - i64::try_from(offset).expect("below 1,000")]);
        }
    }
    rng.shuffled(lines)
}

/// Every pair crosses at (1, -1), and the products are as large as can be.
fn one_star(n: usize, _: &mut Rng) -> Input {
    (0..)
        .take(n)
        .map(|less| [MOST - less, MOST, less])
        .collect()
}

/// A row of stars whose x is about 10¹⁰ or -10¹⁰, or a column whose y is.
fn far_away(n: usize, rng: &mut Rng) -> Input {
    let level = [0, 1, rng.one_of(&[MOST, -MOST])];
    let parallel = (0..).map(|shift| [1, MOST, shift]);
    let is_column = rng.bool();
    let lines = [level].into_iter().chain(parallel).take(n);
    lines
        .map(|[a, b, c]| if is_column { [b, a, c] } else { [a, b, c] })
        .collect()
}

/// The axes make the only star. Every other crossing misses a whole point by about 0.00001.
fn near_misses(n: usize, _: &mut Rng) -> Input {
    let axes = [[1, 0, 0], [0, 1, 0]];
    // An upright line just short of x = 1, and a level one just short of y = 1.
    let nearly_one = (1..=MOST)
        .rev()
        .flat_map(|a| [[a, 0, 1 - a], [0, a, 1 - a]]);
    axes.into_iter().chain(nearly_one).take(n).collect()
}

classic! {
    number: 87377;
    title: "교점에 별 만들기";
    level: 2;
    solution(line: Vec<[i64; 3]>) -> Vec<String>;
    approaches: [along_each_line if line.len() <= 100, every_pair];
    exam_exponent: Some(2);
    size: line.len(), in 2..=1000;
    shapes: [grid, one_star, far_away, near_misses];
    timed_up_to: 100;
    draws: |n| if n <= 12 { 150 } else { 10 };
}
